from typing import Any, NotRequired, TypedDict

from django.db import models
from django.urls import reverse

from rules.web.keys import new_key


class EarlierRound(TypedDict):
    score: dict[str, int]
    scenario: NotRequired[dict[str, Any]]
    """Where the game's part `keeps_rounds`."""
    by_computer: NotRequired[list[int]]


class StoredGame(models.Model):
    """One row holds a whole game, so one query draws it and one counter guards it."""

    game = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=1)
    counter = models.PositiveIntegerField(default=0)

    players = models.PositiveSmallIntegerField()
    level = models.PositiveSmallIntegerField()
    is_match = models.BooleanField(default=False)
    options = models.JSONField(default=list)

    earlier = models.JSONField(default=list)
    dealer = models.CharField(max_length=4)
    deal = models.JSONField()
    moves = models.JSONField(default=list)
    checkpoints = models.JSONField(default=list)
    digests = models.JSONField(default=list)

    class Meta:
        abstract = True


class PracticeGame(StoredGame):
    key = models.CharField(max_length=32, unique=True, default=new_key)
    last_tap = models.CharField(max_length=100, default="")
    updated = models.DateTimeField(auto_now=True)
    replay_of = models.CharField(max_length=32, default="")
    seat = models.CharField(max_length=4, default="", db_default="")
    """Set in a second try at a round among friends, whose room `replay_of` then names. Otherwise the usual seat."""

    coach = models.BooleanField(default=True)
    warned = models.JSONField(default=list)
    is_warning = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("practice:table", args=[self.game, self.key])

    @property
    def original_url(self) -> str:
        """Of the game at which this is a second try."""
        return reverse("friends:table" if self.seat else "practice:table", args=[self.game, self.replay_of])


class FriendsTable(StoredGame):
    """Its `counter` counts only what everyone sees. Its `deal` is empty while the seats are being chosen."""

    room = models.OneToOneField("rooms.Room", on_delete=models.CASCADE, related_name="friends_table")
    revision = models.PositiveIntegerField(default=0)
    """Counts every write."""
    help = models.CharField(max_length=8)
    places = models.JSONField(default=dict)
    """A `Place` for each seat that a person holds."""
    last_left = models.CharField(max_length=4, default="")
    """The seat that was given up last."""
    asked = models.JSONField(default=list)
    """The seats that have yet to take or let go a chance to act out of turn, in the order in which they are asked."""
    by_computer = models.JSONField(default=list)
    """The indexes of the moves that the computer made."""

    def get_absolute_url(self) -> str:
        return self.room.get_absolute_url()
