"""How far a learner has come in each lesson."""

from django.http import HttpRequest
from django.utils import timezone

from quiz.progress.learners import changing, own
from quiz.progress.models import Bookmark
from rules.engine import AnyGame


def record_step(request: HttpRequest, game: AnyGame, lesson: str, number: int, *, steps: int, solved: bool) -> None:
    with changing(request) as learner:
        names = {"game": game.id, "lesson": lesson}
        bookmark = learner.bookmarks.filter(**names).first() or Bookmark(learner=learner, **names)
        if solved:
            bookmark.solved = sorted({*bookmark.solved, number})
        bookmark.finished |= set(bookmark.solved) >= set(range(1, steps + 1))
        bookmark.updated = timezone.now()
        bookmark.save()


def bookmarks(request: HttpRequest, game: AnyGame) -> dict[str, Bookmark]:
    return {each.lesson: each for each in own(request, Bookmark.objects.filter(game=game.id))}
