from collections.abc import Iterator

from django.urls import reverse

from rules.engine import GAMES, AnyGame
from rules.reading import related
from rules.web import sitemap
from tutorials.courses.course import lesson_on
from tutorials.courses.views import step_url


def ready() -> None:
    related.lessons.register(_lesson_for_rule)
    sitemap.register(_pages)


def _lesson_for_rule(game: AnyGame, rule: str) -> str | None:
    lesson = lesson_on(game, rule)
    return step_url(game, lesson) if lesson else None


def _pages() -> Iterator[str]:
    for game in GAMES.values():
        yield reverse("courses:index", args=[game])
