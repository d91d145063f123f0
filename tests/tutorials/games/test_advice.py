"""A step that asks for the best move says why another legal one is worse."""

import pytest

from quiz.puzzles.common_kinds import NOT_WANTED
from rules.engine import GAMES
from tests.support.html import parse
from tutorials.courses.course import course
from tutorials.walkthroughs.walkthrough import walkthroughs


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_step_has_the_remark_exactly_when_a_legal_move_can_be_marked_wrong(game):
    asked = [(step, step.question) for lesson in course(game).values() for step in lesson.steps]
    asked += [(stop.step, stop.question) for each in walkthroughs(game).values() for stop in each.moments]
    for step, question in asked:
        assert bool(step.otherwise) == bool(question and NOT_WANTED in question.solution.cited), step.say


@pytest.mark.parametrize(
    ("page", "card", "remark", "shown"),
    [
        ("learn/follow/5", "12c", "its points go to your opponents", True),
        ("learn/follow/5", "6b", "its points go to your opponents", False),
        ("walkthroughs/king-over-three/4", "12c", "The king loses to the 3", True),
    ],
)
def test_it_is_shown_for_a_legal_move_and_not_for_an_illegal_one(client, page, card, remark, shown):
    verdict = parse(client.get(f"/en/touti/{page}/", {"answer": f"S play {card}"})).select_one("[data-verdict=wrong]")
    assert (remark in verdict.text) == shown
