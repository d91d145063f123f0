from enum import StrEnum
from typing import Any, NotRequired, TypeAlias, TypedDict

from django.db import models
from django.urls import reverse

from rules.live import models as live_models  # noqa: F401 - Django looks for an app's models here
from rules.web.keys import new_key

MOST_ROUNDS = 500

Entry: TypeAlias = dict[str, Any]
"""What was entered for a round besides its score. Each game has its own shape."""


class Kind(StrEnum):
    ROUND = "round"
    ADJUSTMENT = "adjustment"
    JOIN = "join"
    LEAVE = "leave"
    RULES = "rules"
    FINISH = "finish"

    @property
    def only_scores(self) -> bool:
        """Whether the lines after it make sense without it, so that it may be corrected or removed at any time."""
        return self in {Kind.ROUND, Kind.ADJUSTMENT}


class Round(TypedDict):
    """A line of a sheet: a round, unless its `kind` says otherwise."""

    kind: NotRequired[str]
    id: int
    """The version of the sheet that added it."""
    changed: int
    """The version that last corrected it."""
    seen: int
    """The version on the screen from which it was added."""
    token: str
    """Tells a form that was sent twice from a second phone's."""
    resent: NotRequired[int]
    """The version at which the same form, sent again, last corrected it."""
    entry: Entry
    score: dict[str, int]
    """By side. It is stored, so that no later change to the engine rewrites a match."""


def kind_of(line: Round) -> Kind:
    return Kind(line.get("kind", Kind.ROUND))


class Sheet(models.Model):
    """One row holds a whole match, so one lock guards it and one query draws it."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    follow_key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=1)
    version = models.PositiveIntegerField(default=0)
    setup_changed = models.PositiveIntegerField(default=0)
    names = models.JSONField(default=dict)
    first_dealer = models.CharField(max_length=4)
    length = models.PositiveSmallIntegerField(null=True)
    options = models.JSONField(default=list)
    """The rules at the start. A change of rules is a line, so that it rewrites no round before it."""
    declined = models.JSONField(default=list)
    """The later agreements that the scorer chose not to apply."""
    rounds = models.JSONField(default=list)
    removed = models.JSONField(null=True)
    withdrawn = models.JSONField(default=list)
    """The tokens of removed lines, which a form that is sent again must not bring back unasked."""
    rematch = models.OneToOneField("self", null=True, on_delete=models.SET_NULL, related_name="+")
    updated = models.DateTimeField(auto_now=True)

    def get_absolute_url(self) -> str:
        return reverse("score:sheet", args=[self.game, self.key])

    @property
    def follow_url(self) -> str:
        return reverse("score:follow", args=[self.game, self.follow_key])

    def find_round(self, round_id: int) -> Round | None:
        return next((each for each in self.rounds if each["id"] == round_id), None)
