"""The engine's data in words, in the active language."""

from rules.parts import PartRegistry
from rules.wording.base import Names, Sentence, Wording, as_you, card_count, isolated, listed, point_count
from rules.wording.faults import fault_message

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

wording = PartRegistry[Wording]()
