"""What the engine makes of a question: the answers on offer, which are right, and why."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, TypeVar

from rules.content import Basis
from rules.display import Zone
from rules.engine import Move, Ruling

T = TypeVar("T")
Words: TypeAlias = Callable[[], str]
"""Text that is worded only when it is shown, in the reader's language. A solution itself has no language."""


class IllPosedError(ValueError):
    """The question has no answer at its table. The message is for whoever wrote it."""


def require(needed: T | None, complaint: str) -> T:
    if not needed:
        raise IllPosedError(complaint)
    return needed


@dataclass(frozen=True, slots=True)
class Remark:
    """A reason that no move brings out, such as one card's outranking another."""

    rule: str
    """Empty for one that turns on no rule."""
    words: Words
    basis: Basis | None = None
    """Where it may rest on a house ruling."""


Reason: TypeAlias = Ruling | Remark


class Form(StrEnum):
    ONE = "one"
    """Tap one option. Any right one will do."""
    EVERY = "every"
    """Tick exactly the right options."""
    NUMBER = "number"


@dataclass(frozen=True, slots=True)
class Place:
    """The cards that stand for an option: those of this face in a zone, or the one at `index`."""

    zone: Zone
    seat: str | None = None
    card: str = ""
    index: int | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """It is tapped at its `place`, or on its `seat`; with neither it is a button."""

    value: str
    right: bool
    label: Words
    reasons: tuple[Reason, ...] = ()
    """Why this option in particular is right or wrong."""
    place: Place | None = None
    seat: str = ""
    move: Move | None = None


@dataclass(frozen=True, slots=True)
class Solution:
    form: Form
    options: tuple[Option, ...]
    """A number to be typed is the only option."""
    reasons: tuple[Reason, ...]
    """Why the answer is what it is."""
    unsaid: tuple[Ruling, ...] = ()
    """Rulings that the answer rests on, and that `reasons` puts in other words."""

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(option.value for option in self.options if option.right)

    @property
    def reasons_for(self) -> tuple[Reason, ...]:
        """Those that belong to a right option."""
        return tuple(reason for option in self.options if option.right for reason in option.reasons)

    @property
    def cited(self) -> tuple[Reason, ...]:
        """Every reason that any answer could be given."""
        return (*self.reasons, *(reason for option in self.options for reason in option.reasons), *self.unsaid)


def one_of_each(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    """Five cards refused for one cause need one sentence."""
    first: dict[object, Reason] = {}
    for reason in reasons:
        first.setdefault(reason.clause if isinstance(reason, Ruling) else reason.rule or reason, reason)
    return tuple(first.values())
