"""The names of cards, terms and rules, which always lead to their own entries, even half typed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rules.search.documents import Document, in_all_languages
from rules.search.sources import RULE
from rules.search.stems import without_article
from rules.search.text import beginning_with, words_of

SHORTEST_BEGINNING = 3
ARTICLES = ("the", "le", "la", "les", "l")


class Names:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents: dict[str, list[int]] = defaultdict(list)
        self._owners: dict[str, set[int]] = defaultdict(set)
        """By a name as written, and without its articles: the first document of each game to have it."""
        for number, document in enumerate(documents):
            for words in map(words_of, document.names):
                namesakes = self._documents[_bare(words)]
                owner = next((each for each in namesakes if documents[each].game is document.game), number)
                namesakes.append(number)
                self._owners[" ".join(words)].add(owner)
                self._owners[_bare(words)].add(owner)
        for number, document in enumerate(documents):
            titles = in_all_languages(document.title) if document.is_editors else ()
            for name in filter(None, {_bare(words_of(each)) for each in titles + document.approved}):
                self._documents[name].insert(0, number)
        self._sorted = sorted(self._owners)
        self._is_title = [document.kind is RULE for document in documents]

    def exactly(self, words: list[str]) -> list[int]:
        return self._documents.get(_bare(words), [])

    def exported(self, places: Mapping[int, int]) -> dict[str, list[int]]:
        """The names of these documents, without articles or spaces, and each one's new number."""
        named = {name: [places[each] for each in owners if each in places] for name, owners in self._documents.items()}
        return {name: owners for name, owners in named.items() if owners}

    def beginning(self, words: list[str]) -> list[int]:
        """The entries of the names that begin so: cards and terms before rules, and the nearest to whole first."""
        starts = [start for start in (" ".join(words), _bare(words)) if len(start) >= SHORTEST_BEGINNING]
        begun = sorted(
            (self._is_title[number], loosely, len(name), number)
            for loosely, start in enumerate(starts)
            for name in beginning_with(start, self._sorted)
            for number in self._owners[name]
        )
        return list(dict.fromkeys(number for *_, number in begun))


def _bare(words: Iterable[str]) -> str:
    return "".join(without_article(word) for word in words if word not in ARTICLES)
