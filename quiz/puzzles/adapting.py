"""A theme's level follows the learner's last answers in it.

Each is kept as an answer about no rule, whose key names the theme and the level. So it moves with the rest of a
learner's progress to another device, and is erased with it.
"""

from django.http import HttpRequest

from quiz.models import Answer, Memory
from quiz.progress.answers import record_answer
from quiz.progress.learners import own
from quiz.progress.memory import Mastery, standing
from quiz.puzzles.links import Trail
from quiz.puzzles.presenting import QuestionView
from quiz.puzzles.recipes import EASY, HARD
from rules.engine import AnyGame

RIGHT_TO_RISE = 3
MISSED_TO_FALL = 2


def record_level(request: HttpRequest, trail: Trail, key: str, view: QuestionView) -> None:
    """A review is set at any level, so it says nothing of this one."""
    hinted = bool(view.attempt.hint)
    if trail.theme and not trail.review and (view.marking or hinted):
        named = f"theme:{trail.theme}:{trail.level}:{key}"
        record_answer(request, trail.game, named, (), right=view.solved, hinted=hinted)


def level_in(request: HttpRequest, game: AnyGame, theme: str) -> int:
    answers = own(request, Answer.objects.filter(game=game.id, key__startswith=f"theme:{theme}:"))
    latest = [
        (int(answer.key.split(":")[2]), answer.shows_knowledge)
        for answer in answers.order_by("-given", "-pk")[: max(RIGHT_TO_RISE, MISSED_TO_FALL)]
    ]
    level = latest[0][0] if latest else EASY
    if latest[:RIGHT_TO_RISE] == [(level, True)] * RIGHT_TO_RISE:
        return min(level + 1, HARD)
    return max(level - 1, EASY) if latest[:MISSED_TO_FALL] == [(level, False)] * MISSED_TO_FALL else level


def was_missed(request: HttpRequest, game: AnyGame, rule: str) -> bool:
    """Asked of the reader's own progress: a rule also comes back because it is fading, and a link may be a friend's."""
    return standing(own(request, Memory.objects.filter(game=game.id, rule=rule)).first()) is Mastery.WEAK
