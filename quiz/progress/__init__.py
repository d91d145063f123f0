"""What a learner has answered, and when each rule is due again. There are no accounts: a cookie finds the learner."""

from quiz.models import Streak
from quiz.progress.answers import (
    advance_streak,
    answered_keys,
    due_rules,
    get_streak,
    record_answer,
    record_broken_rule,
)
from quiz.progress.learners import learner_page
from quiz.progress.rounds import record_round

__all__ = [
    "Streak",
    "advance_streak",
    "answered_keys",
    "due_rules",
    "get_streak",
    "learner_page",
    "record_answer",
    "record_broken_rule",
    "record_round",
]
