"""The kinds of rows that `hakam prune` can remove. Each app offers its own at start-up."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

BATCH = 200


@dataclass(frozen=True, slots=True)
class Prunable:
    name: str
    description: str
    """For the operator, in English: what goes, and what goes with it."""
    unused_since: Callable[[datetime], QuerySet[Any]]
    """The rows that nobody has changed since then, each once."""
    link_shown: bool = True
    """Whether anyone may hold a link to one. Such rows go only when the operator names their kind."""

    def remove(self, moment: datetime) -> int:
        """In short transactions, so that the site goes on writing. A row that is used meanwhile stays."""
        rows, removed = self.unused_since(moment), 0
        keys = list(rows.values_list("pk", flat=True))
        for start in range(0, len(keys), BATCH):
            batch = keys[start : start + BATCH]
            with transaction.atomic():
                list(rows.model._base_manager.select_for_update().filter(pk__in=batch).order_by("pk").values("pk"))
                removed += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
        return removed


kinds: dict[str, Prunable] = {}


def register(kind: Prunable) -> None:
    kinds[kind.name] = kind
