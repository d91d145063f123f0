"""The site's games, and the part that each brings to a feature.

Shared code names no game. It asks its feature's registry, which the app's `apps.py` has filled from `games/`.
"""

from typing import TypeVar

from django.http import Http404

from rules.engine import AnyGame

Part = TypeVar("Part")

INSTALLED_GAMES: dict[str, AnyGame] = {}
"""By id, in the order in which the site shows them."""


class PartRegistry(dict[AnyGame, Part]):
    """One feature's part of each game that has it. For any other game the feature's pages do not exist."""

    def add(self, game: AnyGame, part: Part | None) -> None:
        if part is not None:
            self[game] = part

    def has(self, game: AnyGame) -> bool:
        return game in self

    def require(self, game: AnyGame) -> None:
        if game not in self:
            raise Http404

    def __call__(self, game: AnyGame) -> Part:
        self.require(game)
        return self[game]


class GameConverter:
    """`<game:game>` in a route: the view gets the engine's game, and `reverse` takes the game or its id."""

    regex = "[a-z][a-z0-9_]*"

    def to_python(self, value: str) -> AnyGame:
        if value not in INSTALLED_GAMES:
            raise ValueError(value)  # to Django, no match
        return INSTALLED_GAMES[value]

    def to_url(self, value: AnyGame | str) -> str:
        return str(value)
