"""What this app adds to the site: its menus, its sitemap entries, what search finds in it, and its checks."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core import checks
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz.progress.overview import progress_sources
from rules import navigation, pruning, search
from rules.checks import loading_errors
from rules.desk import misses
from rules.engine import AnyGame
from rules.navigation import Entry, Menu, menus
from rules.rooms import kinds
from rules.search.documents import in_all_languages
from tutorials.courses.course import course, lesson_on, lessons_folder
from tutorials.courses.misses import MISSED_STEPS
from tutorials.courses.progress import for_progress_page, step_url
from tutorials.courses.vocabulary import check_vocabulary
from tutorials.friends.kind import TABLE
from tutorials.models import PracticeGame
from tutorials.practice.part import practice_part
from tutorials.slides import views as slides
from tutorials.slides.deck import deck, slides_file
from tutorials.walkthroughs.walkthrough import walkthrough_part, walkthroughs

LESSON = search.Kind("lesson", pgettext_lazy("search result", "Lesson"), weight=0.7)
GAMES = pruning.Prunable("games", "practice games", lambda then: PracticeGame.objects.filter(updated__lt=then))


def register() -> None:
    checks.register(check_tutorials, "content")
    navigation.sitemap.append(_pages)
    misses.lists.append(MISSED_STEPS)
    navigation.lessons_on_rule.append(_lesson_for_rule)
    navigation.saved_pages.append(lambda game: slides.addresses(game)[:-1] if game in slides_file else ())
    navigation.saved_from_host.append(lambda game: slides.addresses(game)[-1:] if game in slides_file else ())
    search.register(_documents)
    pruning.register(GAMES)
    kinds.register(TABLE)
    progress_sources.append(lambda request, game: for_progress_page(request, game) if game in lessons_folder else ())
    menus[Menu.LEARN] += [
        Entry("courses:index", pgettext_lazy("tab", "Lessons"), lessons_folder.has),
        Entry("walkthroughs:index", pgettext_lazy("tab", "Walkthroughs"), walkthrough_part.has),
        Entry("slides:first", _("Teach a room"), slides_file.has),
    ]
    menus[Menu.PRACTISE].append(Entry("practice:index", pgettext_lazy("tab", "Play"), practice_part.has, rank=1))
    menus[Menu.PRACTISE].append(Entry("friends:start", pgettext_lazy("tab", "With friends"), practice_part.has, rank=1))
    menus[Menu.START] += [
        Entry("courses:start", _("Learn by playing"), lessons_folder.has),
        Entry("practice:index", pgettext_lazy("guide", "Play the computer"), practice_part.has),
    ]
    label, detail = _("Take the lessons"), _("One idea at a time, learned by playing it")
    menus[Menu.ONWARD].append(Entry("courses:index", label, lessons_folder.has, icon="learn", detail=detail))
    label, detail = _("Teach a room"), _("Five minutes of slides, with what to say")
    menus[Menu.ONWARD].append(Entry("slides:first", label, slides_file.has, rank=3, icon="people", detail=detail))


def warm_up() -> None:
    for game in lessons_folder:
        course(game)
    for game in walkthrough_part:
        walkthroughs(game)
    for game in slides_file:
        deck(game)


def check_tutorials(**kwargs: Any) -> list[checks.CheckMessage]:
    return [
        *loading_errors(check_vocabulary, lessons_folder, "tutorials.E001"),
        *loading_errors(walkthroughs, walkthrough_part, "tutorials.E002"),
        *loading_errors(deck, slides_file, "tutorials.E003"),
    ]


def _lesson_for_rule(game: AnyGame, rule: str) -> str | None:
    lesson = lesson_on(game, rule) if game in lessons_folder else None
    return step_url(game, lesson) if lesson else None


def _pages(game: AnyGame) -> Iterator[str]:
    yield from (link.url for link in navigation.links(Menu.LEARN, game))
    if game in walkthrough_part:
        yield from (reverse("walkthroughs:walkthrough", args=[game, each]) for each in walkthroughs(game))


def _documents(game: AnyGame) -> Iterator[search.Document]:
    for lesson in course(game).values() if game in lessons_folder else ():
        if lesson.teaches and lesson is lesson_on(game, lesson.teaches[0]):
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
