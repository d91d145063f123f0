"""What to do next. Features that progress cannot import register their own advice at start-up."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto

from django.http import HttpRequest

from rules.engine import AnyGame


class Urgency(IntEnum):
    UNFINISHED = auto()
    DUE = auto()
    NEXT_IN_LINE = auto()
    WEAK = auto()
    UNTRIED = auto()
    ANY_TIME = auto()


@dataclass(frozen=True, slots=True)
class Suggestion:
    urgency: Urgency
    icon: str
    title: str
    detail: str
    url: str
    touched: datetime | None = None
    """When the learner last worked on it."""


sources: list[Callable[[HttpRequest, AnyGame], Suggestion | None]] = []
"""Each is asked once for each game, and must make a fixed number of queries."""
