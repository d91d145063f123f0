"""The kinds of room, which the apps above this one register at start-up."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from rules.languages import LazyText


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True, slots=True, kw_only=True)
class Kind:
    """Its hooks run while the room is locked."""

    id: str
    title: LazyText
    route: str
    """The members' page. It takes the game and the room's key."""
    owner_route: str = ""
    """The owner's private page. It takes the game and the owner's key."""
    most_members: int
    """Of those who take part."""
    seated: bool = False
    """It holds no more people than its game has seats."""
    life: timedelta
    """A room that has not changed for this long counts as closed."""
    code_life: timedelta = timedelta(hours=3)
    privacy: LazyText = ""
    """Who will see a guest's name, told before they give it."""
    crowd: bool = False
    """Only the host's screen is redrawn when someone comes or goes."""
    stand_in: bool = True
    """A member may run the room when its host is gone."""
    may_leave: bool = False
    on_join: Callable[..., None] = _nothing
    """Takes the room and the member, but not for the founder. It may raise `RefusedError`."""
    on_remove: Callable[..., None] = _nothing
    """Takes the room and the member, who still has their seat."""
    on_close: Callable[..., None] = _nothing
    on_delete: Callable[..., None] = _nothing


KINDS: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    KINDS[kind.id] = kind
