"""What a walkthrough shows beside the table. Each game's module says how."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, cast

from rules.engine import AnyGame


@dataclass(frozen=True)
class Lot:
    """Cards to set out together."""

    label: str
    cards: tuple[str, ...]


class Sheet(Protocol):
    def score_label(self) -> str: ...

    def running_score(self, position: Any) -> Mapping[str, int]: ...

    def lots(self, position: Any) -> Iterable[Lot]:
        """How to lay the position out with real cards."""


def sheet(game: AnyGame) -> Sheet:
    return cast("Sheet", import_module(f"tutorials.walkthroughs.{game.id}"))
