"""Turns words into the terms of the index, through the lists of words that mean the same."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from rules.search.stems import Stemming, base_forms, stem

FILLER, ELSEWHERE = "=filler", "=elsewhere"
LONGEST_PHRASE = 7

Listed = Sequence[tuple[str, Sequence[str]]]
"""Meanings, each with the words of one way to say it."""


class Token(NamedTuple):
    """A word or a listed phrase."""

    meaning: str
    """`=` and the name of its list, or else its stem."""
    stem: str
    """Empty for a phrase."""
    start: int
    end: int


class Lexicon:
    def __init__(self, own: Listed, stemming: Stemming, borrowed: Listed, as_written: Set[tuple[str, ...]]) -> None:
        """A `borrowed` word counts only as it is written, and only where the language has no such word of its own."""
        self._stemming = stemming
        listed = [*borrowed, *own]
        self.words = frozenset(word for _, words in listed for word in words)
        single = {words[0]: meaning for meaning, words in own if len(words) == 1}
        self._meanings = {words[0]: meaning for meaning, words in listed if len(words) == 1}
        for word, meaning in single.items():
            if word.isascii() and meaning != FILLER:
                self._meanings.setdefault(stem(word, stemming), meaning)
        self._remembered: dict[str, tuple[str, str]] = {}
        self._as_listed = {tuple(words): meaning for meaning, words in listed if len(words) > 1}
        self._phrases = {self._keys(words): each for words, each in self._as_listed.items() if words not in as_written}
        self._phrase_starts = {self._keys(words[:2]) for words in self._as_listed}

    def remember(self, words: Sequence[str]) -> None:
        """Keep the analysis of the content's words. Visitors' words are never kept, so memory stays bounded."""
        for word in words:
            if word not in self._remembered:
                self._remembered[word] = self.analyse(word)

    def analyse(self, word: str) -> tuple[str, str]:
        """The word's meaning and its stem."""
        if known := self._remembered.get(word):
            return known
        own_stem = stem(word, self._stemming)
        for form in base_forms(word, self._stemming):
            meaning = self._meanings.get(form)
            # Filler words are short, so that stripping would find one inside many a real word.
            if meaning and (meaning != FILLER or word in (form, f"و{form}", f"ف{form}")):
                return meaning, own_stem
        return own_stem, own_stem

    def tokens(self, words: Sequence[str]) -> list[Token]:
        """Without the filler."""
        keys, tokens, start = self._keys(words), [], 0
        while start < len(words):
            token = self._phrase_at(words, keys, start) or Token(*self.analyse(words[start]), start, start + 1)
            if token.meaning != FILLER:
                tokens.append(token)
            start = token.end
        return tokens

    def exported(self, words: Iterable[str]) -> dict[str, dict[str, object]]:
        """These words analysed, and the phrases, for a script that can only look them up."""
        return {
            "words": {word: self.analyse(word) for word in words},
            "phrases": {" ".join(keys): meaning for keys, meaning in self._phrases.items()},
            "listed": {" ".join(phrase): meaning for phrase, meaning in self._as_listed.items()},
        }

    def _keys(self, words: Sequence[str]) -> tuple[str, ...]:
        """A phrase matches whatever synonyms stand in it, but its filler words must be the same."""
        return tuple(word if (meaning := self.analyse(word)[0]) == FILLER else meaning for word in words)

    def _phrase_at(self, words: Sequence[str], keys: tuple[str, ...], start: int) -> Token | None:
        if keys[start : start + 2] in self._phrase_starts:
            for end in range(min(len(keys), start + LONGEST_PHRASE), start + 1, -1):
                # Two phrases may differ only by synonyms, as أوراق السحب and بطاقة السحب do.
                if meaning := self._as_listed.get(tuple(words[start:end])) or self._phrases.get(keys[start:end]):
                    return Token(meaning, "", start, end)
        return None


def terms_of(tokens: Sequence[Token]) -> Iterator[str]:
    """Each token's meaning; its stem, which tells near synonyms apart; and each pair of neighbours in either order."""
    for token in tokens:
        yield token.meaning
        if token.stem and token.stem != token.meaning:
            yield f"~{token.stem}"
    for first, second in pairwise(token.meaning for token in tokens):
        yield f"+{first} {second}" if first < second else f"+{second} {first}"
