"""Refereeing a whole round of Touti through the API, beside the engine alone."""

import json
from random import Random

from django.test import Client

from rules.engine import GAMES, Scenario
from tests.support.measure import Figure, percentile, timings

ROUNDS = 200
TOUTI = GAMES["touti"]


def whole_round(rng):
    """A deal, its auction and all forty cards."""
    while True:
        start = position = TOUTI.deal(rng, 4, "W")
        moves = []
        while legal := TOUTI.legal(position):
            moves.append(rng.choice(legal))
            position = TOUTI.apply(position, moves[-1]).position
        if sum(move.verb == "play" for move in moves) == len(TOUTI.cards):
            return Scenario(TOUTI, start, tuple(moves))


def run():
    rng, client = Random(1), Client()
    rounds = [whole_round(rng) for _ in range(ROUNDS)]
    bodies = [json.dumps(each.write()) for each in rounds]
    engine = timings(Scenario.replay, rounds)
    for language in ("ar", "en"):

        def referee(body, path=f"/api/v1/touti/referee?lang={language}"):
            assert client.post(path, body, content_type="application/json").status_code == 200

        referee(bodies[0])
        taken = timings(referee, bodies)
        for rank in (50, 95):
            yield Figure(
                f"referee a 40-card round ({language}), p{rank}",
                percentile(taken, rank),
                "ms",
                at_most=10,
                baseline=percentile(engine, rank),
                note="baseline: the engine alone",
            )
