"""The drawings on the reading pages that a game makes from its engine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rules.engine import Options
from rules.parts import PartRegistry


@dataclass(frozen=True, kw_only=True)
class ReadingPart:
    cover: tuple[str, ...] = ()
    """The cards that stand for the game."""
    figures: Mapping[str, Callable[[], Mapping[str, object]]] = field(default_factory=dict)
    """The context of each template in `games/GAME/figures/`, by its name."""
    ruled_figures: Mapping[str, Callable[[Options], Mapping[str, object]]] = field(default_factory=dict)
    """The same, for those that house rules can change."""
    card_grid: tuple[str, ...] = ()
    """The cards with which the page of the deck opens, to tap."""
    above_deck: tuple[str, ...] = ()
    below_deck: tuple[str, ...] = ()
    in_summary: tuple[str, ...] = ()


reading_part = PartRegistry[ReadingPart]()
