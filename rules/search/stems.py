"""From a word as typed to the forms under which it might be listed."""

import re
import threading
from collections.abc import Iterator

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
SHORTEST_STEM = 3


class _Stemmers(threading.local):
    """A Snowball stemmer must not be shared between threads."""

    def __init__(self) -> None:
        self.arabic = Stemmer.Stemmer("arabic", 0)
        self.english = Stemmer.Stemmer("english", 0)


_stemmers = _Stemmers()


def without_article(word: str) -> str:
    article = _ARTICLE.match(word)
    return word[article.end() :] if article else word


def stem(word: str) -> str:
    if is_arabic(word):
        return str(_stemmers.arabic.stemWord(_PLURAL.sub("ه", without_article(word))))
    return str(_stemmers.english.stemWord(word.removesuffix("s") if word[:-1].isdigit() else word))


def base_forms(word: str) -> Iterator[str]:
    """The word, and then what is left of it as more and more is stripped."""
    yield word
    if not is_arabic(word):
        yield stem(word)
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
    endings = (*_ENDINGS, "s", "es", "ed", "ing")
    return {"article": f"^{_ARTICLE.pattern}", "fronts": sorted(fronts, key=len), "endings": sorted(endings, key=len)}


def _without_fronts(word: str) -> set[str]:
    bare = {word.removeprefix(conjunction) for conjunction in _CONJUNCTIONS}
    return bare | {each.removeprefix(front) for each in bare for front in _PREPOSITIONS + _VERB_MARKS}
