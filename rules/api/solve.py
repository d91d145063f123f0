"""`POST /api/v1/touti/solve`: what each lead is worth with all four hands open."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Schema
from pydantic import Field

from rules.api import DEFAULT_LANGUAGE, ERRORS, ApiError, Language, StrictSchema
from rules.api.positions import touti
from rules.engine.touti import TOUTI, Phase, Position
from rules.players.touti.solver import MOST_TRICKS, Solver
from rules.web import solver_turn

router = Router()


class SolveRequest(StrictSchema):
    position: touti.Position


class Solution(Schema):
    values: dict[str, int] = Field(
        description="For each card that the player on turn can lead, the points that their team takes from here on, "
        "last trick included and ghna left out, when all four see every card and play their best.",
        examples=[{"5c": 17, "10c": 15}],
    )


@router.post("/touti/solve", response={200: Solution, **ERRORS}, summary="Solve an open ending of Touti")
def solve(request: HttpRequest, body: SolveRequest, lang: Language = DEFAULT_LANGUAGE) -> Solution:
    """The position is at the start of a trick, with at most eight tricks left."""
    position = TOUTI.read_position(body.position)
    _check_solvable(position)
    with solver_turn(request):
        return Solution(values=Solver(position).values())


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
