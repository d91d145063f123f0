"""Spelling differences that never change what was meant."""

import re
import unicodedata
from bisect import bisect_left

_LETTERS = dict(zip("ةىیؤئٱکڭݣگڨڤپچظذ’`", "هيييياككككقفبجضد''", strict=True))
_DIGITS = {chr(zero + digit): str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}
_FOLDED = str.maketrans(_LETTERS | _DIGITS | {"ـ": "", "ء": "", "œ": "oe", "æ": "ae"})
# Taking the marks off decomposed text removes vowels, accents and the hamza on any seat.
_UNSEEN = re.compile(
    "[\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_PLUS = re.compile(r"\+(?=[0-9])")
_ELISION = re.compile(r"\b([cdjlmnst]|[a-z]*qu)'(?=[a-z])")  # « l'atout » is two words, and "it's" one.
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z0-9]*)*|[^\W\d_a-z]+")


def words_of(text: str) -> list[str]:
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_FOLDED)
    plain = _ELISION.sub(r"\1 ", _PLUS.sub(" plus ", plain))
    return [word.rstrip("'") for word in _WORD.findall(_STRETCHED.sub(r"\1\1", plain))]


def folding() -> dict[str, object]:
    """What a script needs to fold text as `words_of` does."""
    letters = {chr(code): folded for code, folded in _FOLDED.items()}
    return {"unseen": _UNSEEN.pattern, "elision": _ELISION.pattern, "letters": letters}


def is_arabic(word: str) -> bool:
    return "\u0600" <= word[0] <= "\u06ff"


def beginning_with(start: str, ordered: list[str]) -> list[str]:
    return ordered[bisect_left(ordered, start) : bisect_left(ordered, start + "\U0010ffff")]
