"""The shapes that answers come in, for the kinds of question to fill."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from quiz.puzzles.question import Question, question_part
from quiz.puzzles.solution import Form, Option, Reason, Solution, Words, require
from rules.engine import Ruling
from rules.wording import wording

NOBODY = "nobody"


def a_number(question: Question, number: int, reasons: Sequence[Reason]) -> Solution:
    """To be typed or, where the question offers choices, to be chosen."""
    require(not question.choices or number in question.choices, f"the answer, {number}, is not among `choices`")
    options = (Option(str(each), each == number, partial(str, each)) for each in question.choices or (number,))
    return Solution(Form.ONE if question.choices else Form.NUMBER, tuple(options), tuple(reasons))


def a_seat(
    question: Question,
    right: Collection[str],
    reasons: Sequence[Reason],
    *,
    nobody: Words | None = None,
    why_not: Mapping[str, tuple[Reason, ...]] | None = None,
) -> Solution:
    """With `nobody`, a button beside the seats is right when none of them is."""
    game = question.game
    options = [
        Option(seat, seat in right, partial(wording(game).seat, seat), (why_not or {}).get(seat, ()), seat=seat)
        for seat in game.seats(question.position)
    ]
    if nobody:
        options.append(Option(NOBODY, not right, nobody))
    return Solution(Form.ONE, tuple(options), tuple(reasons))


def witnessed(question: Question, events: Sequence[Ruling]) -> tuple[Ruling, ...]:
    return tuple(event if question.open else question.game.view_event(event, question.learner) for event in events)


def what_followed(question: Question) -> tuple[Ruling, ...]:
    """The events that explain something: those of `then` or, without it, of the scenario's last move."""
    events = question.sequel.events or (question.story.steps[-1].events if question.story.steps else ())
    routine = question_part(question.game).routine
    return witnessed(question, [event for event in events if event.clause not in routine] or events)
