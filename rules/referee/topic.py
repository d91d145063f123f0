"""The names by which `rules.games` installs a game's part."""

from collections.abc import Mapping
from typing import Any

from rules.engine import AnyGame
from rules.referee.part import RefereePart, SubjectPage, referee_part

Topic = SubjectPage


class _Topics:
    def add(self, game: AnyGame, pages: Mapping[str, SubjectPage[Any]] | None) -> None:
        referee_part.add(game, RefereePart(tuple(pages.values())) if pages else None)


topics_of = _Topics()
