"""A game as one seat has it, whether the other seats hold computer players or friends. Nothing here saves."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from rules.engine import Move, Result, Ruling, Scenario, Step
from rules.engine.scenario import MOST_MOVES
from rules.parts import INSTALLED_GAMES
from rules.wording import Names
from tutorials.models import EarlierRound, StoredGame
from tutorials.practice.part import practice_part
from tutorials.practice.record import Record

MOST_ROUNDS = 100
Row = TypeVar("Row", bound=StoredGame)


class Coaching(Protocol):
    """What passes between the coach and one player."""

    coach: Any
    warned: Any
    is_warning: Any
    last_tap: Any


class Sitting(ABC, Generic[Row]):
    has_hints = True
    has_undo = False
    coaching: Coaching

    def __init__(self, row: Row, seat: str, people: Names) -> None:
        self.row = row
        self.game = INSTALLED_GAMES[row.game]
        usual = practice_part(self.game)
        self.learner = seat or usual.learner
        self.part = usual.at(self.learner, people)
        self.record = Record(row)
        self.options = self.record.options

    @property
    def view(self) -> Any:
        return self.game.view(self.record.position, self.learner)

    @property
    def number(self) -> int:
        """Of the round in play, from 1."""
        return len(self.row.earlier) + 1

    @property
    def result(self) -> Result | None:
        return self.game.result(self.record.position)

    @property
    def is_playing(self) -> bool:
        return self.game.turn(self.record.position) is not None and len(self.record) < MOST_MOVES

    @property
    def counter(self) -> int:
        """A tap carries it, and counts only if it is still the same."""
        return self.row.counter

    @property
    def has_coach(self) -> bool:
        return bool(self.part.guide_numbers)

    @property
    def awaited(self) -> str:
        """The seat that the table is waiting for while the round is in play."""
        return self.learner

    @property
    def is_awaited(self) -> bool:
        return self.is_playing and self.awaited == self.learner

    @property
    def must_wait(self) -> bool:
        """Whether even a legal move cannot be made just now."""
        return False

    @property
    def is_paused(self) -> bool:
        """The others wait, because the learner may act out of turn."""
        return self.is_awaited and self.game.turn(self.record.position) != self.learner

    @property
    def totals(self) -> dict[str, int]:
        sides = dict.fromkeys(map(self.game.side, self.game.seats(self.record.position)), 0)
        scores = [sides, *(each["score"] for each in self.row.earlier)]
        return self.game.totals([*scores, result.score] if (result := self.result) else scores)

    @property
    def match_winners(self) -> tuple[str, ...]:
        return self.game.match_winners(self.totals, options=self.options) if self.row.is_match else ()

    @property
    def can_deal(self) -> bool:
        return not (self.is_playing or self.match_winners) and self.number < MOST_ROUNDS

    @property
    def last_turn(self) -> int | None:
        """The index of the move from which the page tells what has happened."""
        return self.record.last_by(self.learner)

    @property
    def can_undo(self) -> bool:
        return self.has_undo and self.last_turn is not None

    def attempts(self, position: Any) -> list[Move]:
        return [move for move in self.game.attempts(position, self.options) if move.seat == self.learner]

    def legal(self, position: Any) -> list[Move]:
        return [move for move in self.attempts(position) if self.game.allows(position, move, self.options)]

    def witnessed(self, index: int) -> Step[Any]:
        """A move as the learner saw it."""
        game, step = self.game, self.record.step(index)
        events = tuple(game.view_event(event, self.learner) for event in step.events)
        return Step(game.view_move(step.move, self.learner), game.view(step.position, self.learner), events)

    def confided(self, index: int) -> str:
        before = self.game.view(self.record.position_before(index), self.learner)
        return self.part.confided(before, self.witnessed(index))

    def finished_round(self, number: int) -> Scenario[Any] | None:
        if number == self.number:
            return self.record.scenario() if self.row.deal and self.result else None
        kept = self.row.earlier[number - 1].get("scenario") if 0 < number < self.number else None
        return Scenario.read(self.game, kept) if kept else None

    def computers_moves(self, number: int) -> list[int]:
        """The indexes of the moves in that round for which the learner is not to be judged."""
        return []

    def deal(self, rng: Random) -> None:
        self.coaching.warned = []
        self.record.start(self.game.deal(rng, self.row.players, self.row.dealer))
        self._let_others_play(rng)

    def deal_next(self, rng: Random) -> None:
        self.row.earlier.append(self._ended())
        self.row.dealer = self.game.next_dealer(self.row.dealer, self.row.players)
        self.deal(rng)

    @abstractmethod
    def play(self, move: Move, rng: Random) -> Ruling | None:
        """Make the learner's move and the computer's after it, or say why it cannot be made."""

    @abstractmethod
    def play_on(self, rng: Random) -> None:
        """Let a chance to act out of turn go by."""

    def undo(self) -> Move | None:
        """Only where `can_undo`."""
        raise TypeError(self)

    def _ended(self) -> EarlierRound:
        result = self.result
        ended = EarlierRound(score=dict(result.score) if result else {})
        if self.part.keeps_rounds:
            ended["scenario"] = self.record.scenario().write()
        return ended

    @abstractmethod
    def _let_others_play(self, rng: Random) -> None: ...


AnySitting: TypeAlias = Sitting[Any]
