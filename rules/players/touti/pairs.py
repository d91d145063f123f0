"""The ghnas still to be announced."""

from dataclasses import dataclass

from rules.engine.game import Options
from rules.engine.touti import ghna
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS, team_of
from rules.players.touti.bits import ALL, mask_of


def pending(position: Position, seat: str, options: Options) -> dict[str, int]:
    """The worth, by suit, of each pair that the seat is known to hold and could still announce."""
    contract = position.contract
    if contract is None or contract.team != team_of(seat):
        return {}
    done = {each.suit for each in position.ghnas}
    worths = {suit: ghna.worth(suit, position.trump) for suit in ghna.suits_paired(position.hand(seat))}
    return {
        suit: worth
        for suit, worth in worths.items()
        if suit not in done and not ghna.threshold_objection(seat, contract.bid, worth, announced(position), options)
    }


def announced(position: Position) -> int:
    return sum(ghna.worth(each.suit, position.trump) for each in position.ghnas)


@dataclass(frozen=True, slots=True)
class Pair:
    flag: int
    """A bit above those of the cards, which stays in the search's `live` until the pair is announced."""
    cards: int
    seat: int
    worth: int

    def is_held_by_team_of(self, seat: int, live: int) -> bool:
        return bool(live & self.flag) and live & self.cards == self.cards and not (seat ^ self.seat) & 1


class Pairs:
    """For the search, which takes a team to announce its dearest pair at every chance."""

    def __init__(self, position: Position, options: Options, *, counted: bool) -> None:
        held = [
            (worth, index, suit)
            for index, seat in enumerate(SEATS if counted else ())
            for suit, worth in pending(position, seat, options).items()
        ]
        self._pairs = [
            Pair(ALL + 1 << place, mask_of(ghna.PAIRS[suit]), seat, worth)
            for place, (worth, seat, suit) in enumerate(sorted(held, reverse=True))
        ]
        self._bid = position.contract.bid if position.contract else 0
        self._announced = announced(position)
        self._options = options
        self.flags = sum(pair.flag for pair in self._pairs)

    def at_most(self, live: int, seat: int) -> int:
        """What the seat's team could still announce."""
        return sum(pair.worth for pair in self._pairs if pair.is_held_by_team_of(seat, live))

    def claim(self, live: int, winner: int) -> tuple[int, int]:
        """The flag and the worth of the pair announced after a trick, or zeros."""
        for pair in self._pairs:
            if pair.is_held_by_team_of(winner, live):
                so_far = self._announced + sum(each.worth for each in self._pairs if not live & each.flag)
                if not ghna.threshold_objection(SEATS[pair.seat], self._bid, pair.worth, so_far, self._options):
                    return pair.flag, pair.worth
        return 0, 0
