"""The search behind the solver.

It is negamax over margins: what the team to play takes from here on, less what the other team takes. It only ever asks
"is the margin at least `need`?", which cuts off far more than a full window would. An answer of `need` or more is a
lower bound, any other an upper bound, and a table at the start of each trick keeps them for the next question.

`live` is the mask of the cards still in hands, `total` is what they and the open trick and the last trick are worth,
and seats are numbered in the order of play, so that partners have the same parity.
"""

from dataclasses import dataclass

from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules, ghna
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS
from rules.players.touti.bits import (
    ALL,
    SUIT,
    WORTH,
    TrickSoFar,
    cheapest_first,
    dearest_first,
    distinct,
    leads,
    legal_in,
    mask_of,
    worth_of,
)

NEXT = (1, 2, 3, 0)
OTHERS = ((1, 2, 3), (2, 3, 0), (3, 0, 1), (0, 1, 2))
HOPELESS = -1000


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
    """The ghnas still to be announced. The search takes a team to announce its dearest pair at every chance."""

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

    def kept(self, live: int) -> int:
        """The cards of the pairs that would still count."""
        return sum(
            pair.cards for pair in self._pairs if pair.is_held_by_team_of(pair.seat, live) and self._counts(pair, live)
        )

    def claim(self, live: int, winner: int) -> tuple[int, int]:
        """The flag and the worth of the pair announced after a trick, or zeros."""
        for pair in self._pairs:
            if pair.is_held_by_team_of(winner, live) and self._counts(pair, live):
                return pair.flag, pair.worth
        return 0, 0

    def _counts(self, pair: Pair, live: int) -> bool:
        so_far = self._announced + sum(each.worth for each in self._pairs if not live & each.flag)
        return not ghna.threshold_objection(SEATS[pair.seat], self._bid, pair.worth, so_far, self._rules)


class OutOfWorkError(Exception):
    """The search has visited as many positions as it was allowed."""


@dataclass(slots=True)
class Known:
    """What has been proved of the start of one trick."""

    at_least: int
    at_most: int
    leads: list[int] | None = None
    """The cards worth leading, the one that last succeeded first."""


