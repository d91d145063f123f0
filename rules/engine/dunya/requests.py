"""A request's life: aimed, then accepted, denied or sent back."""

from dataclasses import replace

from rules.engine.dunya import ending
from rules.engine.dunya.cards import AIMED_AT_NEXT, DENY, DRAWS, GIFT, GIVE_PILE, HIT_OR_MISS, STOP
from rules.engine.dunya.clauses import Event
from rules.engine.dunya.position import ExtraPlay, Pick, Position, Request, Zone
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.dunya.turns import shed
from rules.engine.game import without
from rules.engine.move import Move
from rules.engine.ruling import Accepted, Ruling


def aim(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    seat, target = move.seat, move.args[0]
    if not move.args[1:]:
        request = Request(GIVE_PILE, seat, target)
        return Accepted(position.awaiting(target, request), (Ruling(Event.PILE_AIMED, seat, target),))
    giver, request = position.player(seat), Request(GIFT, seat, target, move.args[1])
    after = position.with_player(giver.holding(Zone.HAND, without(giver.hand, request.gift)))
    return Accepted(after.awaiting(target, request), (Ruling(Event.GIFT_AIMED, seat, target),))


def respond(position: Position, request: Request, move: Move, rules: DunyaRules) -> Accepted[Position]:
    if move.verb == "accept":
        return _accept(position, request, move.seat)
    seat = move.seat
    after = shed(position, move).with_pile(position.pile + move.args)
    event = _answer_event(request, move, rules)
    answered = Ruling(event, seat, request.opposite(seat), cards=move.args, against=request.card)
    if ending.is_out(after, seat):
        return ending.win(after, seat, last_card=move.args[0]).after(answered)
    if event in (Event.PILE_REFLECTED, Event.SENT_BACK):
        return Accepted(after.awaiting(request.opposite(seat), request), (answered,))
    return _cancel(after, request, seat).after(answered)


def _answer_event(request: Request, move: Move, rules: DunyaRules) -> Event:
    if move.args[0] == DENY:
        return Event.DENIED if move.seat == request.target else Event.DENIED_REFLECTED
    if request.card == GIVE_PILE:
        return Event.PILE_REFLECTED
    return Event.REFLECT_CANCELLED if rules.reflect_cancels else Event.SENT_BACK


def _cancel(position: Position, request: Request, seat: str) -> Accepted[Position]:
    if request.card not in AIMED_AT_NEXT:
        returned = ending.return_gift(position)
        resumed = Ruling(Event.TURN_UNMOVED, position.seat_after(request.by))
        return Accepted(returned.position.turn_after(request.by), (*returned.events, resumed))
    extra = _extra_play(position, request)
    if seat == request.target:
        return extra
    return extra.after(Ruling(Event.FIRST_AIMED_PLAYS, request.target, request.by))


def _extra_play(position: Position, request: Request) -> Accepted[Position]:
    event = Event.EXTRA_PLAY if request.card in DRAWS else Event.EXTRA_PLAY_AFTER_DENIAL
    return Accepted(position.awaiting(request.target, ExtraPlay()), (Ruling(event, request.target),))


def _accept(position: Position, request: Request, seat: str) -> Accepted[Position]:
    if request.card == STOP:
        return Accepted(position.turn_after(seat), (Ruling(Event.TURN_MISSED, seat, position.seat_after(seat)),))
    if request.card == HIT_OR_MISS:
        return Accepted(position.awaiting(request.by, Pick()), (Ruling(Event.PICK_ACCEPTED, seat, request.by),))
    if request.card == GIVE_PILE:
        return _accept_pile(position, request, seat)
    if request.card == GIFT:
        return _accept_gift(position, request, seat)
    return _draw(position, request, seat)


def _draw(position: Position, request: Request, seat: str) -> Accepted[Position]:
    asked = DRAWS[request.card]
    drawn = position.stock[:asked]
    after = replace(position.giving(seat, drawn), stock=position.stock[asked:])
    drew = Ruling(Event.DREW if len(drawn) == asked else Event.DREW_SHORT, seat, number=len(drawn), bound=asked)
    if seat == request.target:
        return Accepted(after.awaiting(seat), (drew,))
    return _extra_play(after, request).after(drew)


def _accept_pile(position: Position, request: Request, seat: str) -> Accepted[Position]:
    after = position.pile_taken_by(seat).turn_after(request.by)
    given = Ruling(Event.PILE_GIVEN, seat, number=len(position.pile))
    if after.turn != seat:
        return Accepted(after, (given,))
    return Accepted(after.turn_after(seat), (given, Ruling(Event.PILE_TAKER_SKIPPED, seat, after.seat_after(seat))))


def _accept_gift(position: Position, request: Request, seat: str) -> Accepted[Position]:
    after = position.giving(seat, (request.gift,)).turn_after(request.by)
    if seat == request.by:
        return Accepted(after, (Ruling(Event.GIFT_RETURNED, seat),))
    taken = Ruling(Event.GIFT_TAKEN, seat, request.by)
    return ending.win(after, request.by).after(taken) if ending.is_out(after, request.by) else Accepted(after, (taken,))
