"""Writing published edits into a game's content files, which keep their comments and their layout."""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from rules.content import Content
from rules.content.library import DESK_FILE, load_content
from rules.edits.models import Kind
from rules.edits.overlay import Data, Published, lay_over
from rules.engine import AnyGame
from rules.languages import COMPLETE_LANGUAGES

ENTRY_FIELDS = ("id", "rules", "basis", "editor", "source", "question", "answer")
EXAMPLE_FIELDS = ("caption", "position", "moves", "options", "viewer", "ends")
DESK_HEADING = "# What editors have added at the desk. `hakam export_edits` writes here, and so may you.\n"


@dataclass
class Exported:
    written: list[Published] = field(default_factory=list)
    held: dict[str, str] = field(default_factory=dict)
    """Why an edit stays in the database alone, by its key."""
    files: list[Path] = field(default_factory=list)


def export(game: AnyGame, folder: Path, edits: list[Published]) -> Exported:
    """Raises `ContentError`, with no file touched, unless the folder passes its checks before and after."""
    exported = _sorted_out(load_content(game, folder), edits)
    if not exported.written:
        return exported
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(shutil.copytree(folder, Path(scratch) / game.id))
        changed = {path for edit in exported.written for path in _write(trial, edit)}
        load_content(game, trial)
        # The list of what has been written goes last: if this is cut short, no edit is lost.
        for path in sorted(changed, key=lambda path: (path.name == DESK_FILE, path)):
            exported.files.append(Path(shutil.copyfile(path, folder / path.relative_to(trial))))
    return exported


def _sorted_out(book: Content, edits: list[Published]) -> Exported:
    overlay, exported = lay_over(book, edits), Exported()
    exported.held = dict.fromkeys(overlay.losses, "the content has changed beneath it, so check it at the desk")
    for edit in overlay.shown:
        if edit.key in exported.held:
            continue
        if missing := _missing_languages(edit):
            exported.held[edit.key] = f"missing translation: {', '.join(missing)}"
        elif (on := edit.data.get("on")) in exported.held and not book.subject(on):
            exported.held[edit.key] = f"it is about {on}, which is not in the files"
        else:
            exported.written.append(edit)
    return exported


def _missing_languages(edit: Published) -> list[str]:
    """A correction needs none: the answer that it goes into has them."""
    texts = [edit.data["text"]] if edit.kind == Kind.NOTE else []
    if edit.kind == Kind.ENTRY:
        texts = [
            edit.data["question"],
            edit.data["answer"],
            *(each["caption"] for each in edit.data.get("examples", ())),
        ]
    return [code for code in COMPLETE_LANGUAGES if any(code not in text for text in texts)]


def _write(folder: Path, edit: Published) -> Iterator[Path]:
    """Yields the files that it changes."""
    path = folder / DESK_FILE
    desk: Any = _read(path) if path.exists() else tomlkit.parse(DESK_HEADING)
    desk.setdefault("written", tomlkit.table())[edit.key] = edit.version
    if edit.kind == Kind.ENTRY:
        yield from _write_entry(folder / "faq", edit.data)
    elif edit.kind == Kind.CORRECTION:
        yield from _write_correction(folder / "faq", edit.data)
    else:
        part = desk.setdefault("notes" if edit.kind == Kind.NOTE else "wordings", tomlkit.table(is_super_table=True))
        part[edit.key] = tomlkit.table()
        part[edit.key].update(tomlkit.parse(_lines(edit.data, ("on", "text"))))
    yield _saved(path, desk.as_string())


def _write_entry(folder: Path, data: Data) -> Iterator[Path]:
    """At the end of its topic's file. A version that was written before makes way."""
    for path in _mentioning(folder, data["id"], data["topic"]):
        topic = _read(path)
        before = topic.as_string()
        for place in [place for place, entry in enumerate(topic["faq"]) if entry["id"] == data["id"]]:
            del topic["faq"][place]
        text = topic.as_string()
        if topic["id"] == data["topic"]:
            examples = (f"\n[[faq.examples]]\n{_lines(each, EXAMPLE_FIELDS)}" for each in data.get("examples", ()))
            text = f"{text.rstrip()}\n\n[[faq]]\n{_lines(data, ENTRY_FIELDS)}{''.join(examples)}"
        if text != before:
            yield _saved(path, text)


def _write_correction(folder: Path, data: Data) -> Iterator[Path]:
    for path in _mentioning(folder, data["on"]):
        topic = _read(path)
        for entry in (each for each in topic["faq"] if each["id"] == data["on"]):
            for language, text in data["text"].items():
                entry["answer"][language] = text
            entry.setdefault("editor", "reworded")
            yield _saved(path, topic.as_string())


def _lines(data: Data, names: tuple[str, ...]) -> str:
    """A table's parts go on lines of their own, as in `question.ar = "…"`."""
    lines = []
    for name in (name for name in names if name in data):
        parts = data[name].items() if isinstance(data[name], dict) else [(None, data[name])]
        for part, value in sorted(parts, key=lambda pair: pair[0] or ""):
            key = tomlkit.key([name, part] if part else name)
            lines.append(f"{key.as_string()} = {_inline(value).as_string()}\n")
    return "".join(lines)


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table: InlineTable = tomlkit.inline_table()
        table.update({name: _inline(each) for name, each in sorted(value.items())})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)


def _mentioning(folder: Path, *ids: str) -> Iterator[Path]:
    """To spare parsing the rest, which is slow when the layout is kept."""
    for path in sorted(folder.glob("*.toml")):
        text = path.read_text(encoding="utf-8")
        if any(f"{quote}{each}{quote}" in text for each in ids for quote in "\"'"):
            yield path


def _read(path: Path) -> Any:
    return tomlkit.parse(path.read_text(encoding="utf-8"))


def _saved(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8", newline="\n")
    return path
