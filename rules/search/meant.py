"""From what was typed or pasted to what was meant. Text is changed only when that makes it clearly more like ours."""

import re
from collections.abc import Mapping

from rules.search.chats import split_label, without_headings
from rules.search.keyboards import retyped
from rules.search.languages import language_of
from rules.search.names import Names
from rules.search.spelling import Speller
from rules.search.text import words_of

FAMILIAR = 0.7
INFLECTED = 0.6
CLEARLY_MORE_FAMILIAR = 0.3
_NO_EVIDENCE = re.compile(r"[\s\d?؟+]")


class Meant:
    def __init__(self, names: Names, spellers: Mapping[str, Speller]) -> None:
        self._names = names
        self._spellers = spellers

    def of(self, typed: str) -> str:
        text = without_headings(typed)
        label, message = split_label(text)
        if not self._familiarity(label):
            text = message
        as_typed = self._familiarity(text)
        if as_typed >= FAMILIAR:
            return text
        others = (" ".join(max(ways, key=self._familiarity) for ways in words) for words in retyped(text))
        best = max(others, key=lambda other: (self._familiarity(other), bool(self._names.exactly(words_of(other)))))
        return best if self._familiarity(best) >= max(FAMILIAR, as_typed + CLEARLY_MORE_FAMILIAR) else text

    def _familiarity(self, text: str) -> float:
        """The share of its characters that are in our words. Stripping affixes finds a word in some gibberish too."""
        words = [word for word in words_of(text) if not word.isdigit()]
        is_name = bool(words) and bool(self._names.beginning(words))
        speller = self._spellers[language_of(words)]
        familiar = sum(
            len(word) * (1 if is_name or speller.is_whole(word) else INFLECTED * speller.is_known(word))
            for word in words
        )
        return familiar / (len(_NO_EVIDENCE.sub("", text)) or 1)
