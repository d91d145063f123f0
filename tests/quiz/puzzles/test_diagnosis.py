"""A wrong answer is told the misconception that yields it, and that rule is the one recorded."""

import os
from random import Random

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from quiz.models import Answer
from quiz.puzzles import Attempt, curated, present
from quiz.puzzles.generator import askable_rules, for_rule, generate, themes
from quiz.puzzles.links import url_of
from quiz.puzzles.recipes import LEVELS
from rules.engine import GAMES
from tests.support.diagnoses import check_diagnosis, verdict_of, wrong_answers
from tests.support.html import parse
from tests.support.questions import dunya, touti

A_LEVEL = int(os.environ.get("PUZZLES_A_LEVEL", "3"))
THEMES = [(game, theme) for game in GAMES.values() for theme in themes(game)]

TRICK = ["N play 12c", "E play 3c", "S play 1e", "W play 7c"]
RUFF = ["N play 12c", "E play 3c", "S play 2o", "W play 7c"]
AUCTION = {"dealer": "W", "trump": None, "turn": None, "contract": None}
LAST = {"N": "1c", "E": "12c", "S": "4c", "W": "5c"}
OPEN = {"N": "12c 4e", "E": "3c 2c", "S": "5c 6e", "W": "7c 7e"}
PAIR = {"hands": {"S": "12o 11o 1c"}, "moves": ["N play 4c", "E play 5c", "S play 1c", "W play 6c"]}
DRAW = {"A": "draw2 4", "B": "deny draw3 9", "C": "? ?"}
OVER = {"A": "5", "B": "stop 7 | 3", "C": "16 | | 2"}
BLAMED = touti(OPEN, kind="offender", open=True, then=["N play 12c", "E play 2c", "S play 5c", "W play 7c"])
BIDS = touti(table=AUCTION, moves=["N bid 90", "E pass"], kind="playable", among=["S bid 90", "S bid 220"])
SIXES = dunya({"A": "4", "B": "?"}, "3 6 6", kind="lowest-number")
DRAWS = ["A play draw2", "B accept", "B play draw3", "C accept"]

MISCONCEPTIONS = [
    (touti({"S": "1e 2e"}, moves=TRICK, kind="winning-card", rule="trump"), "12c", "card-order", "is stronger"),
    (touti({"S": "2o 2e"}, moves=RUFF, kind="winning-card"), "3c", "trump", "2 of coins beats the 3 of cups"),
    (touti({"S": "1e"}, moves=TRICK, kind="trick-points"), "25", "last-trick", "25 counts the cards alone"),
    (touti({"S": "1e"}, moves=TRICK, kind="trick-points"), "41", "card-points", "king of cups at 10 instead of 4"),
    (touti(kind="card-points", cards=["1c", "11o", "7c"]), "19", "card-points", "numbers printed"),
    (BLAMED, "W", "follow-suit", "West broke no rule. West cannot beat"),
    (BLAMED, "nobody", "beat", "the 3 of cups"),
    (BIDS, None, "bid-range", "any that tops 90 will do: 220 is allowed"),
    (touti(table=AUCTION, moves=["N bid 90"], kind="lowest-bid"), "95", "bid-range", "Nobody can bid 95"),
    (touti(table=AUCTION, moves=["N pass", "E bid 70"], kind="turn"), "N", "pass-final", "North"),
    (touti(**PAIR, bid=90, kind="ghna-worth", move="S ghna o"), "0", "ghna-threshold", "from a contract of 90"),
    (touti(**PAIR, bid=90, kind="ghna-worth", move="S ghna o"), "20", "ghna", "40 in trumps"),
    (touti(LAST, points=(65, 40), kind="round-score", last_trick=True), "EW 90", "last-trick", "from 80 to 90"),
    (touti(LAST, points=(65, 40), kind="round-score", last_trick=True), "EW 40", "contract", "only the bid"),
    (touti({"S": "2b 4b"}, table=AUCTION, moves=["N bid 70", "E bid 80", "S pass"], kind="allowed",
           move="S signal lass"),
     "no", "signal", "without an ace"),
    (SIXES, "12", "same-number", "12 is their sum"),
    (SIXES, "7", "equal-or-higher", "an equal number is enough"),
    (dunya({"A": "4", "B": "?"}, "9 stop", kind="lowest-number"), "1", "luck-no-value", "still 9"),
    (dunya({"A": "4", "B": "?"}, "9 six-or-more", kind="lowest-number"), "9", "six-or-more", "lies under"),
    (dunya({"A": "4 9", "B": "?", "C": "?"}, kind="turn", then=["A play 4"]), "C", "turn-order", "after you"),
    (dunya(DRAW, kind="turn", then=["A play draw2", "B accept"]), "C", "draw", "does not use up a turn"),
    (dunya(DRAW, kind="who-draws", then=["A play draw2", "B play deny"]), "A", "deny", "cancels"),
    (dunya(DRAW, kind="cards-drawn", seat="C", then=DRAWS), "5", "no-stacking", "never add up"),
    (dunya(OVER, moves=["A play 5"], kind="count", seat="B", open=True), "10", "scoring", "leaves out the luck cards"),
]  # fmt: skip


