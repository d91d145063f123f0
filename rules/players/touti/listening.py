"""Deals that fit an auction: whoever bid has the cards for it, and whoever passed has not."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random

from rules.engine.touti import ToutiRules
from rules.engine.touti.cards import ACE, DECK, SUITS, card_of
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS, partner_of
from rules.players.touti.bidding import worth_alone

TRIES = 12
"""The shuffles from which each deal is the best fit. A wild bid or a false signal may fit none."""
LEEWAY = 3
"""In points, how far from a call the hand that made it may be."""
WRONG_SIGNAL = 15
ACES = frozenset(card_of(ACE, suit) for suit in SUITS)


def deals_as_bid(view: Position, seat: str, rules: ToutiRules, rng: Random) -> Iterator[Position]:
    """Endless whole positions that look like `view` from `seat`, before any card is played."""
    others = [other for other in SEATS if other != seat]
    unseen = [card for card in DECK if card not in view.hand(seat)]
    (bids, declined), aces = _calls_heard(view, rules), _aces_shown(view)

    def misfit(other: str, hand: tuple[str, ...]) -> float:
        total: float = WRONG_SIGNAL * (other in aces and aces[other] == ACES.isdisjoint(hand))
        if other in bids:
            total += max(0, bids[other] - worth_alone(hand, other, bids[other], rules) - LEEWAY)
        if other in declined:
            total += max(0, worth_alone(hand, other, declined[other], rules) - declined[other] - LEEWAY)
        return total

    while True:
        best, least_misfit = {}, inf
        for _ in range(TRIES):
            rng.shuffle(unseen)
            hands = {other: tuple(unseen[place :: len(others)]) for place, other in enumerate(others)}
            if (total := sum(misfit(*each) for each in hands.items())) < least_misfit:
                best, least_misfit = hands, total
            if not total:
                break
        yield replace(view, hands=tuple(best.get(each, view.hand(seat)) for each in SEATS))


def _calls_heard(view: Position, rules: ToutiRules) -> tuple[dict[str, int], dict[str, int]]:
    """Each seat's highest bid, and the bid that it would not make, unless it left the auction to its partner."""
    bids, declined = {}, {}
    holder, next_bid = "", rules.lowest_bid
    for call in view.auction:
        if call.verb == "bid":
            bids[call.seat] = int(call.args[0])
            holder, next_bid = call.seat, bids[call.seat] + rules.bid_step
        elif call.verb == "pass" and holder != partner_of(call.seat):
            declined[call.seat] = next_bid
    return bids, declined


def _aces_shown(view: Position) -> dict[str, bool]:
    """Whether it holds an ace, for each seat that signalled, or passed and let the chance go by."""
    aces, passed = {}, set()
    for call in view.auction[:-1]:
        if call.verb == "pass":
            passed.add(call.seat)
            if partner_of(call.seat) not in passed:
                aces[call.seat] = False
    return aces | dict.fromkeys(view.signalled, True)
