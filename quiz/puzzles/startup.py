from collections.abc import Iterator

from django.urls import reverse

from quiz.puzzles import curated
from quiz.puzzles.generator import askable_rules
from rules.engine import GAMES, AnyGame
from rules.reading import related
from rules.web import sitemap


def ready() -> None:
    sitemap.register(_listed_pages)
    related.puzzles.register(_puzzle_on)


def warm_up() -> None:
    for game in GAMES.values():
        curated.puzzles(game)
        askable_rules(game)


def _listed_pages() -> Iterator[str]:
    for game in GAMES.values():
        yield reverse("puzzles:index", args=[game])
        yield from (reverse("puzzles:curated", args=[game, each]) for each in curated.puzzles(game))


def _puzzle_on(game: AnyGame, rule: str) -> str | None:
    has_one = rule in askable_rules(game) or curated.on_rule(game, rule)
    return reverse("puzzles:rule", args=[game, rule]) if has_one else None
