"""Does the referee ever disagree with the engine? An honest visitor consults it in seeded rounds under varied rules.

It is consulted at a share of each round's decisions, to finish in five minutes. `EVERY_DECISION=1` takes about twenty.
"""

import os
import traceback
from collections import Counter

from rules.engine import GAMES
from rules.referee.core.case import ImpossibleError
from tests.support.honest_visitor import referee_round
from tests.support.measure import Figure

ROUNDS = 1000
EVERY = {"touti": 2, "dunya": 6}


def run():
    for game in GAMES.values():
        every, tally = 1 if os.environ.get("EVERY_DECISION") else EVERY[game.id], Counter()
        for seed in range(ROUNDS):
            try:
                tally += referee_round(game, seed, every=every)
            except (AssertionError, ImpossibleError):
                tally["disagreements"] += 1
                traceback.print_exc(limit=0)
        note = ", ".join(f"{tally[name]:,} {name}" for name in ("rounds", "decisions", "verdicts", "questions"))
        yield Figure(f"Referee against the engine, {game}: disagreements", tally["disagreements"], at_most=0, note=note)
