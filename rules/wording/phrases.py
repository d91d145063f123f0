"""Pieces of sentences that every game uses."""

from collections.abc import Iterable
from typing import Literal

from babel.lists import format_list
from django.conf import settings
from django.utils.translation import get_language, gettext, ngettext


def listed(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    parts = list(items)
    if len(parts) == 1:  # The usual case, and Babel is slow.
        return parts[0]
    return format_list(parts, style, locale=get_language() or settings.LANGUAGE_CODE)


def isolated(text: str) -> str:
    """Keep a name in any script from reordering the sentence round it."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def as_you(name: str) -> str:
    return gettext("%(name)s (you)") % {"name": name}


def card_count(number: int) -> str:
    """As the object of a verb or preposition."""
    return ngettext("%(number)d card", "%(number)d cards", number) % {"number": number}


def point_count(number: int) -> str:
    """As the object of a verb or preposition."""
    return ngettext("%(number)d point", "%(number)d points", number) % {"number": number}


def in_steps(step: int) -> str:
    return gettext("in tens") if step == 10 else gettext("in steps of %(step)d") % {"step": step}
