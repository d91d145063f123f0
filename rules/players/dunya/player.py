"""A whole Dunya Dawwara player."""

from random import Random

from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import LUCK_COUNT, VALUES
from rules.engine.dunya.position import Aim, Position
from rules.engine.game import Options
from rules.players.decision import Decision, Reason
from rules.players.dunya.motives import Why

FORCED = {"take": Why.TAKE_FORCED, "pass": Why.DECLINE, "accept": Why.ACCEPT_FORCED, "pick": Why.PICK}


def decide(view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
    if view.turn != seat:
        return None
    legal = DUNYA.legal(view, options)
    if isinstance(view.pending, Aim):
        move = min(
            legal, key=lambda move: (len(view.player(move.args[0]).cards), VALUES.get(move.args[-1], LUCK_COUNT))
        )
        leader = view.player(move.args[0])
        return Decision(move, Reason(Why.AIM_AT_LEADER, move.args[1:], leader.seat, number=len(leader.cards)))
    if flips := [move for move in legal if move.verb == "flip"]:
        return Decision(rng.choice(flips), Reason(Why.FLIP))
    request = view.request
    if plays := [move for move in legal if move.verb == "play"]:
        move = min(plays, key=lambda move: (VALUES.get(move.args[0], LUCK_COUNT), -len(move.args)))
        if request:
            return Decision(move, Reason(Why.ANSWER, move.args, request.opposite(seat), request.card))
        return Decision(move, Reason(Why.SHED_LOWEST if move.args[0] in VALUES else Why.LUCK_FOR_NEED, move.args))
    move = rng.choice(legal)
    return Decision(
        move, Reason(FORCED[move.verb], other=view.seat_after(seat), against=request.card if request else "")
    )
