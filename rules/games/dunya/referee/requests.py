"""A request aimed at the visitor: given outright, or suggested by the top of the pile."""

from dataclasses import replace

from rules.engine import UNKNOWN
from rules.engine.dunya import Position, Request
from rules.engine.dunya.cards import AIMED_AT_ANYONE, DRAWS, GIFT, GIVE_PILE, REFLECT, REQUESTS
from rules.games.dunya.referee.play import DunyaCase
from rules.referee.case import OPEN

AIMED, SENDER = "aimed", "sender"


def seat_before(position: Position, seat: str) -> str:
    return position.seats[position.seats.index(seat) - 1]


def aimed_at(position: Position, seat: str, card: str) -> Request:
    """From the player before: a stand-in, where the card can be aimed at anyone."""
    return Request(card, seat_before(position, seat), seat, UNKNOWN if card == GIFT else "")


def suggested(position: Position, seat: str) -> Request | None:
    """The request that the top of the pile may be making of the seat."""
    pile, returns = position.pile, 0
    while pile[-1:] == (REFLECT,):
        pile, returns = pile[:-1], returns + 1
    card = "".join(pile[-1:])
    if position.pending or card == GIVE_PILE or card not in (DRAWS if returns else REQUESTS):
        return None
    return Request(card, seat, position.seat_after(seat)) if returns % 2 else aimed_at(position, seat, card)


def facing(case: DunyaCase, request: Request | None) -> DunyaCase:
    return _with_sender_open(case.at(replace(case.position, pending=request)).without(AIMED), request)


def with_pile(case: DunyaCase, pile: tuple[str, ...]) -> DunyaCase:
    """Whether a request card is aimed at the visitor, or has been dealt with, is theirs to say."""
    changed = case.at(case.position.with_pile(pile))
    request = suggested(changed.position, case.seat)
    if request == suggested(case.position, case.seat):
        return changed
    return _with_sender_open(changed.with_fact(AIMED, OPEN) if request else changed.without(AIMED), request)


def _with_sender_open(case: DunyaCase, request: Request | None) -> DunyaCase:
    has_choice = request and request.card in AIMED_AT_ANYONE and case.position.seats[2:]
    return case.with_fact(SENDER, OPEN) if has_choice else case.without(SENDER)
