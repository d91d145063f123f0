"""What French asks of a text and a writer cannot type: spaces that do not break, and words that join a blank's filling.

A message says « de %(card)s », and only once it is filled can that become « du rey », « de la sota » or « d’Est ».
"""

import re
from typing import Any

NO_BREAK = "\N{NO-BREAK SPACE}"
"""Before ; ! ? too: the site's font has a thin space already, and its narrow one cannot be seen."""
_TYPOGRAPHY = (
    (re.compile(r" (?=[:;!?»]|%%|%(?![(\w]))|(?<=«) "), NO_BREAK),
    (re.compile(r"(?<=[^\W\d])'(?=[\w%{«])"), "’"),
)

_SEAM = "\N{INVISIBLE SEPARATOR}"
_BEFORE_A_BLANK = re.compile(r"\b(de|à|que|le|la) (?=%[(s]|\{)", re.IGNORECASE)
# The filling may open with a mark of its direction or language, or with an element.
_JOINT = re.compile(rf"(\w+){_SEAM}((?:[\u2066-\u2068\U000e0001-\U000e007f]|<[^<>]*>)*)(les? |.?)")
_CONTRACTIONS = {("de", "le "): "du ", ("de", "les "): "des ", ("à", "le "): "au ", ("à", "les "): "aux "}
_VOWELS = frozenset("aàâeéèêiîoôuœ")


def typeset(text: str) -> str:
    for pattern, sign in _TYPOGRAPHY:
        text = pattern.sub(sign, text)
    return text


class Message(str):
    """A translation whose little words are elided or contracted as its blanks are filled."""

    __slots__ = ()

    def __str__(self) -> str:
        return self

    def __mod__(self, values: Any) -> str:
        return _JOINT.sub(_joined, self._with_seams() % values)

    def format(self, *args: object, **kwargs: object) -> str:
        return _JOINT.sub(_joined, self._with_seams().format(*args, **kwargs))

    def _with_seams(self) -> str:
        return _BEFORE_A_BLANK.sub(rf"\1{_SEAM}", self)


def message(text: str) -> str:
    text = typeset(text)
    return Message(text) if _BEFORE_A_BLANK.search(text) else text


def _joined(found: re.Match[str]) -> str:
    word, marks, opening = found.groups()
    is_a_name = "\N{FIRST STRONG ISOLATE}" in marks or "<bdi" in marks
    if not is_a_name and (both := _CONTRACTIONS.get((word.lower(), opening))):
        return (both.capitalize() if word.istitle() else both) + marks
    if word.lower() != "à" and opening.lower() in _VOWELS:
        return f"{word[:-1]}’{marks}{opening}"
    return f"{word} {marks}{opening}"
