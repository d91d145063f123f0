from collections.abc import Iterator
from functools import partial

from django.urls import reverse
from django.utils.translation import pgettext_lazy

from quiz.progress import suggestions
from rules import search
from rules.engine import GAMES, AnyGame
from rules.reading import related
from rules.search.documents import in_all_languages
from rules.web import sitemap
from tutorials.courses.course import course, lesson_on
from tutorials.courses.standing import next_lesson, places, step_url

LESSON = search.Kind("lesson", pgettext_lazy("search result", "Lesson"), weight=0.7)


def ready() -> None:
    related.lessons.register(_lesson_for_rule)
    sitemap.register(_pages)
    search.register(_documents)
    suggestions.register(lambda request, game: next_lesson(places(request, game)))


def warm_up() -> None:
    for game in GAMES.values():
        course(game)


def _lesson_for_rule(game: AnyGame, rule: str) -> str | None:
    lesson = lesson_on(game, rule)
    return step_url(game, lesson) if lesson else None


def _pages() -> Iterator[str]:
    for game in GAMES.values():
        yield reverse("courses:index", args=[game])


def _documents(game: AnyGame) -> Iterator[search.Document]:
    for lesson in course(game).values():
        if lesson.teaches:
            yield search.Document(
                LESSON,
                game,
                lesson.id,
                lesson.teaches[0],
                lesson.title,
                partial(step_url, game, lesson),
                (search.Line(lesson.summary),),
                names=in_all_languages(lesson.title),
            )
