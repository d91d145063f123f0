"""Playing a card, and what follows from it."""

from dataclasses import replace

from rules.engine.game import UNKNOWN, without
from rules.engine.move import Move
from rules.engine.ruling import Accepted, Fact, Needs, Ruling
from rules.engine.touti.auction import unfinished_objection
from rules.engine.touti.cards import DECK, POINTS, points_in, suit_of, winning_card
from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.duties import Duty, playable, ruled_out_by
from rules.engine.touti.position import Position, Trick
from rules.engine.touti.score import LAST_TRICK, settle
from rules.engine.touti.seats import SEATS, partner_of, seat_after, team_of
from rules.engine.touti.table_rules import ToutiRules

HAND_SIZE = len(DECK) // len(SEATS)

DUTY_MET = {
    Duty.BEAT: Event.BEAT,
    Duty.FOLLOW: Event.FOLLOWED,
    Duty.FOLLOW_TRUMPED: Event.FOLLOWED_TRUMPED,
    Duty.TRUMP: Event.TRUMPED,
    Duty.OVERTRUMP: Event.OVERTRUMPED,
    Duty.UNDERTRUMP: Event.UNDERTRUMPED,
    Duty.FREE: Event.PLAYED_FREELY,
    Duty.DISCARD: Event.DISCARDED,
}


def objection(position: Position, move: Move, rules: ToutiRules) -> Ruling | None:
    if early := unfinished_objection(position, move):
        return early
    seat, card = move.seat, move.args[0]
    if seat != position.turn:
        return Ruling(_out_of_turn(position, rules), seat, str(position.turn))
    hand = position.hand(seat)
    if card not in hand and (UNKNOWN not in hand or card in position.placed_elsewhere(seat)):
        return Ruling(Refusal.NOT_HELD, seat, cards=(card,))
    duty, allowed = playable((*without(hand, card), card), position.trick, position.trump, rules)
    trick = position.open_trick
    if trick is None or card in allowed:
        return None
    about = _about(Refusal.MUST_FOLLOW, trick, position.trump, move)
    return replace(about, clause=_duty_broken(duty, about, position.trump, rules), instead=allowed)


def doubt(position: Position, move: Move, rules: ToutiRules) -> Needs | None:
    if UNKNOWN not in without(position.hand(move.seat), move.args[0]):
        return None
    placed = position.placed_elsewhere(move.seat)
    unseen = tuple(card for card in DECK if card not in placed)
    barring = ruled_out_by(move.args[0], position.trick, position.trump, unseen, rules)
    return Needs(Fact.HELD, move.seat, barring) if barring else None


def play(position: Position, move: Move, rules: ToutiRules) -> Accepted[Position]:
    seat, card = move.seat, move.args[0]
    after = laid(position, move)
    if trick := position.open_trick:
        duty = playable((card,), trick.cards, position.trump, rules).duty
        played = _about(DUTY_MET[duty], trick, position.trump, move)
    else:
        played = Ruling(_lead(position, rules)[0], seat, cards=(card,))
    if len(after.trick) < len(SEATS):
        return Accepted(after, (played,))
    return _close(after, Trick(seat_after(seat), after.trick)).after(played)


def laid(position: Position, move: Move) -> Position:
    """With the card on the table, lawfully or not, and the trick not yet gathered."""
    hands = position.hands_with(move.seat, without(position.hand(move.seat), move.args[0]))
    return replace(position, hands=hands, trick=position.trick + move.args, turn=seat_after(move.seat))


def _is_first_trick(position: Position) -> bool:
    return not position.tricks and (bool(position.auction) or len(position.hands[0]) == HAND_SIZE)


def _lead(position: Position, rules: ToutiRules) -> tuple[Event, Refusal]:
    """Why the player on turn leads, and why nobody else does."""
    if not _is_first_trick(position):
        return Event.LED, Refusal.NOT_LEADER
    if not rules.declarer_leads:
        return Event.LED_FIRST, Refusal.NOT_FIRST_LEADER
    if position.contract and position.contract.seat != position.turn:  # A described table: its word is taken.
        return Event.LED, Refusal.PLAY_OUT_OF_TURN
    return Event.LED_BY_DECLARER, Refusal.DECLARER_LEADS


def _out_of_turn(position: Position, rules: ToutiRules) -> Refusal:
    return Refusal.PLAY_OUT_OF_TURN if position.trick else _lead(position, rules)[1]


def _about(clause: Event | Refusal, trick: Trick, trump: str, move: Move) -> Ruling:
    best, led = winning_card(trick.cards, trump), suit_of(trick.cards[0])
    return Ruling(clause, move.seat, trick.winner(trump), cards=move.args, against=best, suit=led)


def _duty_broken(duty: Duty, about: Ruling, trump: str, rules: ToutiRules) -> Refusal:
    suit = suit_of(about.cards[0])
    partner_is_winning = about.other == partner_of(about.seat)
    if duty is Duty.UNDERTRUMP:
        return Refusal.MUST_TRUMP_LOW
    if duty is Duty.OVERTRUMP and (suit == trump or rules.free_undertrump):
        return Refusal.MUST_OVERTRUMP_PARTNER if partner_is_winning else Refusal.MUST_OVERTRUMP
    if duty in (Duty.TRUMP, Duty.OVERTRUMP):
        return Refusal.MUST_TRUMP_PARTNER if partner_is_winning else Refusal.MUST_TRUMP
    if suit != about.suit:
        return Refusal.MUST_FOLLOW
    if partner_is_winning:
        return Refusal.MUST_BEAT_PARTNER
    return Refusal.MUST_BEAT_IN_TRUMPS if suit == trump else Refusal.MUST_BEAT


def _close(position: Position, trick: Trick) -> Accepted[Position]:
    best, winner = winning_card(trick.cards, position.trump), trick.winner(position.trump)
    team, gain, is_last = team_of(winner), points_in(trick.cards), not position.hand(winner)
    won = Event.TRICK_WON_BY_TRUMP if suit_of(best) == position.trump else Event.TRICK_WON
    events = [Ruling(won, winner, cards=(best,), suit=suit_of(best))]
    if scoring := tuple(card for card in trick.cards if POINTS[card]):
        events.append(Ruling(Event.TRICK_COUNTED, winner, team, cards=scoring, number=gain))
    if is_last:
        gain += LAST_TRICK
        events.append(Ruling(Event.LAST_TRICK, winner, team, number=LAST_TRICK))
    after = replace(
        position,
        trick=(),
        tricks=(*position.tricks, trick),
        points=position.points_plus(team, gain),
        turn=None if is_last else winner,
    )
    if is_last and after.contract:
        events.append(settle(after.contract, after.points_of(after.contract.team)))
    return Accepted(after, tuple(events))
