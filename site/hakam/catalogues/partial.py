"""The translation of a language that may lack a message, or a whole game."""

from collections.abc import Callable
from functools import lru_cache

from django.conf import settings
from django.utils.translation import trans_real

from rules import french
from rules.languages import COMPLETE_LANGUAGES, FALLBACK, tagged, text_language

FINISHES: dict[str, Callable[[str], str]] = {"fr": lru_cache(maxsize=8192)(french.message)}


class PartialTranslation(trans_real.DjangoTranslation):
    """Django's own last resort is the default language, unmarked."""

    _catalog: trans_real.TranslationCatalog

    def gettext(self, message: str) -> str:
        return self._or_english(self._catalog.get(message), message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        try:
            translated = self._catalog.plural(singular, count)
        except KeyError:
            translated = None
        return self._or_english(translated, singular if count == 1 else plural)

    def _or_english(self, translated: str | None, message: str) -> str:
        english = message.rpartition(trans_real.CONTEXT_SEPARATOR)[2]
        if text_language() == FALLBACK:
            return english
        return FINISHES.get(self.language(), str)(translated) if translated else tagged(english, FALLBACK)


def install_partial_translations() -> None:
    """Django has no setting for a translation's class, and forgets those it has when a catalogue changes."""
    loaded = trans_real._translations  # type: ignore[attr-defined]
    for language, _name in settings.LANGUAGES:
        if language not in COMPLETE_LANGUAGES and not isinstance(loaded.get(language), PartialTranslation):
            loaded[language] = PartialTranslation(language)
