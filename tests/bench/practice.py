"""The server's time for a tap at the practice table, with the others' replies and their frames, and for a review."""

from random import Random

from django.test import Client

from rules.engine.dunya import DUNYA
from rules.players import at_random, play_out
from tests.support.measure import Figure, percentile, timings
from tests.support.practice import HTMX, Learner, stored
from tutorials.models import PracticeGame
from tutorials.practice import coach
from tutorials.practice.playthrough import Playthrough

ROUNDS = 10
REPEATS = 40
SHORT_ROUND, LONG_ROUND = 100, 1600
REVIEW_MS = 2000
DEAL = DUNYA.deal(Random(1), 2, "A")
OPTIONS = frozenset({"free_pickup"})


def time_tap(client, row, **tap):
    def send(data):
        assert client.post(row.get_absolute_url(), data, headers=HTMX).status_code == 200

    return timings(send, [{"counter": row.counter, **tap}])


def times_of_a_round(game, deal, **setup):
    """Each tap of a learner who does what the coach would, and the round's address."""
    learner, taken = Learner.starting(game, "ar", deal=deal, **setup).tap("hint"), []
    while (playthrough := Playthrough(learner.row)).is_playing:
        advice = coach.hint(playthrough)
        taken += time_tap(
            learner.client, playthrough.row, **({"move": str(advice.move)} if advice else {"do": "play-on"})
        )
    return taken, learner.url


def times_after(lengths):
    """For each length, the times of one tap that far into a round of random moves, which seldom ends."""
    rng, seats = Random(1), DUNYA.seats(DEAL)
    steps = list(play_out(DUNYA, DEAL, dict.fromkeys(seats, at_random(DUNYA)), OPTIONS, rng, max(lengths) + 100))
    for length in lengths:
        index = next(index for index in range(length, len(steps)) if str(steps[index].move) == "A take")
        moves = (str(step.move) for step in steps[:index])
        row = stored("dunya", DUNYA.write_position(DEAL), *moves, options=sorted(OPTIONS))
        same_row, client, taken = PracticeGame.objects.filter(pk=row.pk), Client(), []
        before = same_row.values().get()
        for _ in range(REPEATS):
            same_row.update(**before)
            taken += time_tap(client, row, move="A take")
        yield taken


def run():
    for label, game, setup in [
        ("Dunya, 8 players", "dunya", {"opponents": 7}),
        ("Touti, level 1", "touti", {"level": 1}),
        ("Touti, level 2", "touti", {"level": 2}),
    ]:
        first = 1000 * sum(setup.values())
        rounds = [times_of_a_round(game, first + deal, **setup) for deal in range(ROUNDS)]
        taps = [each for taken, _url in rounds for each in taken]
        yield Figure(f"Practice ({label}): a tap, p95", percentile(taps, 95), "ms")
    reviews = timings(Client().get, [url + "review/1/" for _taken, url in rounds])
    yield Figure("Practice: the review's page, p95", percentile(reviews, 95), "ms", at_most=REVIEW_MS)
    early, late = (percentile(taken, 50) for taken in times_after([SHORT_ROUND, LONG_ROUND]))
    name = f"Practice: a tap after {LONG_ROUND} moves, p50"
    yield Figure(name, late, "ms", at_most=2 * early, baseline=early, note=f"against one after {SHORT_ROUND}")
