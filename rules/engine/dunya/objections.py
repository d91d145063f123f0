"""Why a move may not be made, for each thing that the seat on turn can be in the middle of."""

from rules.engine.dunya.cards import (
    ANSWERS,
    DRAWS,
    GIFT,
    GIVE_PILE,
    HIT_OR_MISS,
    LUCK,
    NUMBERS,
    REFLECT,
    REFLECTABLE,
    STOP,
    is_luck,
    is_number,
)
from rules.engine.dunya.clauses import Refusal
from rules.engine.dunya.pile import known_requirement
from rules.engine.dunya.position import Aim, ExtraPlay, Pick, Position, Request, TablePlay, Zone
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.game import UNKNOWN
from rules.engine.move import Move
from rules.engine.ruling import Fact, Needs, Ruling

ANSWER_FIRST = dict.fromkeys(DRAWS, Refusal.DRAW_FIRST) | {
    STOP: Refusal.STOP_FIRST,
    HIT_OR_MISS: Refusal.HIT_OR_MISS_FIRST,
    GIVE_PILE: Refusal.GIVE_PILE_FIRST,
    GIFT: Refusal.GIFT_FIRST,
}


def objection(position: Position, move: Move, rules: DunyaRules) -> Ruling | None:
    if position.turn is None:
        return Ruling(Refusal.ROUND_OVER, move.seat)
    if move.seat not in position.seats:
        return Ruling(Refusal.NOT_AT_TABLE, move.seat, move.seat)
    if move.seat != position.turn:
        return Ruling(Refusal.OUT_OF_TURN, move.seat, position.turn)
    match position.pending:
        case Request() as request:
            return _facing_request(position, request, move)
        case Aim(card):
            return _aiming(position, card, move)
        case Pick():
            return _picking(position, move)
        case TablePlay():
            return _playing_table_card(position, move, rules)
        case _:
            return _taking_turn(position, move, rules)


def doubt(position: Position, move: Move, rules: DunyaRules) -> Needs | None:
    """Only taking the pile depends on what else a player holds."""
    if move.verb != "take" or rules.free_pickup or UNKNOWN not in position.zone_cards(move.seat):
        return None
    barring = known_requirement(position.pile, rules).playable(NUMBERS)
    return Needs(Fact.HELD, move.seat, barring + LUCK if rules.luck_compulsory else barring)


def _taking_turn(position: Position, move: Move, rules: DunyaRules) -> Ruling | None:
    is_extra = isinstance(position.pending, ExtraPlay)
    match move.verb:
        case "play":
            return _playing(position, move, rules)
        case "flip":
            return _flipping(position, move)
        case "take":
            return Ruling(Refusal.NO_TAKE_ON_EXTRA_PLAY, move.seat) if is_extra else _taking(position, move, rules)
        case "pass":
            return None if is_extra else Ruling(Refusal.NOTHING_TO_DECLINE, move.seat)
        case _:
            return Ruling(Refusal.NO_REQUEST, move.seat)


def _playing(position: Position, move: Move, rules: DunyaRules) -> Ruling | None:
    if position.zone_of(move.seat) is Zone.DOWN:
        return Ruling(Refusal.FACE_DOWN_UNSEEN, move.seat)
    if barred := _offering(position, move):
        return barred
    if is_luck(move.args[0]):
        return None
    needed = known_requirement(position.pile, rules)
    if needed.admits(move.args[0]):
        return None
    instead = needed.playable(position.zone_cards(move.seat))
    return Ruling(needed.why_barred(move.args), move.seat, cards=move.args, against=needed.card, instead=instead)


def _offering(position: Position, move: Move) -> Ruling | None:
    """Whether these cards can leave the player's zone together, whatever the pile asks."""
    seat, cards, card = move.seat, move.args, move.args[0]
    if len(cards) > 1 and any(map(is_luck, set(cards))):
        return Ruling(Refusal.LUCK_TOGETHER, seat, cards=cards)
    if len(set(cards)) > 1:
        return Ruling(Refusal.MIXED_CARDS, seat, cards=cards)
    zone = position.zone_cards(seat)
    lacking = len(cards) - zone.count(card) - zone.count(UNKNOWN)
    if lacking <= 0:
        return None
    if position.zone_of(seat) is Zone.HAND and position.player(seat).up.count(card) >= lacking:
        return Ruling(Refusal.TWO_ZONES if card in zone else Refusal.WRONG_ZONE, seat, cards=cards)
    return Ruling(Refusal.NOT_HELD, seat, cards=cards)


