"""Who has a live page in sight. A person is any name that a page gave as `who`."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import connection
from django.utils import timezone

from rules.live.channels import channel
from rules.live.models import Presence

NOTED_EVERY = timedelta(seconds=5)
AWAY_AFTER = 3 * NOTED_EVERY
UPSERT = """
    INSERT INTO rules_presence (channel, updated) VALUES {}
    ON CONFLICT (channel) DO UPDATE SET updated = excluded.updated
"""


def last_seen(people: Iterable[str]) -> dict[str, datetime]:
    """Those who were never seen are left out."""
    names = {channel(who): who for who in people}
    return {names[row.channel]: row.updated for row in Presence.objects.filter(channel__in=names)}


def present(people: Iterable[str]) -> set[str]:
    since = timezone.now() - AWAY_AFTER
    return {who for who, seen in last_seen(people).items() if seen > since}


def note(channels: Iterable[str]) -> None:
    """In SQL, because making a model of each listener every few seconds would be most of what an idle crowd costs."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    # In one order everywhere, or two servers could each wait for a row that the other holds.
    rows = [(each, now) for each in sorted(set(channels))]
    with connection.cursor() as cursor:
        cursor.execute(UPSERT.format(", ".join(["(%s, %s)"] * len(rows))), [value for row in rows for value in row])


def note_if_due(who: str) -> None:
    """For a listener that polls, so that most of its polls write nothing."""
    if not Presence.objects.filter(channel=who, updated__gt=timezone.now() - NOTED_EVERY).exists():
        note([who])
