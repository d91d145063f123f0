"""Read, write and compile catalogues. The wheel's build runs this file too, so it imports only Babel."""

import os
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

LOCALE_DIR = Path(__file__).resolve().parent.parent / "locale"

# Babel's own header holds dates, which would change a file whose text has not changed.
HEADER = """msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""

# Babel gives French a third form, for millions, which nothing here counts to.
PLURAL_FORMS = {"fr": "nplurals=2; plural=(n > 1);"}


def empty_catalogue(language: str) -> Catalog:
    catalogue = Catalog(locale=language, fuzzy=False)
    if language in PLURAL_FORMS:
        catalogue.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    return catalogue


def read_catalogues(folder: Path) -> dict[str, Catalog]:
    """One language's catalogues, by feature."""
    return {
        path.stem: read_po(BytesIO(path.read_bytes()), locale=folder.name, abort_invalid=True)
        for path in sorted(folder.glob("*.po"))
    }


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    entries = BytesIO()
    write_po(entries, catalogue, width=0, no_location=True, omit_header=True, sort_output=True)
    header = HEADER.format(language=catalogue.locale, plural_forms=catalogue.plural_forms)
    path.write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's id or translation as a tuple, whether or not it has plural forms."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(forms(message.string)) and not message.fuzzy


def compile_stale(locale_dir: Path = LOCALE_DIR) -> None:
    """Compile each language whose catalogues have changed since it was last compiled."""
    for folder in {path.parent for path in locale_dir.glob("*/*.po")}:
        compiled = folder / "LC_MESSAGES" / "django.mo"
        # The folder's own time tells of a catalogue that was removed.
        changed = max(path.stat().st_mtime_ns for path in (folder, *folder.glob("*.po")))
        if not compiled.exists() or compiled.stat().st_mtime_ns <= changed:
            _compile(folder, compiled)


def _compile(folder: Path, compiled: Path) -> None:
    merged = empty_catalogue(folder.name)
    for catalogue in read_catalogues(folder).values():
        for message in filter(is_translated, catalogue):
            merged.add(message.id, message.string, context=message.context)
    compiled.parent.mkdir(exist_ok=True)
    draft = compiled.with_name(f"{os.getpid()}.mo")
    with draft.open("wb") as file:
        write_mo(file, merged)
    draft.replace(compiled)
