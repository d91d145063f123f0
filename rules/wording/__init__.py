"""The engine's data in words, in the active language."""

from functools import cache
from importlib import import_module

from rules.engine import AnyGame
from rules.wording.base import Names, Sentence, Wording
from rules.wording.faults import fault_message
from rules.wording.phrases import as_you, card_count, isolated, listed, point_count

__all__ = [
    "Names",
    "Sentence",
    "Wording",
    "as_you",
    "card_count",
    "fault_message",
    "isolated",
    "listed",
    "point_count",
    "wording",
]


@cache
def wording(game: AnyGame) -> Wording:
    found: Wording = import_module(f"{__name__}.{game.id}").WORDING
    return found
