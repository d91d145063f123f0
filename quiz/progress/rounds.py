"""Rounds finished at the practice table. Each is an answer that names no rule, and is merged and erased as one."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Q
from django.http import HttpRequest

from quiz.models import Answer
from quiz.progress.answers import record_answer
from quiz.progress.learners import digest, own
from rules.engine import AnyGame

KEY_PREFIX = "round:"


@dataclass(frozen=True, slots=True)
class Rounds:
    played: int
    won: int
    latest: datetime


def record_round(request: HttpRequest, game: AnyGame, occasion: str, *, won: bool) -> None:
    """Only an `occasion`'s first ending counts, so Undo wins nothing. It may hold a secret: only its digest is kept."""
    record_answer(request, game, KEY_PREFIX + digest(occasion), (), right=won)


def rounds_played(request: HttpRequest) -> dict[str, Rounds]:
    """By game id, for the games in which there are any."""
    rounds = own(request, Answer.objects.filter(key__startswith=KEY_PREFIX))
    won = Count("pk", filter=Q(right=True))
    totals = rounds.values_list("game").annotate(played=Count("pk"), won=won, latest=Max("given"))
    return {game: Rounds(*numbers) for game, *numbers in totals}
