"""What a question says, before and after it is answered."""

from random import Random

import pytest
from django.utils import translation

from quiz.puzzles import Attempt, Mode, present
from quiz.puzzles.generator import askable_rules, for_rule
from rules.engine import GAMES
from tests.support.questions import dunya, touti


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def reviewed(question, *answer):
    return present(question, Attempt.final(answer), mode=Mode.REVIEW)


def sentences(view):
    return " ".join(reason.remark or reason.ruling.sentence for reason in view.reasons + view.working)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(("language", "tap"), [("en", "tap"), ("ar", "اضغط")])
def test_paper_never_says_tap(game, language, tap):
    rng = Random(0)
    questions = [for_rule(game, rule, rng) for rule in askable_rules(game) for _ in range(3)]
    with translation.override(language):
        assert any(tap in present(each, mode=Mode.TEST).prompt.lower() for each in questions)
        assert not any(tap in present(each, mode=Mode.WORKSHEET).prompt.lower() for each in questions)


def test_a_replay_says_why_the_offender_is_one_when_another_seat_was_blamed():
    hands = {"N": "5c 2b", "E": "4e 6c", "S": "2c 4b", "W": "4c 5b"}
    then = ["N play 5c", "E play 4e", "S play 2c", "W play 4c"]
    view = reviewed(touti(hands, kind="offender", open=True, then=then), "W")
    assert view.right_answer == "East"
    assert "the 6 of cups" in sentences(view)


def test_the_seat_that_was_tapped_is_the_one_told_to_wait():
    question = touti({"S": "2b 4b"}, kind="turn")
    assert sentences(present(question, Attempt(("W",), submitted=True))).startswith("West must wait")


def test_the_right_cards_are_listed_in_order():
    question = dunya({"A": "13 7 2 14 4", "B": "?"}, "4", kind="playable")
    assert reviewed(question, "A play 2").right_answer == "4, 7, 13, and 14"
