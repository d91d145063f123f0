"""The end of a round, and the count."""

from collections.abc import Mapping, Sequence

from rules.engine.dunya.cards import count, is_luck
from rules.engine.dunya.clauses import Event
from rules.engine.dunya.position import Position
from rules.engine.game import UNKNOWN, Result, sides_with
from rules.engine.ruling import Accepted, Ruling

STALEMATE_REPEATS = 3
MOST_OUT = 1
"""The round ends the moment that someone has no cards. In a stalemate nobody goes out."""


def is_out(position: Position, seat: str) -> bool:
    return not position.player(seat).cards and not position.gift_in_transit(seat)


def return_gift(position: Position) -> Accepted[Position]:
    request = position.request
    if request is None or not request.gift:
        return Accepted(position, ())
    return Accepted(position.giving(request.by, (request.gift,)), (Ruling(Event.GIFT_RETURNED, request.by),))


def win(position: Position, seat: str, last_card: str = UNKNOWN) -> Accepted[Position]:
    events = [Ruling(Event.ROUND_WON, seat)]
    if is_luck(last_card):
        events.append(Ruling(Event.LAST_CARD_WITHOUT_EFFECT, seat, cards=(last_card,)))
    return _count_up(position).after(*events)


def stalemate(history: Sequence[Position]) -> Accepted[Position] | None:
    now = history[-1]
    if now.turn is None:
        return None
    same = [then for then in history if then.pile == now.pile and _table(then) == _table(now)]
    return _count_up(now).after(Ruling(Event.STALEMATE)) if len(same) >= STALEMATE_REPEATS else None


def result(position: Position) -> Result | None:
    """None while the round goes on, and while a card that would be counted is unknown."""
    if position.turn is not None or any(UNKNOWN in player.cards for player in position.players):
        return None
    return round_result({player.seat: count(player.cards) for player in position.players})


def round_result(counts: Mapping[str, int]) -> Result:
    return Result(counts, winners=lowest(counts), losers=sides_with(max(counts.values()), counts))


def gone_out(counts: Mapping[str, int]) -> tuple[str, ...]:
    """Every card counts for something, so these have none. A round with nobody here ended in a stalemate."""
    return sides_with(count(()), counts)


def lowest(counts: Mapping[str, int]) -> tuple[str, ...]:
    return sides_with(min(counts.values(), default=0), counts)


def _table(position: Position) -> object:
    """The order in which a hand is held makes no new table."""
    players = [(sorted(player.hand), sorted(player.up), player.down) for player in position.players]
    return position.turn, position.pending, position.stock, players


def _count_up(position: Position) -> Accepted[Position]:
    returned = return_gift(position)
    counts = (
        Ruling(Event.COUNTED, player.seat, number=count(player.cards))
        for player in returned.position.players
        if player.cards and UNKNOWN not in player.cards
    )
    return Accepted(returned.position.awaiting(None), (*returned.events, *counts))
