"""The progress page and a new answer, for a learner with 100 answers and for one with 10,000."""

from datetime import timedelta
from random import Random
from statistics import median

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from quiz.models import Answer
from quiz.progress.learners import changing
from quiz.progress.memory import remember
from quiz.progress.overview import tracked_rules
from rules.engine import GAMES
from tests.support.learners import Visitor
from tests.support.measure import Figure, timings

REPEATS = 40
RULES = [(game.id, rule) for game in GAMES.values() for rule in tracked_rules(game)]


def give_answers(request, count):
    rng, now = Random(count), timezone.now()
    with changing(request) as learner:
        answers = [
            Answer(
                learner=learner,
                game=game,
                key=str(place),
                rules=[rule],
                right=rng.random() < 0.8,
                given=now - timedelta(minutes=30 * (count - place)),
            )
            for place, (game, rule) in enumerate(rng.choices(RULES, k=count))
        ]
        remember(Answer.objects.bulk_create(answers))


def open_page(visitor):
    assert visitor.get("/ar/progress/").status_code == 200


def queries(visitor):
    with CaptureQueriesContext(connection) as made:
        open_page(visitor)
    return len(made)


def run():
    beginner, veteran = Visitor(), Visitor()
    beginner.calls(give_answers, 100)
    veteran.calls(give_answers, 10_000)
    few, many = queries(beginner), queries(veteran)
    yield Figure("Progress page, 10,000 answers: queries", many, at_most=few, baseline=few, note="against 100")
    for name, call in (("Progress page", open_page), ("Recording an answer", lambda each: each.answers("beat", True))):
        taken = timings(call, [beginner, veteran] * REPEATS)  # in turns, so that other load falls on both alike
        few, many = median(taken[::2]), median(taken[1::2])
        note = "against 100 answers"
        yield Figure(f"{name}, 10,000 answers: median", many, "ms", at_most=round(2 * few, 1), baseline=few, note=note)
