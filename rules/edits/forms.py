"""The editors' forms. Each turns what was typed into what a content file would hold, and has that checked."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import pydantic
from django import forms
from django.conf import settings
from django.utils.translation import get_language, gettext_lazy, pgettext_lazy
from django.utils.translation import gettext as _

from rules.content import Basis, Content, Text, content
from rules.content.fields import literally
from rules.content.library import released
from rules.content.schema import ApprovedWording, EditorNote
from rules.display.rulings import BASIS_MEANINGS, BASIS_WORDS
from rules.edits.examples import example_from
from rules.edits.models import Values
from rules.edits.overlay import Data, checked, checked_entry
from rules.engine import AnyGame
from rules.languages import LazyText, untagged
from rules.links import LONGEST_TOKEN
from rules.search import LONGEST_QUERY
from rules.search.text import words_of

LONGEST_ANSWER = 1500
LONGEST_CAPTION = 300
LONGEST_SOURCE = 300
# Marks that would turn round, or pass off as another language, the text that follows them on a page.
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069\U000e0000-\U000e007f\ufeff\ufffe\uffff]")

Choices = list[tuple[str, Any]]


class Words(forms.CharField):
    """One paragraph of plain text."""

    def __init__(self, label: LazyText, longest: int, language: str = "", rows: int = 2, **options: Any) -> None:
        direction = "auto" if not language else "rtl" if language in settings.LANGUAGES_BIDI else "ltr"
        widget = forms.Textarea({"rows": rows, "dir": direction} | ({"lang": language} if language else {}))
        super().__init__(label=label, max_length=longest, required=False, widget=widget, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # With `maxlength` a browser would cut a pasted text short, and not say so.

    def to_python(self, value: Any) -> str:
        spaced = " ".join(_STEERING.sub("", str(value or "")).split())
        text = "".join(each for each in spaced if unicodedata.category(each) not in {"Cc", "Cs"}).strip()
        return text if any(unicodedata.category(each) not in {"Cf", "Zs"} for each in text) else ""


@dataclass(frozen=True)
class Group:
    """Fields that are shown together. One with a title can be folded away."""

    fields: list[forms.BoundField]
    title: LazyText = ""
    is_wanted: bool = False

    @property
    def is_open(self) -> bool:
        return self.is_wanted or any(field.value() or field.errors for field in self.fields)


class EditForm(forms.Form):
    """A valid form can be kept as a draft. To be published, it must also pass `check`."""

    TEXTS: ClassVar[tuple[str, ...]] = ()
    """The fields that there are in each language, as NAME_LANGUAGE."""
    FAULTS: ClassVar[dict[str, LazyText]] = {}
    """What to tell the editor, by the field at which the content's checks stop."""

    def __init__(self, game: AnyGame, key: str, data: Any = None, initial: Values | None = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.game, self.key, self.book = game, key, content(game)
        self.languages = sorted(dict(settings.LANGUAGES), key=lambda code: code != get_language())
        self.fields.update(self.own_fields())
        self.values: Values = {}

    def own_fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def written(self) -> Data:
        """In the form of a content file. Adds the faults that such a file could not have."""
        raise NotImplementedError

    def run_checks(self, data: Data) -> object:
        raise NotImplementedError

    def groups(self) -> Iterator[Group]:
        yield Group([self["on"]])
        yield from self.language_groups()

    def clean(self) -> None:
        self.values = {name: value for name, value in self.cleaned_data.items() if value}

    def check(self) -> Data | None:
        """What to publish; or None, with each fault added to its field."""
        self.is_valid()
        data = self.written()
        try:
            self.run_checks(data)
        except pydantic.ValidationError as error:
            for fault in error.errors():
                self._report(fault["loc"], fault["msg"])
        return None if self.errors else data

    @property
    def title(self) -> str:
        return next((text for name in self.TEXTS for text in self.typed(name).values()), "")

    def typed(self, name: str) -> dict[str, str]:
        return {code: text for code in dict(settings.LANGUAGES) if (text := self.values.get(f"{name}_{code}"))}

    def text(self, name: str) -> dict[str, str]:
        return {code: literally(text) for code, text in self.typed(name).items()}

    def in_each_language(self, name: str, label: LazyText, longest: int, **options: Any) -> dict[str, forms.Field]:
        return {f"{name}_{code}": Words(label, longest, code, **options) for code in self.languages}

    def language_groups(self) -> Iterator[Group]:
        groups = [
            Group([self[f"{name}_{code}"] for name in self.TEXTS], dict(settings.LANGUAGES)[code])
            for code in self.languages
        ]
        yield groups[0] if any(group.is_open for group in groups) else Group(groups[0].fields, groups[0].title, True)
        yield from groups[1:]

    def fault(self, field: str, message: LazyText | forms.ValidationError) -> None:
        """One is enough for a field."""
        if field not in self.errors:
            self.add_error(field, message)

    def field_at(self, place: tuple[int | str, ...]) -> str:
        return str(place[0]) if place else self.TEXTS[0]

    def _report(self, place: tuple[int | str, ...], otherwise: str) -> None:
        name = self.field_at(place)
        fields = [name] if name in self.fields else [f"{name}_{code}" for code in self.languages]
        if fields[0] not in self.fields:
            self.add_error(None, otherwise)
        elif not any(field in self.errors for field in fields):
            self.add_error(fields[0], self.FAULTS.get(name, otherwise))


def _rule_choices(book: Content) -> Choices:
    return [
        (_plain(topic.title), [(rule.id, _plain(rule.title)) for rule in topic.rules]) for topic in book.rule_topics
    ]


def answer_choices(book: Content) -> Choices:
    return [
        (_plain(topic.title), [(entry.id, _plain(entry.question)) for entry in topic.faq if entry.answer])
        for topic in book.faq_topics
    ]


def _subject_field(label: LazyText, book: Content) -> forms.Field:
    rules = [(_("Rules: %(topic)s") % {"topic": topic}, each) for topic, each in _rule_choices(book)]
    answers = [(_("Answers: %(topic)s") % {"topic": topic}, each) for topic, each in answer_choices(book)]
    return _choice(label, [("", _("Choose…")), *rules, *answers])


def _choice(label: LazyText, choices: Choices, **options: Any) -> forms.Field:
    gone = {"invalid_choice": _("What was chosen here is no longer on the site. Choose again.")}
    kind = forms.MultipleChoiceField if options.get("widget") is forms.CheckboxSelectMultiple else forms.ChoiceField
    return kind(label=label, choices=choices, required=False, error_messages=gone, **options)


def _plain(text: Text) -> str:
    return untagged(str(text))


CHOOSE_SUBJECT = gettext_lazy("Choose a rule or an answer.")


class EntryForm(EditForm):
    TEXTS = ("question", "answer")
    FAULTS = {
        "question": gettext_lazy("Write the question in at least one language."),
        "answer": gettext_lazy("Write the answer in at least one language."),
        "rule": gettext_lazy("Choose the rule that the answer rests on."),
        "basis": gettext_lazy("Say how firm the answer is."),
        "source_name": gettext_lazy("Give the name of the source."),
        "source_url": gettext_lazy("Give the whole address of the source, beginning with https://"),
        "caption": gettext_lazy("Describe the table in a sentence, in at least one language."),
        "example": gettext_lazy("The engine cannot replay this table as an example. Try a simpler one."),
    }

    def own_fields(self) -> dict[str, forms.Field]:
        book, rules = self.book, _rule_choices(self.book)
        bases = [
            (Basis.PUBLISHED.value, _("Published: the publisher or the published guide says so.")),
            *((basis.value, f"{BASIS_WORDS[basis]}: {meaning}") for basis, meaning in BASIS_MEANINGS.items()),
        ]
        topics = [("", _("Beside the questions on its rule")), *((t.id, _plain(t.title)) for t in book.faq_topics)]
        sources = [("", _("None of them")), *((source.id, _plain(source.name)) for source in book.sources)]
        captions = {
            f"caption_{code}": Words(
                _("The scene before any move (%(language)s)") % {"language": name}, LONGEST_CAPTION, code
            )
            for code, name in settings.LANGUAGES
        }
        return {
            **self.in_each_language("question", pgettext_lazy("field", "Question"), LONGEST_QUERY),
            **self.in_each_language(
                "answer",
                pgettext_lazy("field", "Answer"),
                LONGEST_ANSWER,
                rows=4,
                help_text=_("Begin with the ruling, then give the reason."),
            ),
            "rule": _choice(_("The rule that it chiefly rests on"), [("", _("Choose…")), *rules]),
            "other_rules": _choice(
                _("Other rules that bear on it"),
                [rule for _topic, each in rules for rule in each],
                widget=forms.CheckboxSelectMultiple,
            ),
            "basis": _choice(
                _("How firm is the answer?"),
                bases,
                widget=forms.RadioSelect,
                help_text=_("Whichever you choose, visitors are told that the editor wrote it."),
            ),
            "topic": _choice(_("Its place among the questions"), topics),
            "source": _choice(_("A source that the site already cites"), sources),
            "source_name": Words(_("The name of another source"), LONGEST_SOURCE, rows=1),
            "source_url": Words(_("Its address"), LONGEST_SOURCE, "en", rows=1),
            "example": Words(
                _("A link to the table in the referee"),
                LONGEST_TOKEN + LONGEST_SOURCE,
                "en",
                help_text=_("Set the table in the referee, make the move in question, and paste its link here."),
            ),
            **captions,
        }

    def groups(self) -> Iterator[Group]:
        yield from self.language_groups()
        yield Group([self["rule"], self["basis"], self["topic"]])
        yield Group([self["other_rules"]], _("More rules"))
        cited = [self["source"]] if self.book.sources or self["source"].errors else []
        yield Group([*cited, self["source_name"], self["source_url"]], _("A source"))
        yield Group([self["example"], *(self[f"caption_{code}"] for code in self.languages)], _("An example"))

    def written(self) -> Data:
        self._pair_the_languages()
        values = self.values
        rules = [values["rule"], *values.get("other_rules", ())] if "rule" in values else []
        optional = {"topic": values.get("topic"), "source": self._source(), "examples": self._examples()}
        return {
            "id": self.key,
            "rules": list(dict.fromkeys(rules)),
            "basis": values.get("basis"),
            "editor": "wrote",
            "question": self.text("question"),
            "answer": self.text("answer"),
            **{name: value for name, value in optional.items() if value},
        }

    def run_checks(self, data: Data) -> object:
        return checked_entry(data, self.book)

    def field_at(self, place: tuple[int | str, ...]) -> str:
        match place:
            case ("rules", *_):
                return "rule"
            case ("source", "name" | "url" as part, *_):
                return f"source_{part}"
            case ("source", "reports", *_) | ():
                return "answer"
            case ("examples", _, "caption", *_):
                return "caption"
            case ("examples", *_):
                return "example"
        return str(place[0])

    def _pair_the_languages(self) -> None:
        questions, answers = self.typed("question").keys(), self.typed("answer").keys()
        for code in questions - answers:
            self.fault(f"answer_{code}", _("The question is in this language, so write the answer in it too."))
        for code in answers - questions:
            self.fault(f"question_{code}", _("The answer is in this language, so write the question in it too."))

    def _source(self) -> str | Data | None:
        name, url = self.values.get("source_name", ""), self.values.get("source_url", "")
        if not (name or url):
            return self.values.get("source")
        if "source" in self.values:
            self.fault("source", _("Choose a source here or name another below, not both."))
        answer = self.text("answer")
        names = dict.fromkeys(answer or self.languages, literally(name))
        return {"id": self.key, "name": names, "url": url, "reports": answer}

    def _examples(self) -> list[Data]:
        if "example" not in self.values:
            if self.typed("caption"):
                self.fault("example", _("Paste the link to the table, or clear its description."))
            return []
        try:
            return [{"caption": self.text("caption"), **example_from(self.game, self.values["example"])}]
        except forms.ValidationError as error:
            self.fault("example", error)
            return []


class NoteForm(EditForm):
    TEXTS = ("text",)
    FAULTS = {"on": CHOOSE_SUBJECT, "text": gettext_lazy("Write the note in at least one language.")}

    def own_fields(self) -> dict[str, forms.Field]:
        return {
            "on": _subject_field(_("What is the note about?"), self.book),
            **self.in_each_language("text", pgettext_lazy("field", "Note"), LONGEST_ANSWER, rows=4),
        }

    def written(self) -> Data:
        return {"on": self.values.get("on"), "text": self.text("text")}

    def run_checks(self, data: Data) -> object:
        return checked(EditorNote, data, self.book)


class CorrectionForm(EditForm):
    """It keeps only the languages that differ from the release's, so that a later release can improve the others."""

    TEXTS = ("text",)
    FAULTS = {"text": gettext_lazy("This is what the site’s files already say. Change the words in some language.")}

    def own_fields(self) -> dict[str, forms.Field]:
        return {
            "on": _choice("", answer_choices(released(self.game)), widget=forms.HiddenInput),
            **self.in_each_language("text", pgettext_lazy("field", "Answer"), LONGEST_ANSWER, rows=5),
        }

    def groups(self) -> Iterator[Group]:
        return self.language_groups()

    @property
    def subject(self) -> Text | None:
        return title_of(self.book, self["on"].value() or "")

    def clean(self) -> None:
        super().clean()
        as_released = released_answer(self.game, self.values.get("on", ""))
        unchanged = {
            name for name, text in as_released.items() if self.fields[name].to_python(text) == self.values.get(name)
        }
        self.values = {name: value for name, value in self.values.items() if name not in unchanged}

    def written(self) -> Data:
        if self.values.get("on") is None or self.key != correction_key(self.game, self.values["on"]):
            self.add_error(None, _("The answer that this corrects is no longer on the site."))
        return {"on": self.values.get("on"), "text": self.text("text")}

    def run_checks(self, data: Data) -> object:
        return checked(Text, data["text"], self.book)


def correction_key(game: AnyGame, on: str) -> str:
    """An answer has one correction, so two editors who each begin one meet as they save."""
    return f"{game.id}-correction-{on}"


def released_answer(game: AnyGame, on: str) -> Values:
    entry = released(game).faq.get(on)
    texts = entry.answer.root if entry and entry.answer else {}
    return {f"text_{code}": text.strip() for code, text in texts.items()}


class WordingForm(EditForm):
    FAULTS = {"on": CHOOSE_SUBJECT, "text": gettext_lazy("Write the question as a player would ask it.")}

    def own_fields(self) -> dict[str, forms.Field]:
        return {
            "text": Words(_("When someone searches for"), LONGEST_QUERY),
            "on": _subject_field(_("Show this first"), self.book),
        }

    def groups(self) -> Iterator[Group]:
        yield Group([self["text"], self["on"]])

    @property
    def title(self) -> str:
        return str(self.values.get("text", ""))

    def namesake(self) -> ApprovedWording | None:
        """Another approved wording that search cannot tell from this one."""
        others = (each for key, each in self.book.desk.wordings.items() if key != self.key)
        return next((each for each in others if words_of(each.text) == words_of(self.title)), None)

    def written(self) -> Data:
        if not words_of(self.title):
            self.fault("text", self.FAULTS["text"])
        elif other := self.namesake():
            message = _("These words already lead to “%(answer)s”. Change or withdraw that wording first.")
            self.fault("text", message % {"answer": untagged(str(title_of(self.book, other.on)))})
        return {"on": self.values.get("on"), "text": self.title}

    def run_checks(self, data: Data) -> object:
        return checked(ApprovedWording, data, self.book)


def title_of(book: Content, on: str) -> Text | None:
    return book.rules[on].title if on in book.rules else book.faq[on].question if on in book.faq else None
