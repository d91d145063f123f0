"""A topic is a name with a version, which rises whenever what it names changes."""

from collections.abc import Collection

from django.db import connection, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from rules.live.channels import channel
from rules.live.models import Topic


def changed(topic: str, *, to: int | None = None) -> int:
    """Call this in the transaction that makes the change. `to` is the new version, if a row counts its own."""
    row, now = Topic.objects.filter(channel=channel(topic)), timezone.now()
    news = {"version": F("version") + 1 if to is None else to, "updated": now}
    with transaction.atomic(savepoint=False):
        if not row.update(**news):
            Topic.objects.bulk_create([Topic(channel=channel(topic), updated=now)], ignore_conflicts=True)
            row.update(**news)
        return row.get().version if to is None else to


def version(topic: str) -> int:
    """Read this before what the page shows: the other way round, a change between the two would never be fetched."""
    return versions([channel(topic)])[channel(topic)]


def versions(channels: Collection[str]) -> dict[str, int]:
    """In SQL, because this runs five times a second, and the ORM takes longer over a long list than the database."""
    places = ", ".join(["%s"] * len(channels))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT channel, version FROM rules_topic WHERE channel IN ({places})", list(channels))  # noqa: S608
        return dict.fromkeys(channels, 0) | dict(cursor.fetchall())


def is_refresh(request: HttpRequest) -> bool:
    """Whether a live page is asking by itself, rather than its visitor."""
    return "Hakam-Live" in request.headers
