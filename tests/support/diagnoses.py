"""Every wrong answer to a question, and what must hold of the page that marks it."""

import re

from quiz.puzzles import Form
from rules.engine import Refused

NEAR = (-20, -10, -1, 1, 10)


def wrong_answers(question):
    """Each wrong option; each one tick too many or too few; or typed numbers near the answer and far from it."""
    solution = question.solution
    if solution.form is Form.NUMBER:
        right = int(solution.answers[0])
        numbers = {0, 9999, 2 * right, *(right + step for step in NEAR)} - {right}
        return [[str(number)] for number in sorted(numbers) if number >= 0]
    if solution.form is Form.EVERY:
        return [sorted(set(solution.answers) ^ {option.value}) for option in solution.options]
    return [[option.value] for option in solution.options if not option.right]


def right_answer(question):
    solution = question.solution
    return list(solution.answers if solution.form is Form.EVERY else solution.answers[:1])


def verdict_of(page):
    """The verdict's sentences, and the rules that it links to."""
    verdict = page.select_one("[data-verdict]")
    sentences = " ".join(each.text.strip() for each in verdict.select(".ruling-sentence"))
    return sentences, {link["data-rule"] for link in verdict.select("[data-rule]")}


def check_diagnosis(question, answer, page, recorded):
    """`recorded` is what progress holds of this answer."""
    sentences, shown = verdict_of(page)
    told = f"{question.dump()} answered {answer}: {sentences} {shown}, recorded {recorded}"
    assert page.select("[data-verdict=wrong]"), told
    assert sentences, told
    assert "%(" not in sentences, told
    if question.asked.asks_skill:
        assert not recorded, told
        return
    assert shown == set(recorded), told
    if question.solution.form is Form.NUMBER or question.choices:
        assert answer[0] in re.findall(r"\d+", sentences), told
    mistaken = set(answer) ^ set(question.solution.answers) if question.solution.form is Form.EVERY else set(answer)
    move = next((option.move for option in question.solution.options if option.value in mistaken), None)
    outcome = move and question.game.apply(question.sequel.position, move, question.scenario.options)
    if isinstance(outcome, Refused):
        assert shown == {outcome.ruling.rule}, told
    elif question.want:
        assert not shown, told
    else:
        assert len(shown) == 1, told
