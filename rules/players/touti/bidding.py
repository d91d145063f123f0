"""The auction and the choice of trumps."""

from dataclasses import dataclass

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules, ghna
from rules.engine.touti.cards import ACE, DECK, KING, KNIGHT, SUITS, THREE, rank_of, suit_of
from rules.engine.touti.position import Position
from rules.engine.touti.seats import partner_of
from rules.players.decision import Decision, Reason
from rules.players.touti.motives import Why

# What a hand takes with an average partner, rounded from a least-squares fit to rounds that the first level played.
BASE = 13.0
EACH_TRUMP = 10.0
TRUMP_HONOURS = {ACE: 13.0, THREE: 7.0, KING: 4.0, KNIGHT: 1.0}
PLAIN_HONOURS = {ACE: 12.0, THREE: 5.0}
AS_TRUMP = {card: EACH_TRUMP + TRUMP_HONOURS.get(rank_of(card), 0) for card in DECK}
AS_PLAIN = {card: PLAIN_HONOURS.get(rank_of(card), 0) for card in DECK}
PARTNER_SIGNALLED, PARTNER_SILENT, PARTNER_BID, OPPONENT_BID = 3.5, -5.0, 6.0, -2.5
GHNA_SHARE = 0.8
"""How often a pair is announced before it is broken."""
PARTNERS_GHNA = 7.0
"""On average, at a bid where it counts."""

# By how much the points expected must pass a bid. They are uncertain by about 19 either way.
TO_OPEN = 0
OVER_OPPONENT = -3
"""Less than an even chance will do, because the opponents would probably score if left alone."""
OVER_PARTNER = 25
SAFE_MARGIN = 15


@dataclass(frozen=True)
class Plan:
    bid: int
    suit: str
    margin: float
    """The points expected beyond the bid."""

    @property
    def is_safe(self) -> bool:
        return self.margin >= SAFE_MARGIN


def call(view: Position, seat: str, options: Options) -> Decision:
    if chosen := plan(view, seat, options):
        return Decision(Move(seat, "bid", (str(chosen.bid),)), _why_bid(view, seat, chosen, options))
    return Decision(Move(seat, "pass"), _why_pass(view, seat, options))


def name_trumps(view: Position, seat: str, options: Options) -> Decision:
    move = Move(seat, "trump", (plan_for(view, seat, _contracted(view, options), options).suit,))
    return Decision(move, reason_for(view, move, options))


def reason_for(view: Position, move: Move, options: Options) -> Reason:
    """What speaks for a bid, a pass or a choice of trumps."""
    if move.verb == "bid":
        return _why_bid(view, move.seat, plan_for(view, move.seat, int(move.args[0]), options), options)
    if move.verb == "pass":
        return _why_pass(view, move.seat, options)
    hand, suit = view.hand(move.seat), move.args[0]
    held = by_suit(hand)
    if suit in _ghnas(hand, move.seat, suit, _contracted(view, options), options):
        return Reason(Why.TRUMP_FOR_GHNA, ghna.PAIRS[suit], suit=suit)
    if len(held[suit]) == max(map(len, held.values())):
        return Reason(Why.TRUMP_LONGEST, suit=suit, number=len(held[suit]))
    return Reason(Why.TRUMP_STRONGEST, held[suit], suit=suit)


def ghnas_worth(hand: tuple[str, ...], seat: str, bid: int, options: Options) -> int:
    """The most that a hand's own pairs could add at this bid."""
    return max(sum(_ghnas(hand, seat, trump, bid, options).values()) for trump in SUITS)


def worth_alone(hand: tuple[str, ...], seat: str, bid: int, options: Options) -> float:
    """What a hand expects to take at this bid with its best trumps, before anything is heard."""
    return max(_expected(hand, seat, bid, options).values())


def _expected(hand: tuple[str, ...], seat: str, bid: int, options: Options) -> dict[str, float]:
    """From tricks and the hand's own ghnas, with each suit as trumps."""
    points = _card_points(hand)
    for trump in SUITS if ghna.suits_paired(hand) else ():
        points[trump] += GHNA_SHARE * sum(_ghnas(hand, seat, trump, bid, options).values())
    return points


def _contracted(view: Position, options: Options) -> int:
    return view.contract.bid if view.contract else ToutiRules.of(options).lowest_bid


