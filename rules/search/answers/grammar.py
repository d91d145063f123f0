"""From the meanings of words to clauses. A reading is a row of clauses that leaves no word out.

A pattern is a regular expression over meanings: `can play? cards:(CARD+)`. A name in capitals is one of the grammar's
phrases, and `name:( )` keeps the words that it matches. Filler may stand before any word, and "and" before any clause.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rules.search.answers.vocabulary import FILLER, Token, Tokens

MOST_READINGS = 200
ASIDE = "aside"
"""The kind of a clause that changes no verdict. Readers never see it."""
SUBJECTS = frozenset({"me", "they", "partner"})

_PIECE = re.compile(r"(?P<kept>\w+):\(|(?P<meaning>[a-z][a-z-]*)|\(|\s+")


@dataclass(frozen=True)
class Clause:
    kind: str
    words: Tokens
    kept: Mapping[str, Tokens]

    def __contains__(self, meaning: str) -> bool:
        return any(meaning in word for word in self.words)

    def __getitem__(self, name: str) -> Tokens:
        return self.kept.get(name, ())

    def number(self, name: str) -> int | None:
        return next((int(word.value) for word in self[name] if "number" in word), None)

    @property
    def subject(self) -> str:
        """One of `SUBJECTS`, or empty. «شريكي قال» has a partner, and a verb that by itself would mean "they"."""
        if "partner" in self:
            return "partner"
        return next((subject for word in self.words for subject in sorted(SUBJECTS) if subject in word), "")


@dataclass(frozen=True)
class Reading:
    clauses: tuple[Clause, ...]
    words: Tokens

    def __contains__(self, meaning: str) -> bool:
        return any(meaning in word for word in self.words)

    def all(self, *kinds: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind in kinds]

    def first(self, *kinds: str) -> Clause | None:
        return next(iter(self.all(*kinds)), None)

    def has_only(self, *kinds: str) -> bool:
        return all(clause.kind in kinds for clause in self.clauses)


class Grammar:
    def __init__(self, phrases: Mapping[str, str], clauses: Mapping[str, Sequence[str]], verbs: Sequence[str]) -> None:
        """No clause ends between "can" and one of the `verbs`."""
        self._verbs = verbs
        self._phrases = phrases
        every = {**clauses, ASIDE: [*clauses.get(ASIDE, ()), "(with | on) game"]}
        self._clauses = [(kind, self._spelt_out(f"and* ({each})")) for kind in every for each in every[kind]]
        named = {piece["meaning"] for _, pattern in self._clauses for piece in _PIECE.finditer(pattern)}
        self.meanings = sorted({FILLER, *filter(None, named)})

    def readings(self, words: Tokens) -> list[Reading]:
        """Every way to read the words; none if there are too many to weigh."""
        # Each word becomes a row of flags of one width, so that a word with several meanings is still one word.
        text = "".join("1" if meaning in word.meanings else "0" for word in words for meaning in self.meanings)
        rows: dict[int, list[tuple[Clause, ...]]] = {}

        def rows_from(start: int) -> Iterator[tuple[Clause, ...]]:
            for clause in self._clauses_at(words, text, start):
                end = start + len(clause.words)
                if all(FILLER in word for word in words[end:]):
                    yield (Clause(clause.kind, words[start:], clause.kept),)
                    continue
                if self._splits_a_verb(words, end):
                    continue
                end = _with_trailing_subject(words, end)
                whole = Clause(clause.kind, words[start:end], clause.kept)
                if end not in rows:
                    rows[end] = list(islice(rows_from(end), MOST_READINGS + 1))
                yield from ((whole, *rest) for rest in rows[end])

        found = list(islice(rows_from(0), MOST_READINGS + 1))
        if len(found) > MOST_READINGS:
            return []
        return [Reading(tuple(clause for clause in row if clause.kind != ASIDE), words) for row in found]

    def exported(self) -> list[tuple[str, str]]:
        """Each clause's kind, and a JavaScript pattern for flags that hold just that clause."""
        return [(kind, f"^{each.pattern.replace('(?P<', '(?<')}$") for kind, each in self._patterns]

    def _splits_a_verb(self, words: Tokens, end: int) -> bool:
        following = next(word for word in words[end:] if FILLER not in word or "comma" in word)
        return "can" in words[end - 1] and any(verb in following for verb in self._verbs)

    def _clauses_at(self, words: Sequence[Token], text: str, start: int) -> Iterator[Clause]:
        width = len(self.meanings)
        for kind, pattern in self._patterns:
            for end in range(start + 1, len(words) + 1) if pattern.match(text, start * width) else ():
                if found := pattern.fullmatch(text, start * width, end * width):
                    spans = {
                        name.partition("_")[0]: found.span(name) for name, some in found.groupdict().items() if some
                    }
                    kept = {name: tuple(words[a // width : b // width]) for name, (a, b) in spans.items()}
                    yield Clause(kind, tuple(words[start:end]), kept)

    def _spelt_out(self, pattern: str) -> str:
        return re.sub(r"[A-Z_]+", lambda name: f"({self._spelt_out(self._phrases[name[0]])})", pattern)

    @cached_property
    def _patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        def word(meaning: str) -> str:
            place = self.meanings.index(meaning)
            return f".{{{place}}}1.{{{len(self.meanings) - place - 1}}}"

        def translated(piece: re.Match[str]) -> str:
            if piece["meaning"]:
                return f"(?:(?:{word(FILLER)})*?{word(piece['meaning'])})"
            return f"(?P<{piece['kept']}_{piece.start()}>" if piece["kept"] else "(?:" if piece[0] == "(" else ""

        return [(kind, re.compile(_PIECE.sub(translated, each), re.DOTALL)) for kind, each in self._clauses]


def _with_trailing_subject(words: Tokens, end: int) -> int:
    """Where a clause really ends: in «آخر لفة لهم، هل نجحنا», "theirs" belongs to what comes before it."""
    for place in range(end, len(words)):
        word = words[place]
        if not word.meanings.isdisjoint(("comma", "and", "ask")):
            return place
        if FILLER not in word:
            return place if "me" in word and any("they" in each for each in words[end:place]) else end
    return end
