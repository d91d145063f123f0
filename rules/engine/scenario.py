"""A position and some moves: the one form of an example, a puzzle, a lesson's step, a link and a saved game."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from rules.engine.game import Game
from rules.engine.move import Move
from rules.engine.notation import Fault, Field
from rules.engine.ruling import Accepted, Needs, P, Refused, Ruling
from rules.engine.table_rules import NO_OPTIONS, Options, TableRules

MOST_MOVES = 2000


@dataclass(frozen=True, slots=True)
class Step(Generic[P]):
    move: Move
    position: P
    """After the move."""
    events: tuple[Ruling, ...]


@dataclass(frozen=True)
class Replay(Generic[P]):
    start: P
    steps: tuple[Step[P], ...]
    stop: Refused | Needs | None
    """What halted the move at index `len(steps)`; None when every move was accepted."""

    @property
    def position(self) -> P:
        return self.steps[-1].position if self.steps else self.start

    @property
    def positions(self) -> tuple[P, ...]:
        return (self.start, *(step.position for step in self.steps))

    @property
    def events(self) -> tuple[Ruling, ...]:
        return tuple(event for step in self.steps for event in step.events)

    @property
    def refusal(self) -> Ruling | None:
        return self.stop.ruling if isinstance(self.stop, Refused) else None


@dataclass(frozen=True)
class Scenario(Generic[P]):
    game: Game[P]
    position: P
    moves: tuple[Move, ...] = ()
    options: Options = NO_OPTIONS

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", self.rules)

    @property
    def rules(self) -> TableRules:
        return self.game.table_rules(self.options)

    @classmethod
    def read(cls, game: Game[P], data: object, *, partial: bool = False) -> "Scenario[P]":
        """Read `{"position": …, "moves": […], "options": {…}}`, or raise `UnreadableError`."""
        fields = Field(data, "").only(("position", "moves", "options"))
        moves = list(fields["moves"])
        if len(moves) > MOST_MOVES:
            raise fields["moves"].error(Fault.TOO_MANY, MOST_MOVES)
        rules = game.read_options(fields["options"].value)
        position = game.read_position(fields["position"].value, partial=partial, options=rules)
        return cls(game, position, tuple(map(game.grammar.read, moves)), rules)

    def write(self) -> dict[str, Any]:
        return {
            "position": self.game.write_position(self.position),
            "moves": [str(move) for move in self.moves],
            "options": dict(self.rules.changes),
        }

    def then(self, *moves: Move) -> "Scenario[P]":
        return replace(self, moves=self.moves + moves)

    def replay(self, *, on_trust: bool = False) -> Replay[P]:
        """Apply the moves in order until one is not accepted."""
        position = self.position
        steps: list[Step[P]] = []
        for move in self.moves:
            outcome = self.game.apply(position, move, self.options, on_trust=on_trust)
            if not isinstance(outcome, Accepted):
                return Replay(self.position, tuple(steps), outcome)
            position = outcome.position
            steps.append(Step(move, position, outcome.events))
        return Replay(self.position, tuple(steps), None)
