"""Laying published edits over a release's content, which may have changed since they were written."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.content import Content, Example, FaqEntry, Text
from rules.content.files import context_for
from rules.content.schema import ApprovedWording, EditorNote
from rules.edits.models import Edit, Kind

M = TypeVar("M", bound=BaseModel)
Data = dict[str, Any]


@dataclass(frozen=True)
class Published:
    key: str
    kind: str
    game: str
    version: int
    data: Data
    """An entry is its table in a file, with `topic`. Any other edit is `on` and `text`."""


class Loss(Enum):
    """What a release has taken from an edit."""

    SUBJECT = auto()
    """All that it was about, so that it cannot be shown."""
    RULE = auto()
    SOURCE = auto()
    EXAMPLE = auto()


@dataclass
class Overlay:
    book: Content
    shown: list[Published] = field(default_factory=list)
    """Each without the parts that it has lost."""
    losses: dict[str, list[Loss]] = field(default_factory=dict)


def all_published() -> list[Published]:
    rows = Edit.objects.filter(published__isnull=False).order_by("created", "key")
    rows = rows.defer("title", "draft", "beneath")
    return [Published(row.key, row.kind, row.game, row.published_version, row.published or {}) for row in rows]


def checked(model: type[M], data: object, book: Content) -> M:
    """As a content file is checked, except that one language will do. Raises pydantic's `ValidationError`."""
    return model.model_validate(data, context=context_for(book.game, book.rules, book.sources) | {"any_language": True})


def checked_entry(data: Data, book: Content) -> FaqEntry:
    return checked(FaqEntry, {name: value for name, value in data.items() if name != "topic"}, book)


def is_in_files(book: Content, key: str, version: int) -> bool:
    """An entry that someone copied by hand is there too."""
    return book.desk.written[key] >= version if key in book.desk.written else key in book.faq


def lay_over(book: Content, edits: Iterable[Published]) -> Overlay:
    """Entries go first, since the other edits may be about them."""
    overlay = Overlay(book)
    own = (each for each in edits if each.game == book.game.id and not is_in_files(book, each.key, each.version))
    for edit in sorted(own, key=lambda each: each.kind != Kind.ENTRY):
        data, losses = _fitted(overlay.book, edit.data) if edit.kind == Kind.ENTRY else (edit.data, [])
        try:
            overlay.book = _with(overlay.book, replace(edit, data=data))
            overlay.shown.append(replace(edit, data=data))
        except (ValidationError, LookupError):
            losses = [Loss.SUBJECT]
        if losses:
            overlay.losses[edit.key] = losses
    return overlay


def _fitted(book: Content, written: Data) -> tuple[Data, list[Loss]]:
    data, losses = written | {"rules": [rule for rule in written["rules"] if rule in book.rules]}, []
    if data["rules"] != written["rules"]:
        losses.append(Loss.RULE)
    if isinstance(data.get("source"), str) and data["source"] not in {source.id for source in book.sources}:
        del data["source"]
        losses.append(Loss.SOURCE)
    try:
        for example in data.get("examples", ()):
            checked(Example, example, book)
    except ValidationError:
        del data["examples"]
        losses.append(Loss.EXAMPLE)
    if data.get("topic") not in {topic.id for topic in book.faq_topics}:
        data["topic"] = _nearest_topic(book, data["rules"])
    return data, losses


def _nearest_topic(book: Content, rules: list[str]) -> str | None:
    """The one with most questions on the chief rule, or else on the others."""

    def citations(entries: Iterable[FaqEntry]) -> list[int]:
        return [sum(rule in entry.rules for entry in entries) for rule in rules]

    nearest = max(book.faq_topics, key=lambda topic: citations(topic.faq), default=None)
    return nearest.id if nearest else None


def _with(book: Content, edit: Published) -> Content:
    """Raises `LookupError` if what the edit is about is not in the book."""
    if edit.kind == Kind.ENTRY:
        return _with_entry(book, checked_entry(edit.data, book), edit.data["topic"])
    if edit.kind == Kind.CORRECTION:
        old = book.faq[edit.data["on"]]
        if not old.answer:
            raise LookupError(old.id)
        answer = Text(old.answer.root | checked(Text, edit.data["text"], book).root)
        new = old.model_copy(update={"answer": answer, "editor": old.editor or "reworded"})
        return _with_entry(book, new, book.topic_of(old).id)
    if not book.subject(edit.data["on"]):
        raise LookupError(edit.data["on"])
    change: Data
    if edit.kind == Kind.NOTE:
        change = {"notes": book.desk.notes | {edit.key: checked(EditorNote, edit.data, book)}}
    else:
        change = {"wordings": book.desk.wordings | {edit.key: checked(ApprovedWording, edit.data, book)}}
    return replace(book, desk=book.desk.model_copy(update=change))


def _with_entry(book: Content, entry: FaqEntry, topic_id: str | None) -> Content:
    """In the place of the entry that has its id, or else at the end of its topic."""
    if topic_id is None:
        raise LookupError(entry.id)
    topics = []
    for topic in book.faq_topics:
        entries = {each.id: each for each in topic.faq}
        if topic.id == topic_id:
            entries[entry.id] = entry
        else:
            entries.pop(entry.id, None)
        topics.append(topic.model_copy(update={"faq": tuple(entries.values())}))
    return replace(book, faq_topics=tuple(topics))
