"""Wherever a step prefers one legal move to another, the game's judge prefers the same."""

from dataclasses import replace

import pytest

from rules.engine import GAMES
from rules.engine.touti import TOUTI, Contract
from rules.players.dunya import judge as dunya
from rules.players.touti import judge as touti
from tutorials.courses.course import course

JUDGES = {"touti": touti.judge, "dunya": dunya.judge}
ADVICE = {
    f"{game.id}/{lesson.id}/{number}": step.question
    for game in GAMES.values()
    for lesson in course(game).values()
    for number, step in enumerate(lesson.steps, start=1)
    if step.question.want
}


def tables(question):
    """Advice that names no declarer must hold for both teams."""
    position = question.position
    if question.game is TOUTI and position.trump and not position.contract:
        return [replace(position, contract=Contract(seat, 70)) for seat in "SE"]
    return [position]


@pytest.mark.parametrize("question", ADVICE.values(), ids=ADVICE)
def test_the_moves_marked_right_are_exactly_those_that_the_judge_accepts(question):
    game, seat, options = question.game, question.learner, question.scenario.options
    offered = {option.move for option in question.solution.options}
    for table in tables(question):
        if question.want[0].verb == "ghna":  # It weighs no announcement: the coach makes each at once.
            assert (touti.advise(table, seat, options).move,) == question.want
        else:
            assert set(JUDGES[game.id](table, seat, options).among(offered).accepted) == set(question.want)
