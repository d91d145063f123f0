"""Points, and the standings that follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q, QuerySet, Sum

from rules.rooms.models import Member

FOR_BEING_RIGHT = 1000
MOST_FOR_SPEED = 40
"""Over the longest quiz these add up to less than one right answer, so speed only parts equal scores."""
UNTIMED_SECONDS = 60
PODIUM_PLACES = 3


@dataclass(frozen=True, slots=True)
class Standing:
    member: int
    name: str
    rank: int
    points: int
    right: int
    asked: int
    """Of this player: a latecomer has had fewer."""


def points_for(taken: timedelta, seconds: int) -> int:
    """Of a right answer."""
    share_left = 1 - taken.total_seconds() / (seconds or UNTIMED_SECONDS)
    return FOR_BEING_RIGHT + round(MOST_FOR_SPEED * min(1, max(0, share_left)))


def standings(players: QuerySet[Member], revealed: int) -> list[Standing]:
    """After so many questions, the best first. Equal points share a rank."""
    counts = Q(replies__number__lte=revealed)
    scored = players.annotate(
        points=Sum("replies__points", filter=counts, default=0),
        right=Count("replies", filter=counts & Q(replies__points__gt=0)),
        asked=Count("replies", filter=counts),
    ).order_by("-points", "pk")
    ranks: dict[int, int] = {}
    return [
        Standing(each.pk, each.label, ranks.setdefault(each.points, place), each.points, each.right, each.asked)
        for place, each in enumerate(scored, start=1)
    ]


def podium(ranked: Iterable[Standing]) -> list[list[Standing]]:
    """Who stands on each step. Nobody does without a point."""
    steps: dict[int, list[Standing]] = {}
    for each in ranked:
        if each.points and each.rank <= PODIUM_PLACES:
            steps.setdefault(each.rank, []).append(each)
    return list(steps.values())
