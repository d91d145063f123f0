"""The reading pages as a topic: when editors change them, every process forgets those that it has kept."""

import threading
from collections.abc import Callable

from rules.live.topics import version

PAGES = "reading pages"

on_pages_changed: list[Callable[[], None]] = []
"""Called in each process as it starts and after each change, before the kept pages are dropped."""

_catching_up = threading.Lock()
_edition: int | None = None


def edition() -> int | None:
    """The version that this process has caught up with. A page that was begun under another is stale."""
    return _edition


def catch_up() -> None:
    """If the database fails, nothing is dropped, and the next call tries again."""
    global _edition  # noqa: PLW0603
    with _catching_up:
        latest = version(PAGES)
        if latest != _edition:
            for reload in on_pages_changed:
                reload()
            _edition = latest
