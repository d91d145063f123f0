"""What a computer player is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import TypeAlias

from rules.engine.move import Move
from rules.engine.ruling import P
from rules.engine.table_rules import Options


class Motive(Enum):
    """One thought that a player can have about a move. Each member lists the fields of `Reason` that it fills."""


@dataclass(frozen=True, slots=True)
class Reason:
    """It holds nothing that the seat cannot see or work out."""

    motive: Motive
    cards: tuple[str, ...] = ()
    other: str = ""
    """The other seat concerned."""
    against: str = ""
    """The card, on the table or still out, that the choice turns on."""
    suit: str = ""
    number: int = 0
    bound: int = 0
    """A second number, against which the first is measured."""


@dataclass(frozen=True, slots=True)
class Decision:
    move: Move
    reason: Reason | None = None
    """None only from the baselines, which do not think."""


Player: TypeAlias = Callable[[P, str, Options, Random], Decision | None]
"""Given a seat's view and the seat. It may be asked at any time, and answers None when it has nothing to do."""
