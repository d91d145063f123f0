"""Whether every table would agree on a question's answer, as a test, a streak and the daily puzzle require."""

from dataclasses import replace

from quiz.puzzles.question import Question
from quiz.puzzles.solution import IllPosedError
from rules.content import Basis, content
from rules.engine import Options, Ruling


def rests_on_house_ruling(question: Question) -> bool:
    """In what is told as well as in what is asked."""
    told = question.story.events + (question.sequel.events if question.asked.tells else ())
    rulings = (reason for reason in (*told, *question.solution.cited) if isinstance(reason, Ruling))
    return any(content(question.game).basis(ruling.clause) is Basis.HOUSE for ruling in rulings)


def is_same_under(question: Question, options: Options) -> bool:
    try:
        other = replace(question, scenario=replace(question.scenario, options=options))
        return other.position == question.position and other.solution.answers == question.solution.answers
    except IllPosedError:
        return False


def is_fair(question: Question) -> bool:
    """Every option departs from a house ruling or a refusal, so trying them all at once finds any that matters."""
    if question.scenario.options or question.want or rests_on_house_ruling(question):
        return False
    return is_same_under(question, frozenset(question.game.options))
