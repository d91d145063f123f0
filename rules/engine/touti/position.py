from dataclasses import dataclass
from enum import Enum

from rules.engine.move import Move
from rules.engine.touti.cards import winning_card
from rules.engine.touti.seats import SEATS, TEAMS, seat_after, team_of


class Phase(Enum):
    AUCTION = "auction"
    TRUMP = "trump"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Contract:
    seat: str
    bid: int

    @property
    def team(self) -> str:
        return team_of(self.seat)


@dataclass(frozen=True, slots=True)
class Trick:
    leader: str
    cards: tuple[str, ...]

    @property
    def plays(self) -> tuple[tuple[str, str], ...]:
        """Each seat with its card, in the order played."""
        return tuple((seat_after(self.leader, place), card) for place, card in enumerate(self.cards))

    def winner(self, trump: str) -> str:
        """Who takes the trick, or would if it ended now."""
        return seat_after(self.leader, self.cards.index(winning_card(self.cards, trump)))


@dataclass(frozen=True, slots=True)
class Ghna:
    seat: str
    suit: str
    after: int
    """How many of the position's tricks had been played."""


@dataclass(frozen=True, slots=True)
class Position:
    hands: tuple[tuple[str, ...], ...]
    """In the order of `SEATS`."""
    turn: str | None
    dealer: str | None = None
    auction: tuple[Move, ...] = ()
    """Bids, passes and signals."""
    contract: Contract | None = None
    """None during play only at a described table, where it is not known."""
    trump: str = ""
    trick: tuple[str, ...] = ()
    """The cards of the open trick, which the seats before `turn` played."""
    tricks: tuple[Trick, ...] = ()
    ghnas: tuple[Ghna, ...] = ()
    points: tuple[int, ...] = (0, 0)
    """Cards, last trick and ghna so far, in the order of `TEAMS`."""

    @property
    def phase(self) -> Phase:
        if self.turn is None:
            return Phase.OVER
        if self.trump:
            return Phase.PLAY
        return Phase.TRUMP if self.contract else Phase.AUCTION

    @property
    def open_trick(self) -> Trick | None:
        return Trick(seat_after(self.turn, -len(self.trick)), self.trick) if self.turn and self.trick else None

    @property
    def played(self) -> tuple[str, ...]:
        return (*(card for trick in self.tricks for card in trick.cards), *self.trick)

    @property
    def high_bid(self) -> Contract | None:
        bids = [call for call in self.auction if call.verb == "bid"]
        return Contract(bids[-1].seat, int(bids[-1].args[0])) if bids else None

    @property
    def passed(self) -> tuple[str, ...]:
        return tuple(call.seat for call in self.auction if call.verb == "pass")

    @property
    def signalled(self) -> tuple[str, ...]:
        return tuple(call.seat for call in self.auction if call.verb == "signal")

    def hand(self, seat: str) -> tuple[str, ...]:
        return self.hands[SEATS.index(seat)]

    def points_of(self, team: str) -> int:
        return self.points[TEAMS.index(team)]

    def points_plus(self, team: str, gain: int) -> tuple[int, ...]:
        return tuple(self.points_of(each) + (gain if each == team else 0) for each in TEAMS)

    def hands_with(self, seat: str, hand: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
        index = SEATS.index(seat)
        return (*self.hands[:index], hand, *self.hands[index + 1 :])

    def placed_elsewhere(self, seat: str) -> frozenset[str]:
        """Cards that cannot be among the seat's unknown ones."""
        return frozenset(self.played).union(*(self.hand(other) for other in SEATS if other != seat))
