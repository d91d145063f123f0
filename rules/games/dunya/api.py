from typing import Annotated, NotRequired

from pydantic import Field, with_config
from typing_extensions import TypedDict

from rules.api.schemas import AS_SENT, ApiPart, one_of
from rules.engine.dunya.cards import CARDS
from rules.engine.dunya.notation import FEWEST_PLAYERS
from rules.engine.dunya.position import SEATS

Card = Annotated[str, one_of(*CARDS)]
Seat = Annotated[str, one_of(*SEATS)]


class Player(TypedDict, total=False):
    hand: list[Card]
    up: list[Card]
    down: list[Card]


@with_config(extra="allow")
class DunyaPosition(TypedDict):
    """The start of an ordinary turn. A position from the referee may have further fields. Send them back unchanged."""

    players: Annotated[dict[Seat, Player], Field(min_length=FEWEST_PLAYERS, max_length=len(SEATS))]
    pile: NotRequired[Annotated[list[Card], Field(description="Bottom first.")]]
    stock: NotRequired[Annotated[list[Card], Field(description="Top first.")]]
    turn: Seat | None


class DunyaResult(TypedDict):
    winner: Seat
    score: dict[Seat, int]


Position = Annotated[DunyaPosition, AS_SENT]
EXAMPLE = {
    "position": {"players": {"A": {"hand": ["4", "9"]}, "B": {"hand": ["deny"]}}, "pile": ["3", "7"], "turn": "A"},
    "moves": ["A play 4"],
}
API = ApiPart(Position, DunyaResult, EXAMPLE)
