"""Fitting words into a box, which the renderer cannot do. HarfBuzz measures them as it will join and draw them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz
from django.utils.translation import get_language_bidi

from rules.french import NO_BREAK
from rules.languages import one_line, untagged

# One whole file: the site's two subsets cannot be mixed in a line. It is not under `static/`, so no phone fetches it.
FONT = Path(__file__).with_name("font") / "Cairo-Bold.ttf"
LONGEST_TEXT = 300
STAND_INS = str.maketrans({"ڭ": "گ", "ݣ": "گ", "→": "–", "←": "–", "\N{NARROW NO-BREAK SPACE}": NO_BREAK})
"""For signs that Cairo lacks. Any other is left out, rather than drawn as a box."""


@dataclass(frozen=True, slots=True)
class Block:
    lines: list[str]
    size: int


@cache
def _font() -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(FONT.read_bytes()))


def drawable(text: str) -> str:
    spaced = one_line(untagged(text)).translate(STAND_INS)
    return "".join(
        each for each in spaced if unicodedata.category(each) == "Cf" or _font().get_nominal_glyph(ord(each))
    )


def width(text: str, size: int) -> float:
    """Word by word, because one line may hold two scripts."""
    advance = text.count(" ") * _advance(" ") + sum(map(_advance, text.split(" ")))
    return float(advance * size / _font().face.upem)


def _advance(word: str) -> int:
    if not word:
        return 0
    buffer = uharfbuzz.Buffer()
    buffer.add_str(word)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(), buffer)
    return sum(glyph.x_advance for glyph in buffer.glyph_positions)


def fit(text: str, room: float, choices: Iterable[tuple[int, int]]) -> Block:
    """Set it in the first choice of size and number of lines that holds it, or cut it short in the last."""
    paragraphs = [drawable(each).split(" ") for each in untagged(text)[:LONGEST_TEXT].split("\n")]
    for size, most in choices:
        lines = [line for words in paragraphs for line in _wrap(words, size, room)]
        if len(lines) <= most and all(width(line, size) <= room for line in lines):
            return Block([line for words in paragraphs for line in _balanced(words, size, room)], size)
    if lines[most:]:
        lines[most - 1 :] = [f"{lines[most - 1]}…"]
    return Block([_cut(line, size, room) for line in lines], size)


def _wrap(words: list[str], size: int, room: float) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if width(longer := f"{lines[-1]} {word}", size) <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _balanced(words: list[str], size: int, room: float) -> list[str]:
    """As many lines, but of about one length, so that the last is not a lone word."""
    lines = _wrap(words, size, room)
    narrower = (_wrap(words, size, room * share) for share in (0.6, 0.7, 0.8, 0.9)) if lines[1:] else ()
    return next((each for each in narrower if len(each) == len(lines)), lines)


def _cut(line: str, size: int, room: float) -> str:
    while line[1:] and width(line, size) > room:
        line = f"{line[:-2]}…"
    return line


def directed(line: str) -> str:
    """The renderer takes every line to run from the left, and would put an Arabic question's mark at its start."""
    if get_language_bidi() and any(unicodedata.bidirectional(each) in {"R", "AL"} for each in line):
        return f"\N{RIGHT-TO-LEFT EMBEDDING}{line}\N{POP DIRECTIONAL FORMATTING}"
    return line
