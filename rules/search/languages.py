"""Which language a text's Latin letters are in. It matters, because `as`, `on`, `ma` and `fin` are words in several.

Arabic, in either script, is read alongside each of them, and by itself counts as the default language.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from functools import cache

from django.utils.translation import get_language

from rules.search.data import DEFAULT_LANGUAGE, everyday_words, languages, listed
from rules.search.documents import registered
from rules.search.text import words_of

SHORTEST_TELLING = 3
MOST_ARABIC_TO_A_WORD = 3
"""Among more than this many Arabic words, one that looks foreign is likelier to be Arabic too: `bas`, `dor`."""
_ARABIC = "ar"
_DIGIT_AS_LETTER = re.compile("[a-z][0-9][a-z]|^[3579][a-z]{3}")


def language_of(words: Sequence[str], tie: str = DEFAULT_LANGUAGE) -> str:
    """The language that alone has the most of these words, or `tie` if nothing tells.

    Words of one or two letters turn up by chance, above all in Arabic in Latin letters, so they come last.
    """
    long = Counter(_owner(word) for word in words if len(word) >= SHORTEST_TELLING)
    short = Counter(_owner(word) for word in words if len(word) < SHORTEST_TELLING)
    best = max((tie, *languages()), key=lambda language: (long[language], short[language]))
    most_arabic = MOST_ARABIC_TO_A_WORD * (long[best] + short[best]) if long[best] else 0
    return DEFAULT_LANGUAGE if long[_ARABIC] > most_arabic else best


def page_language() -> str:
    """What settles a tie for a visitor."""
    return language if (language := get_language()) in languages() else DEFAULT_LANGUAGE


@cache
def written_words() -> Mapping[str, set[str]]:
    """The words of what can be found, by the language that it is written in."""
    pieces: dict[str, set[str]] = defaultdict(set)
    for document in registered():
        for text in (document.title, *(line.text for line in document.lines)):
            for language, written in text.root.items():
                pieces[language].update(written.split())
    return defaultdict(set, {language: set(words_of(" ".join(some))) for language, some in pieces.items()})


def _owner(word: str) -> str | None:
    owners = _owners()
    if word in owners:
        return owners[word]
    if not word.isascii() or _DIGIT_AS_LETTER.search(word):
        return _ARABIC
    for language in languages():
        if any(owners.get(rest) == language for rest in everyday_words(language).stemming.without_fronts(word)):
            return language
    return None


@cache
def _owners() -> Mapping[str, str | None]:
    """Each word's language, or None if several have it. A list outweighs a text, which may only be quoting."""
    written = {language: written_words()[language] for language in languages()}
    in_lists = {language: {word for _, words in listed(language) for word in words} for language in languages()}
    owners: dict[str, str | None] = {}
    for known in (written, in_lists):
        for language, words in known.items():
            owners |= dict.fromkeys(words) | dict.fromkeys(words.difference(*_others(known, language)), language)
    for word in in_lists[DEFAULT_LANGUAGE]:  # It holds English, Arabic, and words that players borrow.
        if any(word in words for words in _others(written, DEFAULT_LANGUAGE)):
            owners[word] = None
        elif owners[word] and word not in written[DEFAULT_LANGUAGE]:
            owners[word] = _ARABIC
    return {word: None if word.isdigit() else owner for word, owner in owners.items()}


def _others(known: Mapping[str, Set[str]], language: str) -> list[Set[str]]:
    return [words for other, words in known.items() if other != language]
