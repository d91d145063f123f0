"""Dunya Dawwara's moves and positions as JSON."""

from dataclasses import asdict
from typing import Any

from rules.engine.dunya.cards import AIMED_AT_ANYONE, AIMED_AT_NEXT, CARDS, GIFT, REFLECTABLE, REQUESTS
from rules.engine.dunya.ending import is_out
from rules.engine.dunya.position import SEATS, Aim, ExtraPlay, Pending, Pick, Player, Position, Request, TablePlay, Zone
from rules.engine.game import UNKNOWN
from rules.engine.grammar import Argument, Grammar, Verb, integer, one_of
from rules.engine.notation import Fault, Field

FEWEST_PLAYERS = 2
MOST_CARDS = 2500
"""Some twenty decks. A hand of n equal numbers has n legal moves of up to n cards, so n must be bounded."""

ZONES = tuple(zone.value for zone in Zone)
KINDS: dict[type[Pending], str] = {
    ExtraPlay: "extra-play",
    TablePlay: "table-play",
    Aim: "aim",
    Request: "request",
    Pick: "pick",
}

_seat = one_of(SEATS, Fault.UNKNOWN_SEAT)
_card = one_of(frozenset(CARDS), Fault.UNKNOWN_CARD)
_card_or_unknown = one_of(frozenset((*CARDS, UNKNOWN)), Fault.UNKNOWN_CARD)

GRAMMAR = Grammar(
    SEATS,
    {
        "play": Verb((_card,), repeats=True),
        "flip": Verb((integer,)),
        "take": Verb(),
        "target": Verb((_seat,), optional=(_card,)),
        "accept": Verb(),
        "pick": Verb((integer,)),
        "pass": Verb(),
    },
)


def read_position(data: Field, *, partial: bool) -> Position:
    data.only(("players", "pile", "stock", "turn", "pending", "over"))
    card = _card_or_unknown if partial else _card
    seated = data["players"].only(SEATS, Fault.UNKNOWN_SEAT)
    players = tuple(_read_player(seat, seated[seat], card) for seat in SEATS if seated[seat])
    if len(players) < FEWEST_PLAYERS:
        raise seated.error(Fault.TOO_FEW_PLAYERS, FEWEST_PLAYERS)
    position = Position(players, None, tuple(map(card, data["pile"])), tuple(map(card, data["stock"])))
    if len(position.pile) + len(position.stock) + sum(len(player.cards) for player in players) > MOST_CARDS:
        raise data.error(Fault.TOO_MANY, MOST_CARDS)
    is_over = data["over"].flag()
    if is_over:
        data["over"].must_agree(not (data["turn"] or data["pending"]))
    else:
        turn = data["turn"].one_of(position.seats, Fault.UNKNOWN_SEAT)
        position = position.awaiting(turn, _read_pending(data["pending"], position, turn, card))
    if too_many_out := [seat for seat in position.seats if is_out(position, seat)][is_over:]:
        raise seated[too_many_out[0]].error(Fault.NO_CARDS)
    return position


def _read_player(seat: str, data: Field, card: Argument) -> Player:
    data.only(ZONES)
    return Player(seat, *(tuple(map(card, data[zone])) for zone in ZONES))


def _read_pending(data: Field, position: Position, turn: str, card: Argument) -> Pending | None:
    if not data:
        return None
    kind, player = data["kind"].one_of(KINDS.values(), Fault.INCONSISTENT), position.player(turn)
    if kind == KINDS[Request]:
        return _read_request(data, position, turn, card)
    if kind == KINDS[Aim]:
        aim = Aim(data.only(("kind", "card"))["card"].one_of(AIMED_AT_ANYONE, Fault.INCONSISTENT))
        data.must_agree(bool(player.hand if aim.card == GIFT else position.pile))
        return aim
    data.only(("kind",))
    if kind == KINDS[TablePlay]:
        data.must_agree(bool(player.up or player.down))
        return TablePlay()
    return Pick() if kind == KINDS[Pick] else ExtraPlay()


def _read_request(data: Field, position: Position, turn: str, card: Argument) -> Request:
    data.only(("kind", "card", "by", "target", "gift"))
    request = Request(
        data["card"].one_of(REQUESTS, Fault.INCONSISTENT),
        data["by"].one_of(position.seats, Fault.UNKNOWN_SEAT),
        data["target"].one_of(position.seats, Fault.UNKNOWN_SEAT),
        card(data["gift"]) if data["gift"] else "",
    )
    data["gift"].must_agree(bool(request.gift) == (request.card == GIFT))
    data["target"].must_agree(request.target != request.by)
    data["target"].must_agree(request.card not in AIMED_AT_NEXT or request.target == position.seat_after(request.by))
    data.must_agree(turn == request.target or (turn == request.by and request.card in REFLECTABLE))
    return request


def write_position(position: Position) -> dict[str, Any]:
    data: dict[str, Any] = {
        "players": {
            player.seat: {zone.value: list(player.cards_in(zone)) for zone in Zone} for player in position.players
        },
        "pile": list(position.pile),
        "stock": list(position.stock),
        "turn": position.turn,
    }
    if pending := position.pending:
        data["pending"] = {"kind": KINDS[type(pending)]} | {key: part for key, part in asdict(pending).items() if part}
    if position.turn is None:
        data["over"] = True
    return data
