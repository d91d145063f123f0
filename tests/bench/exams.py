"""A test's result page, which draws one question, against the same page with all twenty drawn."""

from random import Random

from django.test import Client

from rules.engine import GAMES
from tests.support.exams import finish
from tests.support.measure import Figure, percentile, timings

TESTS = 8
VIEWS = 5
MISSES = 6


def run():
    rng = Random(0)
    for game in GAMES:
        client = Client()
        urls = [
            finish(client, client.post(f"/ar/{game}/test/").url, missing=rng.sample(range(1, 21), MISSES))
            for _ in range(TESTS)
        ]
        whole = [f"{url}?all" for url in urls]
        timings(client.get, whole)  # templates are compiled on first use
        taken, baseline = timings(client.get, urls * VIEWS), timings(client.get, whole)
        for name, rank in (("median", 50), ("95th percentile", 95)):
            yield Figure(
                f"A {game} test's result, {name}",
                percentile(taken, rank),
                "ms",
                at_most=40,
                baseline=percentile(baseline, rank),
                note="CPU, the whole request; the baseline draws every question",
            )
