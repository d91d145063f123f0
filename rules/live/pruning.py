"""Rows that only open pages read. A page whose topic has been removed fetches itself once, and goes on."""

from rules.live.models import Presence, Topic
from rules.pruning import Prunable

PRUNABLE = [
    Prunable(
        "topics", "live pages' version numbers", lambda then: Topic.objects.filter(updated__lt=then), link_shown=False
    ),
    Prunable(
        "presence",
        "when people were last in a room",
        lambda then: Presence.objects.filter(updated__lt=then),
        link_shown=False,
    ),
]
