"""What the files in `rules/games/GAME/content/` hold. `docs/content.md` shows each with an example."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, ValidationInfo, model_validator

from rules.content.examples import Example
from rules.content.fields import CardId, Id, Model, RuleId, Text, game_of


class Basis(StrEnum):
    """From the firmest to the weakest."""

    PUBLISHED = "published"
    INFERRED = "inferred"
    HOUSE = "house"

    @classmethod
    def weakest(cls, bases: Iterable["Basis"]) -> "Basis":
        return max(bases, key=list(cls).index)


class Source(Model):
    """A published description of the game, other than the one that our rules follow."""

    id: Id
    name: Text
    url: Annotated[str, StringConstraints(pattern=r"^https://[^\s/]+\.[^\s]+$")]
    reports: Text


class Sources(Model):
    sources: tuple[Source, ...] = ()


def _known_source(source: object, info: ValidationInfo) -> object:
    if isinstance(source, dict):
        return source
    assert info.context is not None
    known: tuple[Source, ...] = info.context["sources"]
    for each in known:
        if each.id == source:
            return each
    raise ValueError(f"unknown source: {source}")


CitedSource = Annotated[Source | None, BeforeValidator(_known_source)]
"""Written as the id of an entry of `sources.toml`, or in full."""
OptionalBasis = Annotated[Basis | None, BeforeValidator(lambda basis: None if basis == "none" else basis)]
"""Advice states no rule, and says `basis = "none"`."""


class Statement(Model):
    id: Id
    basis: Basis
    source: CitedSource = None
    text: Text
    option: str | None = None
    """The option that this statement describes: it holds only where that is on."""


class Rule(Model):
    id: Id
    title: Text
    summary: Text
    """The rule in one sentence, with no house ruling in it unless the whole rule is one."""
    statements: tuple[Statement, ...] = Field(min_length=1)
    examples: tuple[Example, ...] = Field(min_length=1)

    @property
    def basis(self) -> Basis:
        """The basis of the summary, which says what the first statement does."""
        return self.statements[0].basis


class FaqEntry(Model):
    id: Id
    question: Text
    rules: tuple[RuleId, ...] = Field(min_length=1)
    """The first is the one that the answer chiefly rests on."""
    same_as: Id | None = None
    """The entry of which this is another wording. Such an entry has no answer of its own."""
    answer: Text | None = None
    """Begins with the ruling."""
    basis: Basis = Basis.PUBLISHED
    source: CitedSource = None
    note: Text | None = None
    """Ours, not the publisher's, and shown as such."""
    examples: tuple[Example, ...] = ()
    editor: Literal["wrote", "reworded"] | None = None
    """What the site's editor did to the answer. Pages say so, lest the words be taken for the publisher's."""

    @model_validator(mode="after")
    def _answered_once(self) -> Self:
        if bool(self.same_as) == bool(self.answer) or (self.same_as and (self.note or self.examples or self.source)):
            raise ValueError("give either same_as, or an answer with its note, source and examples")
        return self


class Topic(Model):
    id: Id
    title: Text


class RuleTopic(Topic):
    rules: tuple[Rule, ...]


class FaqTopic(Topic):
    faq: tuple[FaqEntry, ...]


class EditorNote(Model):
    on: Id
    """A rule, or an FAQ entry."""
    text: Text


class ApprovedWording(Model):
    """A question, as someone asked it, that search answers with a certain rule or FAQ entry."""

    on: Id
    text: Annotated[str, StringConstraints(pattern=r"\w")]


class FromDesk(Model):
    """What editors have added besides FAQ entries, by the key of each edit."""

    notes: dict[Id, EditorNote] = {}
    wordings: dict[Id, ApprovedWording] = {}
    written: dict[Id, int] = {}
    """The version of each edit that the files have taken in. Up to that version, the database's copy is ignored."""


class Term(Model):
    id: Id
    name: Text
    also: tuple[str, ...] = ()
    """The players' other spellings, in any script."""
    meaning: Text
    rule: RuleId
    cards: tuple[CardId, ...] = ()
    """Shown beside it."""


class Glossary(Model):
    terms: tuple[Term, ...] = ()


class CardNote(Model):
    """A card, or a kind of card, on the page of the deck."""

    id: Id
    name: Text
    also: tuple[str, ...] = ()
    cards: tuple[CardId, ...] = Field(min_length=1)
    text: Text
    basis: Basis = Basis.PUBLISHED
    source: CitedSource = None
    rule: RuleId


class Deck(Model):
    intro: Text
    notes: tuple[CardNote, ...]


class Option(Model):
    id: Id
    title: Text
    off: Text
    on: Text
    """Of a number, "…" stands for the table's own."""
    rule: RuleId


class Point(Model):
    """A mistake, a tip, a line of the summary, or something to agree on."""

    id: Id
    title: Text
    text: Text
    rules: tuple[RuleId, ...] = Field(min_length=1)
    basis: OptionalBasis = Basis.PUBLISHED
    source: CitedSource = None
    cards: tuple[CardId, ...] = ()


class Section(Point):
    """A part of the game in five minutes."""

    figure: Id | None = None
    """A drawing that the page makes from the engine, by name."""
    examples: tuple[Example, ...] = ()
    asides: tuple[Statement, ...] = ()
    """Small print that has a basis of its own."""


class Guide(Model):
    tagline: Text
    intro: Text
    sources: Text
    """Where the rules come from, and what overrides ours."""
    sections: tuple[Section, ...]
    mistakes: tuple[Point, ...] = ()
    tips: tuple[Point, ...] = ()

    @property
    def examples(self) -> tuple[Example, ...]:
        return tuple(example for section in self.sections for example in section.examples)

    @property
    def advice(self) -> tuple[Point, ...]:
        return self.mistakes + self.tips


class Rewording(Model):
    """Words of the summary that a house rule replaces."""

    option: Id
    usual: Text
    changed: Text


class SummaryPoint(Point):
    rewordings: tuple[Rewording, ...] = ()
    """A house rule that bears on the point and has none here is added to it as a sentence."""

    @model_validator(mode="after")
    def _reword_what_is_there(self, info: ValidationInfo) -> Self:
        for each in self.rewordings:
            if each.option not in game_of(info).options:
                raise ValueError(f"unknown option: {each.option}")
            if any(self.text.in_language(code).count(words) != 1 for code, words in each.usual.root.items()):
                raise ValueError(f"the text must have the usual words of {each.option} just once")
        return self


class Summary(Model):
    points: tuple[SummaryPoint, ...] = ()


class Agreements(Model):
    options: tuple[Option, ...] = ()
    points: tuple[Point, ...] = ()
    """Where the rules are silent or tables differ, and the engine has no switch."""
