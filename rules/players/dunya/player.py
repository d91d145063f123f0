"""A whole Dunya Dawwara player, and the one with one habit that it is measured against."""

from collections.abc import Sequence
from random import Random

from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import ANSWERS, GIFT, REFLECT, STOP, VALUES
from rules.engine.dunya.position import Aim, Pick, Position, Request
from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.players.decision import Decision, Reason
from rules.players.dunya.motives import Why
from rules.players.dunya.plays import DECLINING, Turn, height, target

HARD_TO_SHED = 9
"""The highest number worth giving away for being alone."""


def decide(view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
    if view.turn != seat:
        return None
    legal = DUNYA.legal(view, options)
    turn, plays = Turn(view, view.player(seat), options), [move for move in legal if move.verb == "play"]
    match view.pending:
        case Request() as request:
            return _respond(turn, request, plays)
        case Aim(card):
            return _aim(turn, card)
        case Pick():
            return Decision(rng.choice(legal), Reason(Why.PICK, other=turn.next.seat))
    if flips := [move for move in legal if move.verb == "flip"]:
        return Decision(rng.choice(flips), Reason(Why.FLIP))
    return _play(turn, plays, may_decline=view.pending is not None)


def _play(turn: Turn, plays: Sequence[Move], *, may_decline: bool) -> Decision:
    seat = turn.me.seat
    take, decline = Move(seat, "take"), Move(seat, "pass")
    if not plays:
        return Decision(decline, Reason(Why.NOTHING_FITS)) if may_decline else Decision(take, Reason(Why.TAKE_FORCED))
    move = max(turn.sensible(plays), key=lambda move: turn.merit(move.args))
    if may_decline and len(move.args) < len(turn.me.cards) and turn.merit(move.args) < DECLINING:
        return Decision(decline, Reason(Why.DECLINE))
    keeps_answer = move.args[0] in ANSWERS and turn.is_stuck and turn.pile_is_worth_having
    if keeps_answer and DUNYA.allows(turn.view, take, turn.options):
        return Decision(take, Reason(Why.TAKE_CHEAPLY, number=len(turn.view.pile)))
    return Decision(move, turn.explain(move.args, plays))


def _respond(turn: Turn, request: Request, answers: Sequence[Move]) -> Decision:
    """An answer is a card shed for nothing, so it is nearly always made."""
    seat = turn.me.seat
    if not answers:
        return Decision(Move(seat, "accept"), Reason(Why.ACCEPT_FORCED, against=request.card))
    answer = max(answers, key=lambda move: move.args[0] == REFLECT)
    if request.card == STOP and turn.is_stuck:
        return Decision(Move(seat, "accept"), Reason(Why.ACCEPT_CHEAPLY, answer.args, against=request.card))
    return Decision(answer, Reason(Why.ANSWER, answer.args, request.opposite(seat), request.card))


def _aim(turn: Turn, card: str) -> Decision:
    rival, hand = target(turn.view, turn.me.seat), turn.me.hand
    alone = [each for each in hand if hand.count(each) == 1 and height(each) <= HARD_TO_SHED]
    gift = (min(alone or hand, key=height),) if card == GIFT else ()
    move = Move(turn.me.seat, "target", (rival.seat, *gift))
    return Decision(move, Reason(Why.AIM_AT_LEADER, gift, rival.seat, number=len(rival.cards)))


def shed_lowest(view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
    """Every copy of the lowest playable number; failing that any card, an answer too, before it takes or accepts."""
    if view.turn != seat:
        return None
    legal = DUNYA.legal(view, options)
    plays = [move for move in legal if move.verb in ("play", "flip")]
    if numbers := [move for move in plays if move.verb == "play" and move.args[0] in VALUES]:
        return Decision(min(numbers, key=lambda move: (VALUES[move.args[0]], -len(move.args))))
    return Decision(rng.choice(plays or legal))
