"""An edit as an editor is shown it: what visitors would see, and how two versions differ."""

from dataclasses import dataclass

from django import forms
from django.conf import settings
from django.utils.choices import flatten_choices

from rules.content import Example, FaqEntry, Text
from rules.display.model import TableView
from rules.display.rulings import StepView, draw_steps
from rules.display.stepper import step_count, table_after
from rules.edits.forms import EditForm, title_of
from rules.edits.models import Values
from rules.edits.overlay import Data, checked, checked_entry
from rules.languages import LazyText


@dataclass(frozen=True)
class Replayed:
    example: Example
    steps: list[StepView]
    last_table: TableView | None


@dataclass(frozen=True)
class Preview:
    title: Text | None
    text: Text | None = None
    entry: FaqEntry | None = None
    replayed: Replayed | None = None


def preview_of(form: EditForm, data: Data) -> Preview | None:
    if "question" in data:
        entry = checked_entry(data, form.book)
        return Preview(entry.question, entry.answer, entry, next(map(_replayed, entry.examples), None))
    if isinstance(data["text"], dict):
        return Preview(title_of(form.book, data["on"]), checked(Text, data["text"], form.book))
    return None


def _replayed(example: Example) -> Replayed:
    scenario, replay, viewer = example.scenario, example.replay, example.seat or ""
    if step_count(example) == 1:
        return Replayed(example, [], None)
    return Replayed(example, draw_steps(scenario, replay, viewer), table_after(scenario, replay, viewer))


@dataclass(frozen=True)
class Difference:
    label: LazyText
    before: str
    after: str


def differences(form: EditForm, before: Values, after: Values) -> list[Difference]:
    return [
        Difference(_label(form, name), _in_words(field, before.get(name)), _in_words(field, after.get(name)))
        for name, field in form.fields.items()
        if before.get(name) != after.get(name) and not field.widget.is_hidden
    ]


def _label(form: EditForm, name: str) -> LazyText:
    label, (text, _, language) = form[name].label, name.rpartition("_")
    return f"{label} · {dict(settings.LANGUAGES)[language]}" if text in form.TEXTS else label


def _in_words(field: forms.Field, value: str | list[str] | None) -> str:
    names = dict(flatten_choices(getattr(field, "choices", ())))
    values = [value] if isinstance(value, str) else value or []
    return " · ".join(str(names.get(each, each)) for each in values)
