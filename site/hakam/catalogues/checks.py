"""The system check that a message is translated once, with the right placeholders, and in Arabic without fail."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from babel.messages import Catalog, Message
from django.core.checks import Error

from hakam.catalogues.extract import extract_messages, translated_languages
from hakam.catalogues.files import LOCALE_DIR, forms, is_translated, read_catalogues
from hakam.environment import ROOT_DIR
from rules.languages import COMPLETE_LANGUAGES

PLACEHOLDER = re.compile(r"%%|(%(?:\(\w+\))?[-+.\d]*[sdf]|\{[\w.]*(?::[^{}]*)?\})")


def check_catalogues(**kwargs: Any) -> list[Error]:
    wanted = extract_messages(ROOT_DIR)
    return [
        error
        for language in translated_languages()
        for error in faults(language, wanted, read_catalogues(LOCALE_DIR / language))
    ]


def faults(language: str, wanted: dict[str, Catalog], catalogues: dict[str, Catalog]) -> Iterator[Error]:
    translations: dict[tuple[str | None, str], dict[tuple[str, ...], str]] = defaultdict(dict)
    for feature, messages in wanted.items():
        file = f"{language}/{feature}.po"
        for source in messages:
            if not source.id:
                continue
            text = forms(source.id)[0]
            message = catalogues.get(feature, Catalog()).get(text, source.context)
            if not (message and translates(message, source)):
                if language in COMPLETE_LANGUAGES:
                    hint = f"Run `manage.py messages {feature}`, and fill in every form."
                    yield Error(f"{text!r} is not translated.", hint, obj=file, id="hakam.E001")
            elif not _placeholders_agree(message):
                yield Error(f"The translation of {text!r} has the wrong placeholders.", obj=file, id="hakam.E002")
            else:
                translations[source.context, text][forms(message.string)] = file
    for (_context, text), files in translations.items():
        if len(files) > 1:
            hint = "Use one translation, or give one of the messages a context."
            yield Error(f"{text!r} is translated in two ways.", hint, obj=", ".join(files.values()), id="hakam.E003")


def translates(message: Message | None, source: Message) -> bool:
    return message is not None and forms(message.id) == forms(source.id) and is_translated(message)


def _placeholders_agree(message: Message) -> bool:
    """The last form has every placeholder. Others may leave out the count: Arabic says "two cards" in one word."""
    expected = _placeholders(forms(message.id)[-1])
    *earlier, last = map(_placeholders, forms(message.string))
    left_out = set().union(*(expected - found for found in earlier))
    return last == expected and all(found <= expected for found in earlier) and len(left_out) <= 1


def _placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text)) - {""}
