"""The exact names of cards, terms and rules, which always lead to their own entries."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from rules.search.stems import without_article
from rules.search.text import words_of

SHORTEST_BEGINNING = 3


class Names:
    def __init__(self, names_by_document: Iterable[Iterable[str]]) -> None:
        self._documents: dict[str, list[int]] = defaultdict(list)
        for number, names in enumerate(names_by_document):
            for name in names:
                self._documents[_key(words_of(name))].append(number)
        self._sorted = sorted(self._documents)

    def exactly(self, words: list[str]) -> list[int]:
        return self._documents.get(_key(words), [])

    def beginning(self, words: list[str]) -> list[int]:
        """The documents of the first name that these words, cut short, could be."""
        key = _key(words)
        nearest = "".join(self._sorted[bisect_left(self._sorted, key) :][:1])
        return self._documents[nearest] if len(key) >= SHORTEST_BEGINNING and nearest.startswith(key) else []


def _key(words: list[str]) -> str:
    return "".join(without_article(word) for word in words if word != "the")
