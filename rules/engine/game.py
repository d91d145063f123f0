"""The one interface to every game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from rules.engine.grammar import Grammar
from rules.engine.move import Move
from rules.engine.notation import Fault, Field
from rules.engine.ruling import Accepted, Clause, MissingFactError, Needs, Outcome, P, Refused, Ruling
from rules.engine.table_rules import NO_OPTIONS, Options, TableRules

UNKNOWN = "?"
"""A card whose face is not known."""


@dataclass(frozen=True)
class Result:
    score: Mapping[str, int]
    """By side: a team, or a seat where everyone plays alone."""
    winners: tuple[str, ...]
    losers: tuple[str, ...]


class Game(ABC, Generic[P]):
    """The fixed facts of a game, and its rulings on positions of type `P`, which are immutable and hashable."""

    id: str
    cards: tuple[str, ...]
    default_rules: TableRules
    options: tuple[str, ...]
    """The fields of its rules that a table may choose."""
    player_counts: range
    clauses: tuple[Clause, ...]
    grammar: Grammar

    def __str__(self) -> str:
        return self.id

    def apply(self, position: P, move: Move, options: Options = NO_OPTIONS, *, on_trust: bool = False) -> Outcome[P]:
        """Rule on a move. With `on_trust`, the mover's unknown cards are taken not to bar it."""
        try:
            if objection := self._objection(position, move, options):
                return Refused(objection)
            if not on_trust and (doubt := self._doubt(position, move, options)):
                return doubt
            return self._perform(position, move, options)
        except MissingFactError as missing:
            return missing.needs

    def allows(self, position: P, move: Move, options: Options = NO_OPTIONS) -> bool:
        """Whether the move is known to be legal, even if what it leads to is not known."""
        try:
            return not (self._objection(position, move, options) or self._doubt(position, move, options))
        except MissingFactError:
            return False

    def legal(self, position: P, options: Options = NO_OPTIONS) -> tuple[Move, ...]:
        """Every move that anyone may make now, each once."""
        return tuple(move for move in self.attempts(position, options) if self.allows(position, move, options))

    def read_move(self, text: object, field: str = "move") -> Move:
        return self.grammar.read(Field(text, field))

    def table_rules(self, options: Iterable[str] = NO_OPTIONS) -> TableRules:
        return self.default_rules.of(options)

    def read_options(self, data: object, field: str = "options") -> TableRules:
        sent = Field({} if data is None else data, field).only(self.options, Fault.UNKNOWN_OPTION)
        chosen = {
            name: sent[name].number_in(choice.scale) if choice.scale else sent[name].flag()
            for name, choice in self.default_rules.choices().items()
            if sent[name]
        }
        return type(self.default_rules)(**chosen)

    def view_move(self, move: Move, seat: str) -> Move:
        """The move as `seat` witnesses it."""
        return move

    def view_event(self, event: Ruling, seat: str) -> Ruling:
        """The event as `seat` witnesses it: why another player's move was allowed can give their hand away."""
        return event

    def adjudicate(self, history: Sequence[P]) -> Accepted[P] | None:
        """End a round by a rule that needs all its positions so far, oldest first; None if play goes on."""
        return None

    def match_target(self, options: Options = NO_OPTIONS) -> int | None:
        """The total that ends a match, in a game that has one."""
        return None

    def totals(self, rounds: Iterable[Mapping[str, int]]) -> dict[str, int]:
        totals: dict[str, int] = {}
        for score in rounds:
            for side, points in score.items():
                totals[side] = totals.get(side, 0) + points
        return totals

    @abstractmethod
    def deal(self, rng: Random, players: int, dealer: str) -> P: ...

    @abstractmethod
    def next_dealer(self, dealer: str, players: int) -> str: ...

    @abstractmethod
    def read_position(
        self, data: object, field: str = "position", *, partial: bool = False, options: Options = NO_OPTIONS
    ) -> P:
        """Raise `UnreadableError` unless `data` is a possible position. `partial` admits unknown cards."""

    @abstractmethod
    def write_position(self, position: P) -> dict[str, Any]: ...

    @abstractmethod
    def write_result(self, result: Result) -> dict[str, Any]: ...

    @abstractmethod
    def seats(self, position: P) -> tuple[str, ...]:
        """In the order of play."""

    @abstractmethod
    def side(self, seat: str) -> str:
        """The key under which the seat scores."""

    @abstractmethod
    def turn(self, position: P) -> str | None:
        """Who must act now; None once the round is over."""

    @abstractmethod
    def attempts(self, position: P, options: Options = NO_OPTIONS) -> tuple[Move, ...]:
        """The moves that players might try now, legal or not. Every legal move is among them."""

    @abstractmethod
    def view(self, position: P, seat: str | None) -> P:
        """The position with every card that `seat` cannot see unknown. None is an onlooker."""

    @abstractmethod
    def result(self, position: P) -> Result | None: ...

    @abstractmethod
    def leaders(self, totals: Mapping[str, int]) -> tuple[str, ...]:
        """The sides that are ahead in a match."""

    @abstractmethod
    def match_winners(
        self, totals: Mapping[str, int], rounds_left: int | None = None, options: Options = NO_OPTIONS
    ) -> tuple[str, ...]:
        """Empty while the match goes on. `rounds_left` is for a match of an agreed length."""

    @abstractmethod
    def _objection(self, position: P, move: Move, options: Options) -> Ruling | None:
        """Why the known cards bar the move."""

    @abstractmethod
    def _doubt(self, position: P, move: Move, options: Options) -> Needs | None:
        """What among the mover's unknown cards could bar a move that the known ones allow."""

    @abstractmethod
    def _perform(self, position: P, move: Move, options: Options) -> Accepted[P]: ...


AnyGame: TypeAlias = Game[Any]


def without(held: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Remove the first such card or, where none is known, an unknown one."""
    index = held.index(card if card in held else UNKNOWN)
    return held[:index] + held[index + 1 :]


def hidden(cards: tuple[str, ...]) -> tuple[str, ...]:
    return (UNKNOWN,) * len(cards)


def sides_with(points: int, score: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(side for side in score if score[side] == points)
