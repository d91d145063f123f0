"""The moves of a turn: playing, turning a card over, taking the pile, declining."""

from dataclasses import replace

from rules.engine.dunya import ending, luck
from rules.engine.dunya.cards import GIVE_PILE, is_luck
from rules.engine.dunya.clauses import Event
from rules.engine.dunya.objections import objection
from rules.engine.dunya.pile import known_requirement, requirement
from rules.engine.dunya.position import Position, TablePlay
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.game import UNKNOWN, without
from rules.engine.move import Move
from rules.engine.ruling import Accepted, Fact, MissingFactError, Needs, Ruling


def play(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    return _land(shed(position, move), move.seat, move.args, rules)


def shed(position: Position, move: Move) -> Position:
    """Take the move's cards out of their player's zone."""
    left = position.zone_cards(move.seat)
    for card in move.args:
        left = without(left, card)
    return _leaving(position, move.seat, left)


def flip(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    card, after = _draw_blind(position, move.seat, int(move.args[0]))
    flipped = Ruling(Event.FLIPPED, move.seat, cards=(card,))
    return _try_blind(after, move.seat, card, Event.FLIP_FAILED, rules).after(flipped)


def pick(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    owner = position.seat_after(move.seat)
    card, after = _draw_blind(position, owner, int(move.args[0]))
    picked = Ruling(Event.PICKED, move.seat, owner, cards=(card,))
    return _try_blind(after, owner, card, Event.PICK_FAILED, rules).after(picked)


def take(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    took = Ruling(_why_taken(position, move, rules), move.seat, number=len(position.pile))
    return _start_afresh(position, move.seat).after(took)


def decline(position: Position, move: Move, rules: DunyaRules) -> Accepted[Position]:
    clause = Event.TABLE_PLAY_DECLINED if isinstance(position.pending, TablePlay) else Event.EXTRA_PLAY_DECLINED
    return Accepted(position.turn_after(move.seat), (Ruling(clause, move.seat),))


def _why_taken(position: Position, move: Move, rules: DunyaRules) -> Event:
    zone = position.zone_cards(move.seat)
    if UNKNOWN in zone or requirement(position.pile, rules) is None:
        return Event.TOOK_PILE_REASON_UNSEEN
    if objection(position, move, replace(rules, free_pickup=False)):
        return Event.TOOK_PILE_FREELY
    return Event.TOOK_PILE_OVER_LUCK if any(map(is_luck, zone)) else Event.TOOK_PILE


def _leaving(position: Position, seat: str, left: tuple[str, ...]) -> Position:
    return position.with_player(position.player(seat).holding(position.zone_of(seat), left))


def _draw_blind(position: Position, seat: str, index: int) -> tuple[str, Position]:
    zone = position.zone_cards(seat)
    if zone[index] == UNKNOWN:
        raise MissingFactError(Needs(Fact.CARD, seat, index=index))
    return zone[index], _leaving(position, seat, zone[:index] + zone[index + 1 :])


def _try_blind(position: Position, seat: str, card: str, failure: Event, rules: DunyaRules) -> Accepted[Position]:
    if not is_luck(card) and not (needed := known_requirement(position.pile, rules)).admits(card):
        failed = Ruling(failure, seat, cards=(card,), against=needed.card, number=len(position.pile))
        return _start_afresh(position.with_pile((*position.pile, card)), seat).after(failed)
    return _land(position, seat, (card,), rules)


def _start_afresh(position: Position, taker: str) -> Accepted[Position]:
    after = position.pile_taken_by(taker).turn_after(taker)
    return Accepted(after, (Ruling(Event.FRESH_START, taker, position.seat_after(taker)),))


def _land(position: Position, seat: str, cards: tuple[str, ...], rules: DunyaRules) -> Accepted[Position]:
    """Put down cards that have left their zone, as the seat's play for this turn."""
    card = cards[0]
    after = position if card == GIVE_PILE else position.with_pile(position.pile + cards)
    events = _why_landed(position.pile, seat, cards, rules)
    if ending.is_out(after, seat):
        return ending.win(after, seat, last_card=card).after(*events)
    if is_luck(card):
        return luck.take_effect(after, seat, card, rules).after(*events)
    return Accepted(after.turn_after(seat), events)


def _why_landed(pile: tuple[str, ...], seat: str, cards: tuple[str, ...], rules: DunyaRules) -> tuple[Ruling, ...]:
    if is_luck(cards[0]):
        return (Ruling(Event.LUCK_PLAYED, seat, cards=cards),)
    needed = known_requirement(pile, rules)
    played = Ruling(needed.why_admitted(), seat, cards=cards, against=needed.card)
    return (played, Ruling(Event.PLAYED_TOGETHER, seat, cards=cards)) if cards[1:] else (played,)
