"""The drawings that are made from the engine. Each game's are in the module named for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module

from rules.engine import AnyGame


@dataclass(frozen=True)
class Pictures:
    cover: tuple[str, ...]
    """The cards that stand for the game."""
    figures: Mapping[str, Callable[[], Mapping[str, object]]]
    """The context of each template under `reading/figures/`, by its name."""
    above_deck: tuple[str, ...]
    below_deck: tuple[str, ...]
    in_summary: tuple[str, ...]


def pictures_of(game: AnyGame) -> Pictures:
    pictures: Pictures = import_module(f"rules.reading.{game.id}").PICTURES
    return pictures
