"""Find the text to translate in the source, and sort it into features."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation.template import templatize

SOURCE_LANGUAGE = "en"
SOURCES = ("templates/**/*.*", "rules/**/*.py", "quiz/**/*.py", "tutorials/**/*.py", "site/hakam/**/*.py")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
    "gettext_noop": None,
}
DISPLAY_SOURCES = (
    "templates/base.html",
    "templates/home/",
    "site/hakam/views.py",
    "rules/templatetags/",
    "rules/navigation.py",
)


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != SOURCE_LANGUAGE]


def is_written_in(language: str, feature: str) -> bool:
    """Whether a catalogue, or a game, is meant to be translated."""
    return (game_of(feature) or feature) not in settings.UNTRANSLATED.get(language, ())


def feature_of(source: Path) -> str:
    """The catalogue for a file, given its path from the top of the checkout. A game's own are named `GAME-PART`."""
    if source.as_posix().startswith(DISPLAY_SOURCES):
        return "display"
    match source.parts:
        case _top, "games", game, folder, _file, *_deeper:
            return f"{game}-{folder}"
        case top, "games", game, _file:
            return f"{game}-{top}"
        case top, feature, _file, *_deeper if top != "site":
            return feature
        case _:
            return "site"


def game_of(feature: str) -> str:
    """Empty for a catalogue that all games share."""
    return feature.rpartition("-")[0]


def extract_messages(root: Path) -> dict[str, Catalog]:
    """The untranslated messages of the checkout at `root`, by feature."""
    found: dict[str, Catalog] = defaultdict(Catalog)
    for path in sorted(path for pattern in SOURCES for path in root.glob(pattern)):
        for text, comments, context in _messages_in(path):
            found[feature_of(path.relative_to(root))].add(text, auto_comments=comments, context=context)
    return dict(found)


def _messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    code = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        # Django turns a template into gettext calls among filler, whose indentation would upset Python's tokenizer.
        code = "\n".join(line.lstrip() for line in templatize(code, origin=str(path)).splitlines())
    if "gettext" in code or "_(" in code:
        for _line, text, comments, context in extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators"]):
            yield text, comments, context