class Search:
    def __init__(self, hands: tuple[int, ...], trump: str, rules: ToutiRules, pairs: Pairs, most_nodes: float) -> None:
        self.nodes = 0
        self._most_nodes = most_nodes
        self._hands = hands
        self._leads = leads(trump, rules)
        self._trumps = tuple((hands[seat] | hands[seat ^ 2]) & SUIT[trump] for seat in range(len(hands)))
        self._pairs = pairs
        self._next_trick = self._announce if pairs.flags else self._lead
        self._table: dict[int, Known] = {}

    def margin(self, live: int, seat: int, trick: tuple[int, ...], card: int, total: int, need: int) -> int:
        """A bound on the margin if `seat` plays `card` to the open `trick`."""
        cards = (*trick, card)
        leader = (seat - len(trick)) % len(NEXT)
        standing, winner = self._standing(cards, leader)
        pot, to_come = sum(WORTH[each] for each in cards), len(NEXT) - len(cards)
        if to_come:
            return -self._follow(live ^ card, NEXT[seat], to_come - 1, standing, winner, pot, total, 1 - need)
        if (winner ^ seat) & 1:
            return -pot - self._next_trick(live ^ card, winner, total - pot, 1 - need - pot)
        return pot + self._next_trick(live ^ card, winner, total - pot, need - pot)

    def _standing(self, cards: tuple[int, ...], leader: int) -> tuple[TrickSoFar, int]:
        standing, winner = self._leads[cards[0]], leader
        for seat, card in zip(OTHERS[leader], cards[1:], strict=False):
            if card & standing.taken_by:
                standing, winner = standing.after[card], seat
        return standing, winner

    def _announce(self, live: int, seat: int, total: int, need: int) -> int:
        flag, worth = self._pairs.claim(live, seat)
        # Twice, because a card's points move from one team to the other and a ghna must weigh the same.
        return 2 * worth + self._lead(live ^ flag, seat, total, need - 2 * worth)

    def _lead(self, live: int, seat: int, total: int, need: int) -> int:
        key = live << 2 | seat
        known = self._table.get(key)
        if known is None:
            known = self._table[key] = self._first_look(live, seat, total)
        if known.at_least >= need:
            return known.at_least
        if known.at_most < need:
            return known.at_most
        self.nodes += 1
        if self.nodes > self._most_nodes:
            raise OutOfWorkError
        if known.leads is None:
            known.leads = sorted(
                cheapest_first(distinct(self._hands[seat] & live, live)),
                key=lambda card: self._cost_of_leading(card, live, seat),
            )
        best = HOPELESS
        for card in known.leads:
            margin = -self._follow(live ^ card, NEXT[seat], 2, self._leads[card], seat, WORTH[card], total, 1 - need)
            if margin >= need:
                known.leads.remove(card)
                known.leads.insert(0, card)
                known.at_least = margin
                return margin
            if margin > best:
                best = margin
        known.at_most = best
        return best

    def _first_look(self, live: int, seat: int, total: int) -> Known:
        """The bounds that need no search: exact for the last trick, and before it the trumps that cannot be taken."""
        hand = self._hands[seat] & live
        if not hand:
            return Known(total, total)
        if hand.bit_count() == 1:
            _, winner = self._standing((hand, *[self._hands[other] & live for other in OTHERS[seat]]), seat)
            margin = -total if (winner ^ seat) & 1 else total
            return Known(margin, margin)
        ours, theirs = self._trumps[seat] & live, self._trumps[NEXT[seat]] & live
        at_least = 2 * worth_of(ours & -(1 << theirs.bit_length())) - total
        at_most = total - 2 * worth_of(theirs & -(1 << ours.bit_length()))
        if self._pairs.flags:
            at_least -= 2 * self._pairs.at_most(live, NEXT[seat])
            at_most += 2 * self._pairs.at_most(live, seat)
        return Known(at_least, at_most)

    def _cost_of_leading(self, card: int, live: int, seat: int) -> int:
        """Leads that leave the opponents few replies are cheap to try, and scoring cards that win are likely best."""
        standing, winner, replies = self._leads[card], seat, 0
        for other in OTHERS[seat]:
            legal = legal_in(self._hands[other] & live, standing)
            if legal & standing.taken_by:
                standing, winner = standing.after[1 << legal.bit_length() - 1], other
            if (other ^ seat) & 1:
                replies += legal.bit_count()
        return 12 * replies - (0 if (winner ^ seat) & 1 else WORTH[card])

    def _follow(
        self, live: int, seat: int, to_come: int, standing: TrickSoFar, winner: int, pot: int, total: int, need: int
    ) -> int:
        """`to_come` players follow this one, and `pot` is what the open trick holds."""
        self.nodes += 1
        legal = legal_in(self._hands[seat] & live, standing)
        takes = legal & standing.taken_by
        if takes:
            winner = seat
        is_ours = not (winner ^ seat) & 1
        if legal & (legal - 1):
            cards = (dearest_first if is_ours else cheapest_first)(distinct(legal, live | standing.best))
        else:
            cards = (legal,)
        best = HOPELESS
        for card in cards:
            gain = pot + WORTH[card]
            if to_come:
                after = standing.after[card] if takes else standing
                margin = -self._follow(live ^ card, NEXT[seat], to_come - 1, after, winner, gain, total, 1 - need)
            elif is_ours:
                margin = gain + self._next_trick(live ^ card, winner, total - gain, need - gain)
            else:
                margin = -gain - self._next_trick(live ^ card, winner, total - gain, 1 - need - gain)
            if margin >= need:
                return margin
            if margin > best:
                best = margin
        return best
