"""A game that several people share, and who it waits for. Nothing here saves."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from random import Random
from typing import Any

from rules.engine import Move, Refused, Ruling
from rules.players import LEVELS, next_decision
from rules.wording import Names
from tutorials.models import EarlierRound, FriendsTable
from tutorials.practice.sitting import Sitting


class Help(StrEnum):
    COACH = "coach"
    """Warnings, and hints too."""
    HINTS = "hints"
    NONE = "none"


@dataclass
class Place:
    """What the table keeps for the person in one seat."""

    coach: bool = True
    warned: list[str] = field(default_factory=list)
    is_warning: bool = False
    last_tap: str = ""
    last_counter: int = -1
    """The counter that the last tap carried."""
    taps: int = 0
    is_away: bool = False
    """The computer plays for them."""
    is_ready: bool = False
    """For the next round."""
    came_late: bool = False
    """They sat down after this round was dealt."""


class SharedTable(Sitting[FriendsTable]):
    coaching: Place

    def __init__(self, row: FriendsTable, seat: str = "", people: Names | None = None) -> None:
        super().__init__(row, seat, people or {})
        self.places = {each: Place(**stored) for each, stored in row.places.items()}
        self.coaching = self.places.get(self.learner, Place())
        self.has_hints = row.help != Help.NONE

    @property
    def seats(self) -> tuple[str, ...]:
        """In the order in which they are filled."""
        return self.part.seating[: self.row.players]

    @property
    def free_seats(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.places]

    @property
    def playing(self) -> list[str]:
        """The seats in which people make their own moves."""
        return [seat for seat, place in self.places.items() if not place.is_away]

    @property
    def is_dealt(self) -> bool:
        return bool(self.row.deal)

    @property
    def counter(self) -> int:
        """A warning moves one player's on and nobody else's, so it neither shows nor spoils another's tap."""
        return self.row.counter + self.coaching.taps

    @property
    def has_coach(self) -> bool:
        return super().has_coach and self.row.help == Help.COACH

    @property
    def asked(self) -> str:
        """Who must take or let go a chance to act out of turn before anyone else may move."""
        return next((seat for seat in self.row.asked if seat in self.playing), "")

    @property
    def awaited(self) -> str:
        return self.asked or self.game.turn(self.record.position) or ""

    @property
    def is_awaited(self) -> bool:
        return super().is_awaited and not self.coaching.is_away

    @property
    def must_wait(self) -> bool:
        return self.coaching.is_away or self.asked not in ("", self.learner)

    @property
    def holding_up(self) -> list[str]:
        """The people without whom the table does not go on."""
        if self.is_playing:
            return [self.awaited] if self.awaited in self.playing else []
        return [seat for seat in self.playing if not self.places[seat].is_ready] if self.can_deal else []

    @property
    def counts_in_progress(self) -> bool:
        """Whether the round has a winner, and was the learner's own from its deal to its end."""
        result = self.result if self.is_dealt else None
        return bool(result and result.winners and not (self.coaching.came_late or self.coaching.is_away))

    def computers_moves(self, number: int) -> list[int]:
        moves: list[int] = (
            self.row.by_computer if number == self.number else self.row.earlier[number - 1]["by_computer"]
        )
        return moves

    def stored_places(self) -> dict[str, dict[str, Any]]:
        return {seat: asdict(place) for seat, place in self.places.items()}

    def deal(self, rng: Random) -> None:
        for place in self.places.values():
            place.warned, place.is_ready, place.came_late = [], False, False
        self.row.asked, self.row.by_computer = [], []
        self._moved_on()
        super().deal(rng)

    def deal_next(self, rng: Random) -> None:
        """A deal would take the result off the others' screens, so it waits until they have all asked for it."""
        self.coaching.is_ready = True
        self.carry_on(rng)

    def deal_now(self, rng: Random) -> None:
        super().deal_next(rng)

    def clear(self) -> None:
        """Back to the choosing of seats."""
        self.row.deal, self.row.earlier, self.row.dealer = {}, [], self.part.first_dealer
        self._moved_on()

    def play(self, move: Move, rng: Random) -> Ruling | None:
        position = self.record.position
        if self.game.allows(position, move, self.options):
            if self.part.is_left_to_chance(move):
                move = rng.choice(self.legal(position))
            elif move.verb not in self.part.verbs_out_of_turn:
                self._let_one_play(rng)  # A computer partner leaves the first word to whoever is on turn.
        if refusal := self._add(move):
            return refusal
        self._let_others_play(rng)
        return None

    def play_on(self, rng: Random) -> None:
        self.row.asked.remove(self.learner)
        self._moved_on()
        self._let_others_play(rng)

    def carry_on(self, rng: Random) -> None:
        """Do whatever no longer waits for anyone, now that someone is ready, away or back."""
        if self.is_dealt and self.is_playing:
            self._let_others_play(rng)
        elif self.is_dealt and self.can_deal and self.playing and not self.holding_up:
            self.deal_now(rng)

    def _ended(self) -> EarlierRound:
        ended = super()._ended()
        if self.part.keeps_rounds:
            ended["by_computer"] = self.row.by_computer
        return ended

    def _let_others_play(self, rng: Random) -> None:
        """With nobody there to see it, the computer does not play by itself."""
        while self.playing and self.is_playing and not self._is_a_persons_chance() and self._let_one_play(rng):
            pass

    def _is_a_persons_chance(self) -> bool:
        position = self.record.position
        turn = self.game.turn(position) or ""
        return bool(self.asked) or (turn in self.playing and bool(self._chances(position, turn)))

    def _let_one_play(self, rng: Random) -> bool:
        player = LEVELS[self.game.id][self.row.level]
        computers = {seat: player for seat in self.seats if seat not in self.playing}
        decision = next_decision(self.game, self.record.position, computers, self.options, rng)
        if decision:
            self.row.by_computer.append(len(self.record))
            if refusal := self._add(decision.move):
                raise ValueError(decision.move, refusal)
        return decision is not None

    def _add(self, move: Move) -> Ruling | None:
        before = self.record.position
        if refusal := self.record.add(move):
            return refusal
        now = self.record.position
        chances = {seat: self._chances(now, seat) for seat in self.seats if seat != self.game.turn(now)}
        self.row.asked = [
            seat
            for seat, moves in chances.items()
            if moves and (seat in self.row.asked or moves - self._chances(before, seat))
        ]
        self._moved_on()
        return None

    def _chances(self, position: Any, seat: str) -> set[Move]:
        """The moves out of turn that an onlooker could not rule out. So a wait for them tells nothing of any hand."""
        moves = self.part.moves_out_of_turn(seat)
        seen = self.game.view(position, None) if moves else None
        return {move for move in moves if not isinstance(self.game.apply(seen, move, self.options), Refused)}

    def _moved_on(self) -> None:
        self.row.counter += 1
        for place in self.places.values():
            place.is_warning = False
