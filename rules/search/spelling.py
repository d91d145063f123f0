"""Guesses at words that the content does not have: half typed, mistyped, run together or in Latin letters."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.search import arabizi
from rules.search.lexicon import Lexicon
from rules.search.stems import without_article
from rules.search.text import beginning_with, is_arabic

SHORTEST_HALF_WORD = 3
SHORTEST_MISTYPED = 4
SHORTEST_TWICE_MISTYPED = 8
LONGEST_WORD = 24
MOST_GUESSES = 12
"""In one query. It bounds the time that a page of gibberish can take."""
ALIKE_ENOUGH = 55
LISTED_WORD_BONUS = 20
COMMON = 8
_DIGIT_AS_LETTER = re.compile("[0-9][a-z]{2}|[a-z][0-9][a-z]|[a-z][35-9]$")
_WORD_AND_NUMBER = re.compile(r"([a-z]+)([0-9]+)")


class Reading(NamedTuple):
    word: str
    guessed: bool = False
    known: bool = True
    by_sound: bool = False
    """Guessed at in a query that looks like Arabic in Latin letters."""


class Speller:
    def __init__(self, lexicon: Lexicon, counts: Counter[str]) -> None:
        """`counts` has how often the content uses each word."""
        self._lexicon = lexicon
        self._counts = counts + Counter(dict.fromkeys(lexicon.words, LISTED_WORD_BONUS))
        self._meanings = {lexicon.analyse(word)[0] for word in self._counts}
        self._common = {word for word, count in counts.items() if count >= COMMON and re.fullmatch("[a-z]{2,}", word)}
        self._sorted = sorted(self._counts)
        self._by_shape: dict[tuple[bool, int], list[str]] = defaultdict(list)
        self._by_skeleton: dict[str, list[str]] = defaultdict(list)
        for word in self._sorted:
            self._by_shape[is_arabic(word), len(word)].append(word)
            if is_arabic(word):
                self._by_skeleton[arabizi.skeleton(word)].append(word)

    def read(self, words: list[str]) -> list[Reading]:
        """The last word may be unfinished."""
        unknown = [word for word in dict.fromkeys(words) if not self.is_known(word)]
        is_arabizi = self._common.isdisjoint(words) or any(map(_DIGIT_AS_LETTER.search, unknown))
        guesses = {word: self._guess(word, word == words[-1], is_arabizi) for word in unknown[:MOST_GUESSES]}
        readings: list[Reading] = []
        for word in words:
            if guess := guesses.get(word):
                by_sound = is_arabizi and word.isascii()
                readings += (Reading(each, guessed=True, by_sound=by_sound) for each in guess.split())
            else:
                readings.append(Reading(word, known=word not in unknown))
        return readings

    def commonest_first(self) -> list[str]:
        return sorted(self._counts, key=self._rank, reverse=True)

    def commonest_by_skeleton(self) -> dict[str, str]:
        return {sound: max(words, key=self._rank) for sound, words in self._by_skeleton.items() if len(sound) > 1}

    def is_whole(self, word: str) -> bool:
        return word in self._counts or word.isdigit()

    def _completed(self, word: str) -> str | None:
        """The commonest longer word that begins so."""
        starts = {start for start in (word, without_article(word)) if len(start) >= SHORTEST_HALF_WORD}
        longer = (each for start in starts for each in beginning_with(start, self._sorted) if each != start)
        return max(longer, key=self._rank, default=None)

    def is_known(self, word: str) -> bool:
        return self.is_whole(word) or self._lexicon.analyse(word)[0] in self._meanings

    def _guess(self, word: str, is_last: bool, is_arabizi: bool) -> str | None:
        if len(word) > LONGEST_WORD:
            return None
        guesses = [self._corrected, self._parted]
        if is_arabizi and word.isascii() and not self._is_slip(word):
            guesses.insert(0, self._transliterated)
        if is_last:
            guesses.insert(0, self._completed)
        return next(filter(None, (guess(word) for guess in guesses)), None)

    def _is_slip(self, word: str) -> bool:
        """Whether a listed word in Latin letters is one slip away."""
        return self._corrected(word) in self._lexicon.words

    def _rank(self, word: str) -> tuple[int, str]:
        return self._counts[word], word

    def _corrected(self, word: str) -> str | None:
        for form in dict.fromkeys((word, without_article(word))):
            size = len(without_article(form))
            slips = (size >= SHORTEST_MISTYPED) + (size >= SHORTEST_TWICE_MISTYPED)
            near = [
                (-distance, self._rank(each))
                for length in range(len(form) - slips, len(form) + slips + 1)
                for each, distance, _ in process.extract(
                    form, self._by_shape.get((is_arabic(form), length), ()), scorer=OSA.distance, score_cutoff=slips
                )
            ]
            if near:
                return max(near)[1][1]
        return None

    def _parted(self, word: str) -> str | None:
        """`draw2`, or a space left out."""
        if joined := _WORD_AND_NUMBER.fullmatch(word):
            return " ".join(joined.groups()) if joined[1] in self._counts else None
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2))
        return next((" ".join(pair) for pair in halves if self._lexicon.words.issuperset(pair)), None)

    def _transliterated(self, word: str) -> str | None:
        bare = re.sub(r"^[ae]?l(?=..)", "", word)
        sound = arabizi.vowelled(word)
        candidates = {
            each
            for form in (word, bare)
            for skeleton in arabizi.skeletons(form)
            for each in (self._by_skeleton.get(skeleton, ()) if len(skeleton) > 1 else ())
        }
        scored = [
            (fuzz.ratio(sound, arabizi.vowelled(each)) + min(self._counts[each], LISTED_WORD_BONUS) / 2, each)
            for each in candidates
        ]
        likeness, best = max(scored, default=(0, ""))
        return best if likeness >= ALIKE_ENOUGH else None
