"""All that the site says about a question or a scenario."""

from quiz.puzzles import Attempt, present
from quiz.puzzles.marking import Hint
from rules.display import draw_steps


def said_in(question):
    """All that a question says: when asked, after each answer, and when given up."""
    attempts = [Attempt(hint=Hint.ANSWER)]
    attempts += [Attempt((option.value,), submitted=True) for option in question.solution.options]
    first, *answered = (present(question, attempt) for attempt in attempts)
    yield from (first.prompt, first.right_answer, *first.story, *first.sequel, getattr(first.picture, "notice", ""))
    yield from (choice.label for choice in first.choices)
    for view in (first, *answered):
        yield from (reason.ruling.sentence if reason.ruling else reason.remark for reason in view.reasons)


def said_of(scenario, replay, reader):
    steps = draw_steps(scenario, replay, reader)
    return [*(step.attempt for step in steps), *(ruling.sentence for step in steps for ruling in step.rulings)]
