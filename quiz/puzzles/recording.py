from django.http import HttpRequest

from quiz.progress.answers import record_answer
from quiz.puzzles import QuestionView


def record_attempt(request: HttpRequest, key: str, view: QuestionView) -> None:
    """A hint is recorded as it is asked for, so that going back to answer without it gains nothing."""
    question, marking, hinted = view.question, view.marking, bool(view.attempt.hint)
    if marking or hinted:
        rules = marking.rules if marking else (question.chief_rule,)
        if question.asked.asks_skill:  # The best move or a worse one says nothing about a rule.
            rules = ()
        record_answer(request, question.game, key, rules, right=view.solved, hinted=hinted)
