"""The ghnas still to be announced."""

from dataclasses import dataclass

from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules, ghna
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS
from rules.players.touti.bits import ALL, mask_of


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
        rules = self._rules = ToutiRules.of(options)
        held = [
            (worth, index, suit)
            for index, seat in enumerate(SEATS if counted else ())
            for suit, worth in ghna.unannounced(position, seat, rules).items()
        ]
        self._pairs = [
            Pair(ALL + 1 << place, mask_of(ghna.PAIRS[suit]), seat, worth)
            for place, (worth, seat, suit) in enumerate(sorted(held, reverse=True))
        ]
        self._bid = position.contract.bid if position.contract else 0
        self._announced = ghna.announced(position)
        self.flags = sum(pair.flag for pair in self._pairs)

    def at_most(self, live: int, seat: int) -> int:
        """What the seat's team could still announce."""
        return sum(pair.worth for pair in self._pairs if pair.is_held_by_team_of(seat, live))

    def claim(self, live: int, winner: int) -> tuple[int, int]:
        """The flag and the worth of the pair announced after a trick, or zeros."""
        for pair in self._pairs:
            if pair.is_held_by_team_of(winner, live):
                so_far = self._announced + sum(each.worth for each in self._pairs if not live & each.flag)
                if not ghna.threshold_objection(SEATS[pair.seat], self._bid, pair.worth, so_far, self._rules):
                    return pair.flag, pair.worth
        return 0, 0
