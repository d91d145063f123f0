"""The content that a process is serving: the release's files, with what editors have published laid over them.

An edition never changes. Publishing replaces it whole, and with it all that was worked out from it.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from rules.engine import AnyGame

Work = TypeVar("Work", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Edition:
    name: str = ""
    """The same in every process, and never that of an earlier edition. Empty for the files alone."""
    books: Mapping[AnyGame, Any] = field(default_factory=dict)
    """Each game's `Content`, which `library.content` gives out. Empty for the files alone."""
    worked_out: dict[Hashable, Any] = field(default_factory=dict, repr=False)


FILES_ALONE = Edition()
_served = [FILES_ALONE]
_being_read = ContextVar[Edition | None]("edition", default=None)


def edition() -> Edition:
    """The one that this request reads."""
    return _being_read.get() or _served[0]


def served() -> Edition:
    """The one that the next request will read."""
    return _served[0]


def serve(latest: Edition) -> None:
    _served[0] = latest


@contextmanager
def reading(chosen: Edition | None = None) -> Iterator[None]:
    """Keep to one edition, by default the one being served, whatever is published meanwhile."""
    token = _being_read.set(chosen or _served[0])
    try:
        yield
    finally:
        _being_read.reset(token)


def per_edition(work: Work) -> Work:
    """`functools.cache`, for what depends on the FAQ or on anything else that an editor can change."""

    @wraps(work)
    def remembering(*args: Hashable) -> Any:
        current, key = edition(), (work, args)
        if key not in current.worked_out:
            with reading(current):
                current.worked_out[key] = work(*args)
        return current.worked_out[key]

    return cast("Work", remembering)
