"""Marking an answer, and making a puzzle."""

from random import Random

from django.test import Client

from quiz.puzzles import curated
from quiz.puzzles.generator import generate, themes
from quiz.puzzles.links import url_of
from quiz.puzzles.recipes import LEVELS
from rules.engine import GAMES
from tests.support.measure import Figure, percentile, timings

A_THEME = 150
MARKED_A_THEME = 6
ON_RULE_PAGE = {"HX-Target": "rule-puzzle"}


def run():
    rng, made, slowest = Random(0), [], {}
    for game in GAMES.values():
        for theme in themes(game):
            levels = LEVELS * (A_THEME // len(LEVELS))
            taken = timings(lambda level, game=game, theme=theme: generate(game, theme, level, rng), levels)
            slowest[f"{game} {theme}"] = percentile(taken, 95)
            made += taken
    worst = max(slowest, key=slowest.get)
    yield Figure(
        "Making a puzzle, 95th percentile", percentile(made, 95), "ms", at_most=20, note=f"{len(made)} puzzles"
    )
    yield Figure("Making a puzzle of the slowest theme, 95th percentile", slowest[worst], "ms", at_most=20, note=worst)
    yield from _marking(rng)


def _marking(rng):
    questions = [puzzle.question for game in GAMES.values() for puzzle in curated.puzzles(game).values()]
    for game in GAMES.values():
        questions += [
            generate(game, theme, LEVELS[n % 3], rng) for theme in themes(game) for n in range(MARKED_A_THEME)
        ]
    posts = [(url_of(each), {"answer": rng.choice(each.solution.options).value}) for each in questions]
    client = Client(headers={"HX-Request": "true"})

    def answer(post):
        assert b"data-verdict" in client.post(*post).content

    timings(answer, posts[:5])  # templates are compiled on first use
    taken = timings(answer, posts[5:])
    unrecorded = percentile(timings(lambda post: client.get(*post, headers=ON_RULE_PAGE), posts[5:]), 50)
    note = "the whole request; the baseline marks and draws but records nothing"
    yield Figure(
        "Marking a puzzle answer, median", percentile(taken, 50), "ms", at_most=10, baseline=unrecorded, note=note
    )
    yield Figure("Marking a puzzle answer, 95th percentile", percentile(taken, 95), "ms")
