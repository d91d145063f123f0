from collections.abc import Iterator

from django.urls import reverse

from rules.engine import GAMES
from rules.web import sitemap
from tutorials.walkthroughs.views import step_url
from tutorials.walkthroughs.walkthrough import walkthroughs


def ready() -> None:
    sitemap.register(_pages)


def warm_up() -> None:
    for game in GAMES.values():
        walkthroughs(game)


def _pages() -> Iterator[str]:
    for game in GAMES.values():
        yield reverse("walkthroughs:index", args=[game])
        yield from (step_url(game, each) for each in walkthroughs(game).values())
