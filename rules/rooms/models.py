from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from rules import live
from rules.parts import INSTALLED_GAMES
from rules.rooms.kinds import KINDS, Kind
from rules.web.keys import new_key

AWAY_AFTER = timedelta(seconds=20)


class Room(models.Model):
    """Change it, its members and whatever a kind keeps beside it only inside `access.changing` or `access.locked`."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """In the invitation and in every member's address, so it gives no power but to ask to join."""
    owner_key = models.CharField(max_length=32, unique=True, default=new_key)
    owner_device = models.CharField(max_length=64, db_index=True)
    """Owning goes with a browser and never with a member, whose place a host can hand to any phone."""
    kind = models.CharField(max_length=20)
    game = models.CharField(max_length=20)
    version = models.PositiveIntegerField(default=0)
    """Counts the changes that every member's screen shows."""
    activity = models.PositiveIntegerField(default=0)
    """Counts all changes."""
    locked = models.BooleanField(default=False)
    closed_at = models.DateTimeField(null=True)
    code = models.CharField(max_length=12, unique=True, null=True)  # noqa: DJ001 - empty strings would collide
    code_expires = models.DateTimeField(null=True)
    news = models.JSONField(default=list)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now, db_index=True)

    def get_absolute_url(self) -> str:
        return reverse(self.traits.route, args=[self.game, self.key])

    @property
    def owner_url(self) -> str:
        return reverse(self.traits.owner_route or "rooms:owned", args=[self.game, self.owner_key])

    @property
    def traits(self) -> Kind:
        return KINDS[self.kind]

    @property
    def most_members(self) -> int:
        most = self.traits.most_members
        return min(most, max(INSTALLED_GAMES[self.game].player_counts)) if self.traits.seated else most

    @property
    def closed(self) -> bool:
        return self.closed_at is not None or self.updated + self.traits.life <= timezone.now()

    @property
    def topic(self) -> str:
        return f"room:{self.key}"

    @property
    def activity_topic(self) -> str:
        return f"room activity:{self.key}"

    def people(self) -> "models.QuerySet[Member]":
        return self.members.filter(removed=False).order_by("id")

    def tell(self, *, quiet: bool = False) -> None:
        """Save the room and count a change. A quiet one redraws no screen but that of a crowd's host."""
        self.activity += 1
        self.version += not quiet
        if not self.closed:
            self.updated = timezone.now()
        self.save()
        if not quiet:
            live.changed(self.topic, to=self.version)
        if self.traits.crowd:
            live.changed(self.activity_topic, to=self.activity)


class Member(models.Model):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="members")
    device = models.CharField(max_length=64, db_index=True)
    """The digest of a browser's cookie. Empty once they have left."""
    former_device = models.CharField(max_length=64, default="")
    """The browser from which this place was handed on, so that it can be told."""
    name = models.CharField(max_length=40)
    namesake = models.PositiveSmallIntegerField(default=1)
    language = models.CharField(max_length=12)
    seat = models.CharField(max_length=4, default="")
    takes_part = models.BooleanField(default=True)
    founder = models.BooleanField(default=False)
    hosts = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)
    acted = models.DateTimeField(default=timezone.now)
    """All that is known of the presence of someone whose browser runs no script."""
    hand_over_key = models.CharField(max_length=32, default="")
    hand_over_expires = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["room", "device"], condition=~models.Q(device=""), name="one_place_a_phone"
            ),
            models.UniqueConstraint(fields=["room", "seat"], condition=~models.Q(seat=""), name="one_member_a_seat"),
        ]

    @property
    def label(self) -> str:
        if not self.name:
            return _("The organiser")
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"

    @property
    def isolated(self) -> str:
        """The label for use inside a sentence, whose direction it then cannot upset."""
        return f"\N{FIRST STRONG ISOLATE}{self.label}\N{POP DIRECTIONAL ISOLATE}"

    @property
    def who(self) -> str:
        """Their name in `rules.live`. A phone that has lost the place no longer answers to it."""
        return f"member:{self.pk}:{self.device}"

    @cached_property
    def seen(self) -> datetime:
        return with_presence([self])[0].seen

    @property
    def present(self) -> bool:
        return not self.removed and timezone.now() - self.seen < AWAY_AFTER


def with_presence(members: Iterable[Member]) -> list[Member]:
    """The members, with `seen` and so `present` known from one query."""
    members = list(members)
    seen = live.last_seen(member.who for member in members)
    for member in members:
        member.seen = max(member.acted, seen.get(member.who, member.acted))
    return members
