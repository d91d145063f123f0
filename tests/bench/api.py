"""Refereeing a whole round of Touti through the API, beside the engine alone; and the cost of oversized requests."""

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


def oversized():
    """Requests at or far beyond each limit, by name."""
    big_hands = {"players": {"A": {"hand": ["4"] * 1200}, "B": {"hand": ["4"] * 1200}}, "turn": "A"}
    long_round = {"position": big_hands, "moves": ["A play 4", "B play 4"] * 1000}
    for name, body in {
        "2,400 cards and 2,000 moves": json.dumps(long_round),
        "2,400 equal cards": json.dumps({"position": big_hands}),
        "30,000 brackets": "[" * 30_000,
        "a body of 10 MB": " " * 10_000_000,
    }.items():
        yield name, ("POST", "/api/v1/dunya/referee", body, "application/json")
    yield "a query of 500 characters", ("GET", "/api/v1/search?q=" + "qwe rty uiop asdf " * 27)
    for route in ("search/?q={}", "touti/referee/{}/", "touti/puzzles/p/{}/", "touti/score/{}/", "progress/bring/{}/"):
        yield route.format("(60 KB)"), ("GET", "/ar/" + route.format("1A" * 30_000))


def slowest_oversized(client):
    def send(request):
        assert client.generic(*request).status_code < 500

    taken, name = max((min(timings(send, [request] * 2)), name) for name, request in oversized())
    return Figure("the slowest oversized request", taken, "ms", at_most=1000, note=name)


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
    yield slowest_oversized(client)
