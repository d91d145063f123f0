"""A learner's game against the computer players, and everything that can change it. Nothing here saves."""

from random import Random
from typing import Any

from rules.engine import Move, Result, Ruling, Scenario, Step
from rules.engine.scenario import MOST_MOVES
from rules.parts import INSTALLED_GAMES
from rules.players import LEVELS, next_decision
from tutorials.models import EarlierRound, PracticeGame
from tutorials.practice.part import practice_part
from tutorials.practice.record import Record

MOST_ROUNDS = 100


class Playthrough:
    def __init__(self, row: PracticeGame) -> None:
        self.row = row
        self.game = INSTALLED_GAMES[row.game]
        self.part = practice_part(self.game)
        self.learner = self.part.learner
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
    def is_paused(self) -> bool:
        """The others wait, because the learner may act out of turn."""
        return self.is_playing and self.game.turn(self.record.position) != self.learner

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
        return not (self.is_playing or self.match_winners or self.row.replay_of) and self.number < MOST_ROUNDS

    @property
    def is_unfinished(self) -> bool:
        return self.is_playing or (self.row.is_match and self.can_deal)

    @property
    def last_turn(self) -> int | None:
        """The index of the first move that the learner's last choice brought about.

        That is their own move, a partner's that was waiting for it, or the first after they let a chance go by.
        """
        index = self.record.last_by(self.learner)
        for later in reversed(range((index or 0) + 1, len(self.record))):
            if self._brings_chance(later):
                return later
        if index and self.record.move(index - 1).seat != self.learner and self._brings_chance(index - 1):
            was_on_turn = self.game.turn(self.record.position_before(index - 1)) == self.learner
            return index - was_on_turn
        return index

    @property
    def can_undo(self) -> bool:
        return self.last_turn is not None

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
            return self.record.scenario() if self.result else None
        kept = self.row.earlier[number - 1].get("scenario") if 0 < number < self.number else None
        return Scenario.read(self.game, kept) if kept else None

    def deal(self, rng: Random) -> None:
        self.row.warned = []
        self.record.start(self.game.deal(rng, self.row.players, self.row.dealer))
        self._let_others_play(rng)

    def deal_next(self, rng: Random) -> None:
        result = self.result
        ended = EarlierRound(score=dict(result.score) if result else {})
        if self.part.keeps_rounds:
            ended["scenario"] = self.record.scenario().write()
        self.row.earlier.append(ended)
        self.row.dealer = self.game.next_dealer(self.row.dealer, self.row.players)
        self.deal(rng)

    def play(self, move: Move, rng: Random) -> Ruling | None:
        """Make the learner's move and the others' after it, or say why it cannot be made."""
        position = self.record.position
        if self.game.allows(position, move, self.options):
            if self.part.is_left_to_chance(move):
                move = rng.choice(self.legal(position))
            elif move.verb not in self.part.verbs_out_of_turn and self._brings_chance(len(self.record)):
                self._let_one_play(rng)  # The learner lets the chance go, and the partner has been waiting for it.
        if refusal := self.record.add(move):
            return refusal
        self._let_others_play(rng)
        return None

    def play_on(self, rng: Random) -> None:
        self._let_one_play(rng)
        self._let_others_play(rng)

    def undo(self) -> Move | None:
        """Return the learner's move that is taken back; None if they had let the others play on."""
        index, own = self.last_turn, self.record.last_by(self.learner)
        if index is None:
            return None
        move = self.record.move(own) if own is not None and own >= index else None
        self.record.cut(index)
        return move

    def _let_others_play(self, rng: Random) -> None:
        while self.is_playing and not self._brings_chance(len(self.record)) and self._let_one_play(rng):
            pass

    def _let_one_play(self, rng: Random) -> bool:
        position, player = self.record.position, LEVELS[self.game.id][self.row.level]
        others = {seat: player for seat in self.game.seats(position) if seat != self.learner}
        decision = next_decision(self.game, position, others, self.options, rng)
        if decision and (refusal := self.record.add(decision.move)):
            raise ValueError(decision.move, refusal)
        return decision is not None

    def _brings_chance(self, moves: int) -> bool:
        """Whether the last of so many moves let the learner act without a turn. Nobody may get in before them."""
        if not (moves and self.part.verbs_out_of_turn):
            return False
        now, before = self.record.position_before(moves), self.record.position_before(moves - 1)
        chances = [move for move in self.legal(now) if move.verb in self.part.verbs_out_of_turn]
        return any(not self.game.allows(before, move, self.options) for move in chances)
