"""All that a visitor has told the referee. A link holds exactly this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from rules.engine import UNKNOWN, Fact, Game, Move, Options, Scenario
from rules.engine.ruling import P

WHOLE = "whole"
"""The topic of a scenario that was handed over complete, such as a rule's example."""

OPEN = "?"
"""The value of a fact that has not been given."""

YES, NO = "yes", "no"

NOT_GIVEN = (UNKNOWN,)
"""A hand or a pile of which nothing has been said."""


@dataclass(frozen=True)
class Shown:
    """A card that became known once `step` moves had been made, in answer to `fact`. Empty for "there is none"."""

    step: int
    fact: Fact
    card: str


@dataclass(frozen=True)
class Case(Generic[P]):
    scenario: Scenario[P]
    """Where a fact is open, its position holds a stand-in, on which no ruling may rest."""
    topic: str = WHOLE
    seat: str = ""
    """Whom the ruling calls "you"."""
    slot: str = ""
    """The part of the table that is being described; empty once play has gone on."""
    facts: Mapping[str, str] = field(default_factory=dict)
    shown: tuple[Shown, ...] = ()

    @property
    def game(self) -> Game[P]:
        return self.scenario.game

    @property
    def position(self) -> P:
        return self.scenario.position

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.scenario.moves

    @property
    def options(self) -> Options:
        return self.scenario.options

    def is_open(self, fact: str) -> bool:
        return self.facts.get(fact) == OPEN

    def at(self, position: P) -> Self:
        return replace(self, scenario=replace(self.scenario, position=position))

    def with_options(self, options: Options) -> Self:
        return replace(self, scenario=replace(self.scenario, options=options))

    def with_fact(self, fact: str, value: str) -> Self:
        return replace(self, facts={**self.facts, fact: value})

    def without(self, *facts: str) -> Self:
        """Once the position itself says how these stand."""
        return replace(self, facts={fact: value for fact, value in self.facts.items() if fact not in facts})

    def with_moves(self, moves: tuple[Move, ...]) -> Self:
        return replace(self, scenario=replace(self.scenario, moves=moves))

    def described(self, slot: str) -> Self:
        """As it stood before play went on."""
        return replace(self.with_moves(()), slot=slot, shown=())

    def write(self) -> dict[str, Any]:
        shown = [[each.step, each.fact.value, each.card] for each in self.shown]
        parts = [self.topic, self.seat, self.slot, dict(self.facts), shown]
        while not parts[-1]:
            parts.pop()
        return self.scenario.write() | {"case": parts}


AnyCase = Case[Any]
