"""The player with one habit."""

from random import Random

from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import VALUES
from rules.engine.dunya.position import Position
from rules.engine.table_rules import Options
from rules.players.decision import Decision


def shed_lowest(view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
    """Every copy of the lowest playable number; failing that any card, an answer too, before it takes or accepts."""
    if view.turn != seat:
        return None
    legal = DUNYA.legal(view, options)
    plays = [move for move in legal if move.verb in ("play", "flip")]
    if numbers := [move for move in plays if move.verb == "play" and move.args[0] in VALUES]:
        return Decision(min(numbers, key=lambda move: (VALUES[move.args[0]], -len(move.args))))
    return Decision(rng.choice(plays or legal))
