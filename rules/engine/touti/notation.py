"""Touti's moves and positions as JSON."""

from dataclasses import replace
from typing import Any

from rules.engine.game import UNKNOWN
from rules.engine.grammar import Grammar, Verb, integer, one_of
from rules.engine.notation import Fault, Field
from rules.engine.touti import consistency
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.position import Contract, Ghna, Position, Trick
from rules.engine.touti.seats import SEATS, TEAMS
from rules.engine.touti.table_rules import ToutiRules

FIELDS = ("hands", "turn", "dealer", "auction", "contract", "trump", "trick", "tricks", "ghnas", "points")

_seat = one_of(SEATS, Fault.UNKNOWN_SEAT)
_suit = one_of(SUITS, Fault.UNKNOWN_SUIT)
_card = one_of(frozenset(DECK), Fault.UNKNOWN_CARD)

GRAMMAR = Grammar(
    SEATS,
    {
        "bid": Verb((integer,)),
        "pass": Verb(),
        "signal": Verb((one_of(("lass",), Fault.BAD_MOVE),)),
        "trump": Verb((_suit,)),
        "play": Verb((_card,)),
        "ghna": Verb((_suit,)),
    },
)


class _CardReader:
    """Reads the cards of one position, and notices any that comes twice."""

    def __init__(self) -> None:
        self.seen: set[str] = set()

    def read(self, cards: Field, *, partial: bool = False) -> tuple[str, ...]:
        return tuple(UNKNOWN if partial and card.value == UNKNOWN else self._read_one(card) for card in cards)

    def _read_one(self, field: Field) -> str:
        card = _card(field)
        if card in self.seen:
            raise field.error(Fault.CARD_TWICE, card)
        self.seen.add(card)
        return card


def read_position(data: Field, rules: ToutiRules, *, partial: bool) -> Position:
    data.only(FIELDS)
    hands, cards = data["hands"].only(SEATS, Fault.UNKNOWN_SEAT), _CardReader()
    position = Position(
        hands=tuple(cards.read(hands[seat], partial=partial) for seat in SEATS),
        turn=_seat(data["turn"]) if data["turn"] else None,
        dealer=_seat(data["dealer"]) if data["dealer"] else None,
        auction=tuple(map(GRAMMAR.read, data["auction"])),
        contract=_read_contract(data["contract"], rules) if data["contract"] else None,
        trump=_suit(data["trump"]) if data["trump"] else "",
        trick=cards.read(data["trick"]),
        tricks=tuple(
            Trick(_seat(trick.only(("leader", "cards"))["leader"]), cards.read(trick["cards"]))
            for trick in data["tricks"]
        ),
        ghnas=tuple(map(_read_ghna, data["ghnas"])),
    )
    if data["points"]:
        points = data["points"].only(TEAMS)
        position = replace(position, points=tuple(points[team].whole_number() if points[team] else 0 for team in TEAMS))
    return consistency.checked(position, data, rules, partial=partial)


def _read_contract(data: Field, rules: ToutiRules) -> Contract:
    contract = Contract(_seat(data.only(("seat", "bid"))["seat"]), data["bid"].whole_number())
    if contract.bid not in rules.bids:
        raise data["bid"].error(Fault.NOT_A_BID, contract.bid)
    return contract


def _read_ghna(data: Field) -> Ghna:
    data.only(("seat", "suit", "after"))
    return Ghna(_seat(data["seat"]), _suit(data["suit"]), data["after"].whole_number())


def write_position(position: Position) -> dict[str, Any]:
    contract = position.contract
    where_present = {
        "dealer": position.dealer,
        "auction": [str(call) for call in position.auction],
        "contract": contract and {"seat": contract.seat, "bid": contract.bid},
        "trump": position.trump,
        "trick": list(position.trick),
        "tricks": [{"leader": trick.leader, "cards": list(trick.cards)} for trick in position.tricks],
        "ghnas": [{"seat": ghna.seat, "suit": ghna.suit, "after": ghna.after} for ghna in position.ghnas],
    }
    return {
        "hands": {seat: list(position.hand(seat)) for seat in SEATS},
        "turn": position.turn,
        "points": {team: position.points_of(team) for team in TEAMS},
        **{name: value for name, value in where_present.items() if value},
    }
