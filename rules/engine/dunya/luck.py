"""What a luck card does when it is played as a turn."""

from collections.abc import Callable

from rules.engine.dunya import cards
from rules.engine.dunya.clauses import Event
from rules.engine.dunya.pile import lowest_number_depth
from rules.engine.dunya.position import Aim, Position, Request, TablePlay
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.ruling import Accepted, Ruling

AIMED = dict.fromkeys(cards.DRAWS, Event.DRAW_AIMED) | {
    cards.STOP: Event.STOP_AIMED,
    cards.HIT_OR_MISS: Event.HIT_OR_MISS_AIMED,
}
PLAIN = {
    cards.FIVE_OR_LESS: Event.FIVE_OR_LESS_SET,
    cards.SIX_OR_MORE: Event.SIX_OR_MORE_SET,
    cards.REFLECT: Event.REFLECT_WITHOUT_VALUE,
}


def take_effect(position: Position, seat: str, card: str, rules: DunyaRules) -> Accepted[Position]:
    """`position` has the card on the pile already, unless it leaves the game."""
    if card in AIMED:
        target = position.seat_after(seat)
        aimed = Ruling(AIMED[card], seat, target, number=cards.DRAWS.get(card, 0))
        return Accepted(position.awaiting(target, Request(card, seat, target)), (aimed,))
    if card in PLAIN:
        return _pass_turn(position, seat, PLAIN[card])
    return EFFECTS[card](position, seat, rules)


def _pass_turn(position: Position, seat: str, event: Event, against: str = "") -> Accepted[Position]:
    return Accepted(position.turn_after(seat), (Ruling(event, seat, position.seat_after(seat), against=against),))


def _deny(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    beneath = "".join(position.pile[-2:-1])
    if beneath not in cards.LIMITS:
        return _pass_turn(position, seat, Event.DENY_WITHOUT_VALUE)
    event = Event.DENY_LIFTS_LIMIT if rules.deny_lifts_limit else Event.DENY_LEAVES_LIMIT
    return _pass_turn(position, seat, event, beneath)


def _infinity(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    if len(position.pile) == 1:
        return _pass_turn(position, seat, Event.INFINITY_ON_EMPTY)
    return _pass_turn(position, seat, Event.INFINITY_RESETS if rules.infinity_resets else Event.INFINITY_KEEPS)


def _bottom_up(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    pile, depth = position.pile, lowest_number_depth(position.pile)
    if depth is None:
        return _pass_turn(position, seat, Event.NOTHING_TO_LIFT)
    after = position.with_pile((*pile[:depth], *pile[depth + 1 :], pile[depth]))
    return Accepted(after.turn_after(seat), (Ruling(Event.LIFTED, seat, cards=(pile[depth],)),))


def _play_table(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    player = position.player(seat)
    if not (player.up or player.down):
        return _pass_turn(position, seat, Event.NO_TABLE_CARDS)
    return Accepted(position.awaiting(seat, TablePlay()), (Ruling(Event.TABLE_PLAY_OFFERED, seat),))


def _give_pile(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    if not position.pile:
        return _pass_turn(position, seat, Event.GIVE_PILE_ON_EMPTY)
    return Accepted(position.awaiting(seat, Aim(cards.GIVE_PILE)), (Ruling(Event.GIVE_PILE_LEAVES, seat),))


def _gift(position: Position, seat: str, rules: DunyaRules) -> Accepted[Position]:
    if not position.player(seat).hand:
        return _pass_turn(position, seat, Event.GIFT_WITHOUT_HAND)
    return Accepted(position.awaiting(seat, Aim(cards.GIFT)), ())


EFFECTS: dict[str, Callable[[Position, str, DunyaRules], Accepted[Position]]] = {
    cards.DENY: _deny,
    cards.INFINITY: _infinity,
    cards.BOTTOM_UP: _bottom_up,
    cards.PLAY_TABLE: _play_table,
    cards.GIVE_PILE: _give_pile,
    cards.GIFT: _gift,
}
