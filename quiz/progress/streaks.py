"""The current and best run of puzzles, and the puzzle that is waiting."""

from typing import Any

from django.http import HttpRequest

from quiz.progress.learners import changing, own
from quiz.progress.models import Streak
from rules.engine import AnyGame


def get_streak(request: HttpRequest, game: AnyGame) -> Streak:
    return own(request, Streak.objects.filter(game=game.id)).first() or Streak(game=game.id)


def advance_streak(
    request: HttpRequest, game: AnyGame, counter: int, *, current: int, question: dict[str, Any] | None
) -> bool:
    """False, and nothing changes, if the streak has moved on since `counter` was read."""
    with changing(request) as learner:
        streak = learner.streaks.filter(game=game.id).first() or Streak(learner=learner, game=game.id)
        if streak.counter != counter:
            return False
        streak.counter += 1
        streak.current, streak.best, streak.question = current, max(streak.best, current), question
        streak.save()
        return True
