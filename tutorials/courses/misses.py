"""The steps of lessons that learners miss most, for the editor's desk."""

from collections.abc import Iterator

from django.db.models import Count, Q
from django.utils.translation import gettext, gettext_lazy

from quiz.models import Answer
from rules.desk.misses import Missed, MissList
from tutorials.courses.course import course, lessons_folder
from tutorials.courses.progress import step_key, step_url


def _steps() -> Iterator[Missed]:
    steps = {
        (game.id, step_key(lesson, number)): (game, lesson, number)
        for game in lessons_folder
        for lesson in course(game).values()
        for number in range(1, len(lesson.steps) + 1)
    }
    totals = (
        Answer.objects.filter(key__startswith="lesson:")
        .values_list("game", "key")
        .annotate(misses=Count("pk", filter=Q(right=False) | Q(hinted=True)), tries=Count("pk"))
    )
    for game_id, key, misses, tries in totals.filter(misses__gt=0).order_by("-misses", "tries", "key"):
        if (game_id, key) in steps:
            game, lesson, number = steps[game_id, key]
            title = gettext("%(lesson)s, step %(number)d") % {"lesson": lesson.title, "number": number}
            yield Missed(game, title, step_url(game, lesson, number), misses, tries)


MISSED_STEPS = MissList("steps", gettext_lazy("The lesson steps that learners miss most"), _steps)
