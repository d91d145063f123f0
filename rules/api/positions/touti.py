from typing import Annotated, NotRequired

from pydantic import Field, with_config
from typing_extensions import TypedDict

from rules.api.positions import AS_SENT, one_of
from rules.engine.touti.auction import BIDS
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS

Card = Annotated[str, one_of(*DECK)]
Seat = Annotated[str, one_of(*SEATS)]
Points = Annotated[int, Field(ge=0)]


class Hands(TypedDict):
    N: list[Card]
    E: list[Card]
    S: list[Card]
    W: list[Card]


class Contract(TypedDict):
    seat: Seat
    bid: Annotated[int, one_of(*BIDS)]


class TeamPoints(TypedDict, total=False):
    NS: Points
    EW: Points


@with_config(extra="allow")
class ToutiPosition(TypedDict):
    """The start of the auction (`hands`, `dealer`) or of a trick (`hands`, `contract`, `trump`, `turn`).

    A position from the referee has further fields. Send them back unchanged.
    """

    hands: Hands
    dealer: NotRequired[Seat]
    contract: NotRequired[Contract]
    trump: NotRequired[Annotated[str, one_of(*SUITS)]]
    turn: NotRequired[Seat | None]
    points: NotRequired[TeamPoints]


class ToutiResult(TypedDict):
    score: TeamPoints


Position = Annotated[ToutiPosition, AS_SENT]
Result = ToutiResult
EXAMPLE = {
    "position": {
        "hands": {"N": ["12c", "2o"], "E": ["3c", "4c"], "S": ["5c", "6e"], "W": ["7c", "1b"]},
        "contract": {"seat": "N", "bid": 90},
        "trump": "o",
        "turn": "N",
    },
    "moves": ["N play 12c", "E play 4c"],
}