def by_suit(hand: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    return {suit: tuple(card for card in hand if suit_of(card) == suit) for suit in SUITS}


def plan(view: Position, seat: str, options: Options) -> Plan | None:
    """The bid to make now, if any: the lowest, unless a higher one is easier because a ghna counts there."""
    high, rules = view.high_bid, ToutiRules.of(options)
    open_bids = [bid for bid in rules.bids if high is None or bid > high.bid]
    if not open_bids:
        return None
    for_ghna = (ghna.counts_from(worth, rules) for worth in (ghna.IN_PLAIN_SUIT, ghna.IN_TRUMPS))
    bids = [open_bids[0], *(bid for bid in for_ghna if bid > open_bids[0])]
    best = max((plan_for(view, seat, bid, options) for bid in bids), key=lambda plan: plan.margin)
    return best if best.margin >= _margin_needed(view, seat) else None


def _margin_needed(view: Position, seat: str) -> int:
    if high := view.high_bid:
        return OVER_PARTNER if high.seat == partner_of(seat) else OVER_OPPONENT
    return TO_OPEN


def plan_for(view: Position, seat: str, bid: int, options: Options) -> Plan:
    hand, heard = view.hand(seat), _from_partner(view, seat)
    heard += OPPONENT_BID * len(_bidders(view) - {seat, partner_of(seat)})
    if bid >= ghna.counts_from(ghna.IN_PLAIN_SUIT, ToutiRules.of(options)):
        heard += PARTNERS_GHNA

    expected = _expected(hand, seat, bid, options)
    suit = max(SUITS, key=expected.__getitem__)
    return Plan(bid, suit, expected[suit] + heard - bid)


def _card_points(hand: tuple[str, ...]) -> dict[str, float]:
    """What the team can expect from tricks, with each suit as trumps."""
    points = dict.fromkeys(SUITS, BASE + sum(map(AS_PLAIN.__getitem__, hand)))
    for card in hand:
        points[suit_of(card)] += AS_TRUMP[card] - AS_PLAIN[card]
    return points


def _ghnas(hand: tuple[str, ...], seat: str, trump: str, bid: int, options: Options) -> dict[str, int]:
    """The worth, by suit, of the pairs that would count."""
    suits = sorted(ghna.suits_paired(hand), key=lambda suit: suit != trump)
    worths = {suit: ghna.worth(suit, trump) for suit in suits}
    refusals = ghna.counted(seat, bid, worths.values(), ToutiRules.of(options))
    return {suit: worths[suit] for suit, refusal in zip(suits, refusals, strict=True) if not refusal}


def _bidders(view: Position) -> set[str]:
    return {move.seat for move in view.auction if move.verb == "bid"}


def _from_partner(view: Position, seat: str) -> float:
    partner = partner_of(seat)
    if partner in _bidders(view):
        return PARTNER_BID
    if partner in view.signalled:
        return PARTNER_SIGNALLED
    return PARTNER_SILENT if partner in view.passed else 0


def aces_and_threes(hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(card for card in hand if rank_of(card) in (ACE, THREE))


def _why_bid(view: Position, seat: str, chosen: Plan, options: Options) -> Reason:
    hand, support = view.hand(seat), _from_partner(view, seat)
    if pairs := _ghnas(hand, seat, chosen.suit, chosen.bid, options):
        return Reason(Why.BID_FOR_GHNA, ghna.PAIRS[next(iter(pairs))], suit=chosen.suit, number=chosen.bid)
    if support > 0 and chosen.margin - support + PARTNER_SILENT < _margin_needed(view, seat):
        return Reason(Why.BID_ON_PARTNER, other=partner_of(seat), suit=chosen.suit, number=chosen.bid)
    return Reason(Why.BID_STRONG, aces_and_threes(hand), suit=chosen.suit, number=chosen.bid)


def _why_pass(view: Position, seat: str, options: Options) -> Reason:
    high, bids = view.high_bid, ToutiRules.of(options).bids
    if high and high.seat == partner_of(seat):
        return Reason(Why.PASS_TO_PARTNER, other=high.seat, number=high.bid)
    if high and high.bid == bids[-1]:
        return Reason(Why.PASS_AT_TOP, other=high.seat, number=high.bid)
    was_worth_a_bid = seat in _bidders(view) or plan_for(view, seat, bids[0], options).margin >= TO_OPEN
    if high and was_worth_a_bid:
        return Reason(Why.PASS_TOO_HIGH, other=high.seat, number=high.bid + bids.step)
    return Reason(Why.PASS_WEAK, aces_and_threes(view.hand(seat)))
