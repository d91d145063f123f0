"""Which language a text is in, and text that stands in for a missing translation.

The latter is wrapped in Unicode's invisible language tags, which last through formatting and templates, and which
the site turns into `lang` and `dir` as a page goes out.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.functional import Promise
from django.utils.translation import get_language

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    LazyText = StrOrPromise
else:
    LazyText = str | Promise

COMPLETE_LANGUAGES = ("ar", "en")
"""Every text must be written in these. Any other language may be partial."""
FALLBACK = "en"

_TAG, _END = "\N{LANGUAGE TAG}", "\N{LANGUAGE TAG}\N{CANCEL TAG}"
_TAG_LETTERS = 0xE0000
_TAGS = re.compile(f"{_END}|{_TAG}([\U000e0020-\U000e007e]+)")
_OPENING_LETTER = re.compile(f"^(?:{_TAGS.pattern})*.")
# Where an element cannot go: inside a tag, or in one that holds only text.
_MARKUP = re.compile(r"(<(title|option|textarea|script|text)\b.*?</\2>|<[^>]*>)", re.DOTALL)

_BREAKING_SPACES = re.compile(r"[^\S\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]+")
_game: ContextVar[str] = ContextVar("game", default="")


def text_language() -> str:
    """The active language, or English for a game that is not translated into it. Addresses keep the active one."""
    language = get_language() or settings.LANGUAGE_CODE
    return FALLBACK if _game.get() in settings.UNTRANSLATED.get(language, ()) else language


@contextmanager
def about(game: object) -> Iterator[None]:
    """Say which game the text is about, if any, so that one without a translation is in English to the last word."""
    earlier = _game.set(str(game or ""))
    try:
        yield
    finally:
        _game.reset(earlier)


def turn_to(game: object) -> None:
    """The same, for the rest of a request. A view needs it only if its route does not name the game."""
    if get_language() not in COMPLETE_LANGUAGES:  # Only then does the middleware take it back.
        _game.set(str(game or ""))


def colon() -> str:
    """Between a label and what it names. French puts a space before it."""
    return "\N{NO-BREAK SPACE}:" if text_language() == "fr" else ":"


def one_line(text: str) -> str:
    """Unlike `str.split`, this leaves the spaces that must not break."""
    return _BREAKING_SPACES.sub(" ", text).strip()


def tagged(text: str, language: str) -> str:
    return f"{_TAG}{''.join(chr(_TAG_LETTERS + ord(letter)) for letter in language)}{text}{_END}"


def has_tags(body: bytes) -> bool:
    return _TAG.encode() in body


def untagged(text: str) -> str:
    return _TAGS.sub("", text)


def capfirst(text: str) -> str:
    """Django's would take a tag for the first letter."""
    return _OPENING_LETTER.sub(lambda found: found[0].upper(), text)


def with_spans(html: str) -> str:
    def span(found: re.Match[str]) -> str:
        if not found[1]:
            return "</span>"
        language = "".join(chr(ord(letter) - _TAG_LETTERS) for letter in found[1])
        if language not in dict(settings.LANGUAGES):  # A visitor can type tags too.
            return "<span>"
        return f'<span lang="{language}" dir="{"rtl" if language in settings.LANGUAGES_BIDI else "ltr"}">'

    return _TAGS.sub(span, _MARKUP.sub(lambda markup: untagged(markup[0]), html))