def posted(client, question, answer):
    Answer.objects.all().delete()
    page = client.post(url_of(question), {"answer": answer, "check": 1}, headers={"HX-Request": "true"})
    return parse(page), Answer.objects.get().rules


@pytest.mark.django_db
@pytest.mark.parametrize(("question", "answer", "rule", "words"), MISCONCEPTIONS)
def test_a_misconception_is_named_and_recorded(client, question, answer, rule, words):
    with translation.override("en"):
        page, recorded = posted(client, question, [answer] if answer else [])
    sentences, shown = verdict_of(page)
    assert words in sentences
    assert list(shown) == recorded == [rule]


@pytest.mark.parametrize("answer", ["6", "12", "7", "16"])
def test_no_reason_names_a_card_that_is_neither_shown_nor_answered(answer):
    with translation.override("en"):
        view = present(SIXES, Attempt((answer,), submitted=True))
        assert not any("5" in (each.remark or each.ruling.sentence) for each in view.reasons)


def check_all(client, questions):
    """The first wrong answer to each is posted. The rest take the short way, from the marking to its verdict alone."""
    for question in questions:
        for place, answer in enumerate(wrong_answers(question)):
            if place == 0:
                check_diagnosis(question, answer, *posted(client, question, answer))
                continue
            view = present(question, Attempt(tuple(answer), submitted=True))
            reasons = render_to_string("puzzles/question.html#reasons", {"question": view})
            verdict = "right" if view.solved else "wrong"
            check_diagnosis(question, answer, parse(f"<div data-verdict={verdict}>{reasons}</div>"), view.marking.rules)


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "theme"), THEMES, ids=str)
def test_every_wrong_answer_of_a_theme(client, game, theme):
    rng = Random(theme)
    levels = [level for level in LEVELS if any(level in recipe.levels for recipe in themes(game)[theme].recipes)]
    check_all(client, (generate(game, theme, level, rng) for level in levels * A_LEVEL))


@pytest.mark.django_db
@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_wrong_answer_of_the_chosen_puzzles_and_of_a_review_of_each_rule(client, game):
    rng = Random(0)
    check_all(client, (puzzle.question for puzzle in curated.puzzles(game).values()))
    check_all(client, (for_rule(game, rule, rng) for rule in askable_rules(game) for _ in range(A_LEVEL // 3)))


@pytest.mark.django_db
def test_a_hint_says_beforehand_that_it_counts_as_a_miss(client):
    url = "/en/touti/puzzles/set/king-on-the-table/"
    assert "counts as a miss" in parse(client.get(url)).select_one("[name=reveal]").text
    assert "miss" not in parse(client.post(url, {"reveal": 1}, follow=True)).select_one("[name=reveal]").text
    assert not Answer.objects.get().shows_knowledge
