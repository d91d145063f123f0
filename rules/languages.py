"""Text that stands in for a missing translation.

It is wrapped in Unicode's invisible language tags, which last through formatting and templates, and which the site
turns into `lang` and `dir` as a page goes out.
"""

import re
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.functional import Promise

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
