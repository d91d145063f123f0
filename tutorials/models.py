from typing import Any, NotRequired, TypedDict

from django.db import models
from django.urls import reverse

from rules.web.keys import new_key


class EarlierRound(TypedDict):
    score: dict[str, int]
    scenario: NotRequired[dict[str, Any]]
    """Where the game's part `keeps_rounds`."""


class PracticeGame(models.Model):
    """One row holds a whole playthrough, so one query draws it and one counter guards it."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=1)
    counter = models.PositiveIntegerField(default=0)
    last_tap = models.CharField(max_length=100, default="")
    updated = models.DateTimeField(auto_now=True)

    players = models.PositiveSmallIntegerField()
    level = models.PositiveSmallIntegerField()
    is_match = models.BooleanField(default=False)
    options = models.JSONField(default=list)
    replay_of = models.CharField(max_length=32, default="")

    coach = models.BooleanField(default=True)
    warned = models.JSONField(default=list)
    is_warning = models.BooleanField(default=False)

    earlier = models.JSONField(default=list)
    dealer = models.CharField(max_length=4)
    deal = models.JSONField()
    moves = models.JSONField(default=list)
    checkpoints = models.JSONField(default=list)
    digests = models.JSONField(default=list)

    def get_absolute_url(self) -> str:
        return reverse("practice:table", args=[self.game, self.key])
