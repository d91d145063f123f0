"""What learners get wrong most. The apps that record their answers register the lists."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.engine import AnyGame
from rules.languages import LazyText


@dataclass(frozen=True)
class Missed:
    game: AnyGame
    title: str
    url: str
    misses: int
    tries: int


@dataclass(frozen=True)
class MissList:
    id: str
    heading: LazyText
    most_first: Callable[[], Iterable[Missed]]


lists: list[MissList] = []
