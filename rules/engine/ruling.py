"""What the engine answers: data that names a rule, never a sentence."""

from dataclasses import dataclass
from enum import Enum
from typing import Generic, Self, TypeAlias, TypeVar

P = TypeVar("P")


class Clause(Enum):
    """One thing that the engine can say, declared as "rule.statement". Several may cite one statement."""

    citation: str
    rule: str
    statement: str

    def __new__(cls, citation: str) -> Self:
        clause = object.__new__(cls)
        # Numbered, because Enum would merge members that have the same value.
        clause._value_ = len(cls.__members__)
        clause.citation = citation
        clause.rule, clause.statement = citation.split(".")
        return clause


@dataclass(frozen=True, slots=True)
class Ruling:
    """An event or a refusal. Each clause lists the fields that it fills; an event never holds a hidden card."""

    clause: Clause
    seat: str = ""
    other: str = ""
    """The other seat or team concerned."""
    cards: tuple[str, ...] = ()
    """The cards moved, or offered."""
    against: str = ""
    """The card on the table that they are measured against."""
    instead: tuple[str, ...] = ()
    """The cards that the player holds and could have played."""
    suit: str = ""
    number: int = 0
    bound: int = 0
    """The number that `number` is measured against."""
    scale: range = range(1)
    """The numbers that would have done."""

    @property
    def rule(self) -> str:
        return self.clause.rule


@dataclass(frozen=True, slots=True)
class Accepted(Generic[P]):
    position: P
    events: tuple[Ruling, ...]

    def after(self, *earlier: Ruling) -> "Accepted[P]":
        return Accepted(self.position, earlier + self.events)


@dataclass(frozen=True, slots=True)
class Refused:
    ruling: Ruling


class Fact(Enum):
    HELD = "held"
    """Whether `seat` holds any of `cards`."""
    ALL_HELD = "all-held"
    """Whether `seat` holds all of `cards`."""
    CARD = "card"
    """Which card lies at `index` in the zone of `seat`."""
    PILE_TOP = "pile-top"
    """What lies in the pile beneath the luck cards on top."""
    PILE_BOTTOM = "pile-bottom"
    """The number nearest the bottom of the pile."""
    CONTRACT = "contract"


@dataclass(frozen=True, slots=True)
class Needs:
    """The ruling turns on something that the position leaves unknown."""

    fact: Fact
    seat: str = ""
    cards: tuple[str, ...] = ()
    index: int = 0


class MissingFactError(Exception):
    """Carries a `Needs` out of the rule that met it. `Game.apply` turns it into an answer."""

    def __init__(self, needs: Needs) -> None:
        super().__init__(needs)
        self.needs = needs


Outcome: TypeAlias = Accepted[P] | Refused | Needs
