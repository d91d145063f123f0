"""A learner's game against the computer players, and everything that can change it. Nothing here saves."""

from random import Random

from rules.engine import Move, Ruling
from rules.players import LEVELS, next_decision
from tutorials.models import PracticeGame
from tutorials.practice.sitting import Sitting


class Playthrough(Sitting[PracticeGame]):
    has_undo = True

    def __init__(self, row: PracticeGame) -> None:
        super().__init__(row, row.seat, {})
        self.coaching = row

    @property
    def can_deal(self) -> bool:
        return super().can_deal and not self.row.replay_of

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

    def play(self, move: Move, rng: Random) -> Ruling | None:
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
