"""Touti in the API: the shape of a position, and the solver's call."""

from typing import Annotated, Any, NotRequired

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Schema
from pydantic import Field, with_config
from typing_extensions import TypedDict

from rules.api import DEFAULT_LANGUAGE, ERRORS, ApiError, Language, StrictSchema
from rules.api.schemas import AS_SENT, ApiPart, one_of, options_schema
from rules.engine.touti import TOUTI, Phase, Position
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS
from rules.engine.touti.table_rules import FINEST_SCALE
from rules.players.touti.solver import MOST_TRICKS, Solver
from rules.web import api_turn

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
    bid: Annotated[int, one_of(*FINEST_SCALE.bids), Field(description="One of the bids that `options` allows.")]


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


PositionAsSent = Annotated[ToutiPosition, AS_SENT]
EXAMPLE = {
    "position": {
        "hands": {"N": ["12c", "2o"], "E": ["3c", "4c"], "S": ["5c", "6e"], "W": ["7c", "1b"]},
        "contract": {"seat": "N", "bid": 90},
        "trump": "o",
        "turn": "N",
    },
    "moves": ["N play 12c", "E play 4c"],
}


router = Router()


OptionsAsSent: Any = Annotated[options_schema(TOUTI) | None, AS_SENT]


class SolveRequest(StrictSchema):
    position: PositionAsSent
    options: OptionsAsSent = None


class Solution(Schema):
    values: dict[str, int] = Field(
        description="For each card that the player on turn can lead, the points that their team takes from here on, "
        "last trick included and ghna left out, when all four see every card and play their best.",
        examples=[{"5c": 17, "10c": 15}],
    )


@router.post(
    "/touti/solve",
    response={200: Solution, **ERRORS},
    operation_id="rules_api_solve_solve",
    summary="Solve an open ending of Touti",
)
def solve(request: HttpRequest, body: SolveRequest, lang: Language = DEFAULT_LANGUAGE) -> Solution:
    """The position is at the start of a trick, with at most eight tricks left."""
    rules = TOUTI.read_options(body.options)
    position = TOUTI.read_position(body.position, options=rules)
    _check_solvable(position)
    with api_turn(request):
        return Solution(values=Solver(position, rules).values())


def _check_solvable(position: Position) -> None:
    if position.phase is Phase.OVER:
        raise ApiError("position.turn", _("The round is over, so there is nothing to solve."))
    if position.phase is not Phase.PLAY:
        raise ApiError("position.trump", _("Trumps have not been named. Send a position at the start of a trick."))
    if position.trick:
        raise ApiError("position.trick", _("A trick is under way. Send a position at the start of a trick."))
    if (tricks := len(position.hands[0])) > MOST_TRICKS:
        message = _("Too many tricks are left (%(tricks)s). The solver's limit is %(limit)s.")
        raise ApiError("position.hands", message % {"tricks": tricks, "limit": MOST_TRICKS})


API = ApiPart(PositionAsSent, ToutiResult, EXAMPLE, router)
