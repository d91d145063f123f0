"""What the desk asks of the app that publishes edits, which imports this one and so cannot be imported by it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest


@dataclass(frozen=True)
class Target:
    """An answer that the site has: a `rule` or a `faq` entry."""

    game: str
    kind: str
    id: str


@dataclass(frozen=True)
class Publisher:
    approve: Callable[[HttpRequest, str, str, Target], None]
    """Have search find the target for a wording: takes the language, then the wording. May raise `ValidationError`."""
    new_entry_route: str
    """The form for a new entry. Its query has `game`, `language`, `question`, `asked` and perhaps `example`."""
    note_route: str
    correction_route: str
    """The forms for those. Their query has `game`, and the id of the rule or answer in `on`."""
    notices_template: str
    """Included at the top of the desk's first page."""


_installed: list[Publisher] = []


def install(part: Publisher) -> None:
    _installed[:] = [part]


def publisher() -> Publisher:
    return _installed[0]