def _flipping(position: Position, move: Move) -> Ruling | None:
    if position.zone_of(move.seat) is not Zone.DOWN:
        return Ruling(Refusal.FLIP_TOO_SOON, move.seat)
    size = len(position.zone_cards(move.seat))
    return None if int(move.args[0]) in range(size) else Ruling(Refusal.NO_SUCH_FACE_DOWN, move.seat, number=size)


def _taking(position: Position, move: Move, rules: DunyaRules) -> Ruling | None:
    seat = move.seat
    if not position.pile:
        return Ruling(Refusal.EMPTY_PILE, seat)
    if rules.free_pickup:
        return None
    if position.zone_of(seat) is Zone.DOWN:
        return Ruling(Refusal.MUST_FLIP, seat)
    if numbers := _playable_numbers(position, seat, rules):
        return Ruling(Refusal.MUST_PLAY, seat, instead=numbers)
    luck = tuple(dict.fromkeys(filter(is_luck, position.zone_cards(seat))))
    return Ruling(Refusal.MUST_PLAY_LUCK, seat, instead=luck) if luck and rules.luck_compulsory else None


def _playable_numbers(position: Position, seat: str, rules: DunyaRules) -> tuple[str, ...]:
    numbers = tuple(filter(is_number, position.zone_cards(seat)))
    return known_requirement(position.pile, rules).playable(numbers) if numbers else ()


def _playing_table_card(position: Position, move: Move, rules: DunyaRules) -> Ruling | None:
    seat = move.seat
    if move.verb == "pass":
        return None
    if position.zone_of(seat) is Zone.DOWN:
        return _flipping(position, move) if move.verb == "flip" else Ruling(Refusal.TABLE_PLAY_FACE_DOWN, seat)
    if move.verb != "play" or {move.args[0], UNKNOWN}.isdisjoint(position.zone_cards(seat)):
        return Ruling(Refusal.TABLE_PLAY_FACE_UP, seat)
    if len(move.args) > 1:
        return Ruling(Refusal.TABLE_PLAY_SINGLE, seat, cards=move.args)
    return _playing(position, move, rules)


def _facing_request(position: Position, request: Request, move: Move) -> Ruling | None:
    if move.verb == "accept":
        return None
    if clause := _not_an_answer(position, request, move):
        return Ruling(clause, move.seat, cards=move.played, against=request.card)
    if not position.zone_cards(move.seat):
        return Ruling(Refusal.GIFT_STILL_IN_HAND, move.seat)
    return _offering(position, move)


def _not_an_answer(position: Position, request: Request, move: Move) -> Refusal | None:
    card = move.args[0] if move.verb == "play" else UNKNOWN
    if card == REFLECT and request.card not in REFLECTABLE:
        return Refusal.NOT_REFLECTABLE
    if card in ANSWERS:
        return Refusal.ANSWER_FACE_DOWN if position.zone_of(move.seat) is Zone.DOWN else None
    if request.card in DRAWS and is_luck(card):
        return Refusal.NO_STACKING if card in DRAWS else Refusal.NOT_AN_ANSWER
    return ANSWER_FIRST[request.card]


def _aiming(position: Position, card: str, move: Move) -> Ruling | None:
    seat, is_gift = move.seat, card == GIFT
    if move.verb != "target" or bool(move.args[1:]) != is_gift:
        return Ruling(Refusal.NAME_GIFT if is_gift else Refusal.NAME_PILE_TAKER, seat)
    if move.args[0] == seat:
        return Ruling(Refusal.GIFT_TO_SELF if is_gift else Refusal.PILE_TO_SELF, seat)
    if move.args[0] not in position.seats:
        return Ruling(Refusal.NOT_AT_TABLE, seat, move.args[0])
    if is_gift and {move.args[1], UNKNOWN}.isdisjoint(position.player(seat).hand):
        return Ruling(Refusal.GIFT_NOT_IN_HAND, seat, cards=move.args[1:])
    return None


def _picking(position: Position, move: Move) -> Ruling | None:
    owner = position.seat_after(move.seat)
    if move.verb != "pick":
        return Ruling(Refusal.PICK_FIRST, move.seat, owner)
    size = len(position.zone_cards(owner))
    return None if int(move.args[0]) in range(size) else Ruling(Refusal.NO_SUCH_PICK, move.seat, owner, number=size)
