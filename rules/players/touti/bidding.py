"""The auction and the choice of trumps."""

from rules.engine.game import Options
from rules.engine.move import Move
from rules.engine.touti.auction import BIDS
from rules.engine.touti.cards import ACE, SUITS, THREE, points_in, rank_of, suit_of
from rules.engine.touti.position import Position
from rules.engine.touti.seats import partner_of
from rules.players.decision import Decision, Reason
from rules.players.touti.motives import Why


def _best_suit(hand: tuple[str, ...]) -> tuple[str, ...]:
    suits = (tuple(card for card in hand if suit_of(card) == suit) for suit in SUITS)
    return max(suits, key=lambda cards: (len(cards), points_in(cards)))


def call(view: Position, seat: str, options: Options) -> Decision:
    hand, high = view.hand(seat), view.high_bid
    tops = tuple(card for card in hand if rank_of(card) in (ACE, THREE))
    if high and high.seat == partner_of(seat):
        return Decision(Move(seat, "pass"), Reason(Why.PASS_TO_PARTNER, other=high.seat, number=high.bid))
    bid, trumps = high.bid + BIDS.step if high else BIDS[0], _best_suit(hand)
    if 22 + 0.8 * points_in(hand) + 7 * len(trumps) + 6 * (partner_of(seat) in view.signalled) < bid:
        return Decision(Move(seat, "pass"), Reason(Why.PASS_WEAK, tops))
    return Decision(Move(seat, "bid", (str(bid),)), Reason(Why.BID_STRONG, tops, suit=suit_of(trumps[0]), number=bid))


def name_trumps(view: Position, seat: str, options: Options) -> Decision:
    trumps = _best_suit(view.hand(seat))
    suit = suit_of(trumps[0])
    return Decision(Move(seat, "trump", (suit,)), Reason(Why.TRUMP_LONGEST, suit=suit, number=len(trumps)))
