"""Bids, passes, the lass signal and the naming of trumps."""

from dataclasses import replace

from rules.engine.move import Move
from rules.engine.ruling import Accepted, Ruling
from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.position import Phase, Position
from rules.engine.touti.seats import SEATS, partner_of, seat_after
from rules.engine.touti.table_rules import PUBLISHED, ToutiRules


def first_speaker(dealer: str) -> str:
    """Who opens the auction, and in the published game leads to the first trick."""
    return seat_after(dealer)


def call_objection(position: Position, move: Move, rules: ToutiRules) -> Ruling | None:
    seat = move.seat
    if position.phase is not Phase.AUCTION:
        return Ruling(Refusal.AUCTION_OVER, seat)
    if seat in position.passed:
        return Ruling(Refusal.ALREADY_PASSED, seat)
    if seat != position.turn:
        return Ruling(Refusal.CALL_OUT_OF_TURN, seat, str(position.turn))
    if move.verb == "pass":
        return None
    bid, high = int(move.args[0]), position.high_bid
    if bid not in rules.bids:
        return Ruling(_off_scale(bid, rules), seat, number=bid, scale=rules.bids)
    if high and bid <= high.bid:
        return Ruling(Refusal.BID_TOO_LOW, seat, high.seat, number=bid, bound=high.bid)
    return None


def _off_scale(bid: int, rules: ToutiRules) -> Refusal:
    """The refusal quotes the scale, so it is the table's wherever the scale is."""
    if rules.bids == PUBLISHED.bids:
        return Refusal.BID_OFF_SCALE
    is_step = "bid_step" in rules and (bid > rules.lowest_bid or "lowest_bid" not in rules)
    return Refusal.BID_OFF_TABLE_STEP if is_step else Refusal.BID_OFF_TABLE_RANGE


def call(position: Position, move: Move, rules: ToutiRules) -> Accepted[Position]:
    after = replace(position, auction=(*position.auction, move))
    events = _call_events(move, rules)
    high = after.high_bid
    circuit = (seat_after(move.seat, places + 1) for places in range(len(SEATS)))
    still_in = [seat for seat in circuit if seat not in after.passed]
    if not still_in:
        redeal = Ruling(Event.ALL_PASSED, seat_after(str(position.dealer)))
        return Accepted(replace(after, turn=None), (*events, redeal))
    if high and len(still_in) == 1:
        won = Event.AUCTION_WON_UNOPPOSED if move.verb == "bid" else Event.AUCTION_WON
        return Accepted(
            replace(after, contract=high, turn=high.seat), (events[0], Ruling(won, high.seat, number=high.bid))
        )
    return Accepted(replace(after, turn=still_in[0]), events)


def _call_events(move: Move, rules: ToutiRules) -> tuple[Ruling, ...]:
    if move.verb == "pass":
        return (Ruling(Event.PASSED, move.seat),)
    bid = Ruling(Event.BID, move.seat, number=int(move.args[0]))
    if bid.number < PUBLISHED.lowest_bid:
        return (replace(bid, clause=Event.BID_UNDER_USUAL, bound=rules.lowest_bid),)
    if bid.number not in PUBLISHED.bids:
        return (replace(bid, clause=Event.BID_BETWEEN_TENS, scale=rules.bids),)
    return (bid, replace(bid, clause=Event.TOP_BID)) if bid.number == rules.bids[-1] else (bid,)


def signal_objection(position: Position, move: Move, rules: ToutiRules) -> Ruling | None:
    seat = move.seat
    if position.phase is not Phase.AUCTION:
        return Ruling(Refusal.SIGNAL_TOO_LATE, seat)
    if seat not in position.passed:
        return Ruling(Refusal.SIGNAL_BEFORE_PASSING, seat)
    if seat in position.signalled:
        return Ruling(Refusal.SIGNAL_TWICE, seat)
    if partner_of(seat) in position.passed:
        return Ruling(Refusal.SIGNAL_PARTNER_OUT, seat, partner_of(seat))
    return None


def signal(position: Position, move: Move, rules: ToutiRules) -> Accepted[Position]:
    event = Ruling(Event.SIGNALLED, move.seat, partner_of(move.seat))
    return Accepted(replace(position, auction=(*position.auction, move)), (event,))


def trump_objection(position: Position, move: Move, rules: ToutiRules) -> Ruling | None:
    if position.phase is Phase.AUCTION:
        return Ruling(Refusal.AUCTION_NOT_OVER, move.seat)
    if position.trump:
        return Ruling(Refusal.TRUMP_ALREADY_NAMED, move.seat, suit=position.trump)
    if move.seat != position.turn:
        return Ruling(Refusal.NOT_DECLARER, move.seat, str(position.turn))
    return None


def name_trump(position: Position, move: Move, rules: ToutiRules) -> Accepted[Position]:
    leader = move.seat if rules.declarer_leads else first_speaker(str(position.dealer))
    after = replace(position, trump=move.args[0], turn=leader)
    return Accepted(after, (Ruling(Event.TRUMP_NAMED, move.seat, suit=after.trump),))


def unfinished_objection(position: Position, move: Move) -> Ruling | None:
    """Why no card or ghna can come yet."""
    if position.phase is Phase.AUCTION:
        return Ruling(Refusal.AUCTION_NOT_OVER, move.seat)
    if position.phase is Phase.TRUMP:
        return Ruling(Refusal.TRUMP_NOT_NAMED, move.seat, str(position.turn))
    return None
