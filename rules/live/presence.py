"""Who has a live page in sight. A person is any name that a page gave as `who`."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from rules.live.channels import channel
from rules.live.models import Presence

NOTED_EVERY = timedelta(seconds=5)
AWAY_AFTER = 3 * NOTED_EVERY


def last_seen(people: Iterable[str]) -> dict[str, datetime]:
    """Those who were never seen are left out."""
    names = {channel(who): who for who in people}
    return {names[row.channel]: row.updated for row in Presence.objects.filter(channel__in=names)}


def present(people: Iterable[str]) -> set[str]:
    since = timezone.now() - AWAY_AFTER
    return {who for who, seen in last_seen(people).items() if seen > since}


def note(channels: Iterable[str]) -> None:
    now = timezone.now()
    # In one order everywhere, or two servers could each wait for a row that the other holds.
    rows = [Presence(channel=each, updated=now) for each in sorted(set(channels))]
    Presence.objects.bulk_create(rows, update_conflicts=True, unique_fields=["channel"], update_fields=["updated"])


def note_if_due(who: str) -> None:
    """For a listener that polls, so that most of its polls write nothing."""
    if not Presence.objects.filter(channel=who, updated__gt=timezone.now() - NOTED_EVERY).exists():
        note([who])
