"""From a word as typed to the forms under which it might be listed."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass

import Stemmer

from rules.search.text import is_arabic

_CONJUNCTIONS = ("", "و", "ف")
_ARTICLE = re.compile("[وف]?(?:[بهعك]?ال|لل)(?=..)")
_PREPOSITIONS = ("ب", "ل", "ف")
# Standard Arabic's persons, then Moroccan كي/غي and Gulf بي/ين.
_VERB_MARKS = tuple("ا ي ت ن م كي كت كن تي غي غن بي بت بن ين تن ان يت سي لي لا ما".split())
_ENDINGS = ("", *"ه ي ت و ك ا ش ها هم نا ني ات ين ون وا كم تي ته تها تهم وها يت".split())
_FEMININE = re.compile("(..+?)(?:ه|ا|ات|تين|تان)")
_PLURAL = re.compile("(?<=...)ات$")
_VOWELS = tuple("aeiouyh")
SHORTEST_STEM = 3
SHORTEST_BORROWED = 5


class _Stemmers(threading.local):
    """A Snowball stemmer must not be shared between threads."""

    def __init__(self) -> None:
        self._named: dict[str, Stemmer.Stemmer] = {}

    def stem(self, name: str, word: str) -> str:
        if name not in self._named:
            self._named[name] = Stemmer.Stemmer(name, 0)
        return str(self._named[name].stemWord(word))


_stemmers = _Stemmers()


@dataclass(frozen=True)
class Stemming:
    """How the words of a language in Latin letters are stripped."""

    stemmer: str = "english"
    """Snowball's name for it."""
    endings: tuple[str, ...] = ()
    """Taken off first: those that Snowball knows only with their accents, or not at all."""
    elided: tuple[str, ...] = ()
    """Small words that are joined to the next when the apostrophe is left out."""
    borrowing: tuple[str, ...] = ()
    """What Arabic in Latin letters puts before a word that it borrows: `nmonter`, `kaymarquer`."""

    def without_fronts(self, word: str) -> Iterator[str]:
        for front in (*self.elided, *self.borrowing):
            rest = word.removeprefix(front)
            is_elided = front in self.elided and rest.startswith(_VOWELS) and len(rest) > 1
            if rest != word and (is_elided or (front in self.borrowing and len(rest) >= SHORTEST_BORROWED)):
                yield rest


def without_article(word: str) -> str:
    article = _ARTICLE.match(word)
    return word[article.end() :] if article else word


def stem(word: str, latin: Stemming) -> str:
    if is_arabic(word):
        return _stemmers.stem("arabic", _PLURAL.sub("ه", without_article(word)))
    if word[:-1].isdigit():
        return word.removesuffix("s")
    for ending in latin.endings:
        if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_STEM:
            return word.removesuffix(ending)
    return _stemmers.stem(latin.stemmer, word)


def base_forms(word: str, latin: Stemming) -> Iterator[str]:
    """The word, and then what is left of it as more and more is stripped."""
    yield word
    if not is_arabic(word):
        yield stem(word, latin)
        for rest in latin.without_fronts(word):
            yield from (rest, stem(rest, latin))
        return
    noun = without_article(word)
    yield noun
    yield word.removeprefix("و")
    fronts = {noun, *_without_fronts(word)}
    endings = [ending for ending in _ENDINGS if word.endswith(ending) and not (ending == "ا" and word.endswith("ها"))]
    bases = {front.removesuffix(ending) for front in fronts for ending in endings}
    longest_first = sorted((base for base in bases if len(base) >= SHORTEST_STEM), key=lambda base: (-len(base), base))
    yield from longest_first
    yield from (base[:-1] + "ه" for base in longest_first if base.endswith("ت") and base not in fronts)  # ورقتي is ورقة
    if feminine := _FEMININE.fullmatch(noun):  # الغنة is الغنا, and هديات is هدية
        yield from (feminine[1] + ending for ending in "ها")


def affixes() -> dict[str, object]:
    """What a script may strip from a word before it looks it up again, shortest first."""
    articles = [front + "ال" for front in ("", *"بهعك")] + ["لل"]
    fronts = [first + second for first in _CONJUNCTIONS for second in ("", *articles, *_PREPOSITIONS, *_VERB_MARKS)]
    endings = (*_ENDINGS, "s", "es", "ed", "ing", "e", "er", "ez", "ons", "ent")
    return {"article": f"^{_ARTICLE.pattern}", "fronts": sorted(fronts, key=len), "endings": sorted(endings, key=len)}


def _without_fronts(word: str) -> set[str]:
    bare = {word.removeprefix(conjunction) for conjunction in _CONJUNCTIONS}
    return bare | {each.removeprefix(front) for each in bare for front in _PREPOSITIONS + _VERB_MARKS}
