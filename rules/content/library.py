"""All the content of one game, cross-checked. A game needs only its rules and its guide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from rules.content.editions import edition
from rules.content.fields import Text
from rules.content.files import ContentError, load_file, load_folder, load_if_present, require_unique
from rules.content.schema import (
    Agreements,
    Basis,
    CardNote,
    Deck,
    FaqEntry,
    FaqTopic,
    FromDesk,
    Glossary,
    Guide,
    Rule,
    RuleTopic,
    Source,
    Sources,
    Statement,
    Summary,
    SummaryPoint,
    Term,
)
from rules.engine import AnyGame, Clause
from rules.parts import PartRegistry

DESK_FILE = "desk.toml"

content_folder = PartRegistry[Path]()


@dataclass(frozen=True)
class Content:
    game: AnyGame
    rule_topics: tuple[RuleTopic, ...]
    faq_topics: tuple[FaqTopic, ...]
    guide: Guide
    deck: Deck | None
    glossary: tuple[Term, ...]
    summary: tuple[SummaryPoint, ...]
    agreements: Agreements
    sources: tuple[Source, ...] = ()
    desk: FromDesk = field(default_factory=FromDesk)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        return {rule.id: rule for topic in self.rule_topics for rule in topic.rules}

    @cached_property
    def faq(self) -> Mapping[str, FaqEntry]:
        """Every id, other wordings too."""
        return {entry.id: entry for topic in self.faq_topics for entry in topic.faq}

    @cached_property
    def statements(self) -> Mapping[str, Statement]:
        """By "rule.statement"."""
        return {f"{rule.id}.{each.id}": each for rule in self.rules.values() for each in rule.statements}

    @property
    def card_notes(self) -> tuple[CardNote, ...]:
        return self.deck.notes if self.deck else ()

    def basis(self, clause: Clause) -> Basis:
        return self.statements[clause.citation].basis

    def source(self, clause: Clause) -> Source | None:
        return self.statements[clause.citation].source

    def is_tables_rule(self, clause: Clause) -> bool:
        """Such a ruling is neither the publisher's nor ours."""
        return bool(self.statements[clause.citation].option)

    def answering(self, entry: FaqEntry) -> FaqEntry:
        """The entry that holds this one's answer: itself, unless it is another wording."""
        return self.faq[entry.same_as or entry.id]

    def wordings(self, entry: FaqEntry) -> tuple[FaqEntry, ...]:
        """Every entry that shares this one's answer, itself included."""
        return tuple(each for each in self.faq.values() if (each.same_as or each.id) == (entry.same_as or entry.id))

    def topic_of(self, entry: FaqEntry) -> FaqTopic:
        return next(topic for topic in self.faq_topics if any(each.id == entry.id for each in topic.faq))

    def subject(self, on: str) -> str | None:
        """The id of the rule, or of the entry that holds the answer; None if there is no such thing."""
        return on if on in self.rules else self.answering(self.faq[on]).id if on in self.faq else None

    def editor_notes(self, on: str) -> list[Text]:
        return [note.text for note in self.desk.notes.values() if self.subject(note.on) == on]

    def approved_wordings(self, on: str) -> tuple[str, ...]:
        return tuple(each.text for each in self.desk.wordings.values() if self.subject(each.on) == on)

    def questions_on(self, rule: str) -> tuple[FaqEntry, ...]:
        """The answers that cite a rule, each once; first those that chiefly rest on it."""
        citing = {self.answering(each).id: self.answering(each) for each in self.faq.values() if rule in each.rules}
        return tuple(sorted(citing.values(), key=lambda entry: entry.rules[0] != rule))


def content(game: AnyGame) -> Content:
    """With all that editors have published."""
    edited: Content | None = edition().books.get(game)
    return edited or released(game)


@cache
def released(game: AnyGame) -> Content:
    """As the files have it."""
    return load_content(game, content_folder(game))


def load_content(game: AnyGame, folder: Path) -> Content:
    sources = (load_if_present(folder / "sources.toml", Sources, game) or Sources()).sources
    rule_topics = load_folder(folder / "rules", RuleTopic, game, sources=sources)
    rules = [rule.id for topic in rule_topics for rule in topic.rules]
    loaded = Content(
        game,
        rule_topics,
        faq_topics=load_folder(folder / "faq", FaqTopic, game, rules, sources),
        guide=load_file(folder / "guide.toml", Guide, game, rules, sources),
        deck=load_if_present(folder / "deck.toml", Deck, game, rules, sources),
        glossary=(load_if_present(folder / "glossary.toml", Glossary, game, rules, sources) or Glossary()).terms,
        summary=(load_if_present(folder / "summary.toml", Summary, game, rules, sources) or Summary()).points,
        agreements=load_if_present(folder / "agreements.toml", Agreements, game, rules, sources) or Agreements(),
        sources=sources,
        desk=load_if_present(folder / DESK_FILE, FromDesk, game) or FromDesk(),
    )
    require_unique(rules, folder / "rules")
    _check_ids(loaded, folder)
    _check_against_engine(loaded, folder)
    return loaded


def _check_ids(loaded: Content, folder: Path) -> None:
    for rule in loaded.rules.values():
        require_unique((statement.id for statement in rule.statements), f"{folder / 'rules'}: {rule.id}")
    require_unique((entry.id for topic in loaded.faq_topics for entry in topic.faq), folder / "faq")
    require_unique((term.id for term in loaded.glossary), folder / "glossary.toml")
    require_unique((note.id for note in loaded.card_notes), folder / "deck.toml")
    require_unique((source.id for source in loaded.sources), folder / "sources.toml")
    answered = {entry.id for entry in loaded.faq.values() if entry.answer}
    if dangling := [entry.id for entry in loaded.faq.values() if (entry.same_as or entry.id) not in answered]:
        raise ContentError(f"{folder / 'faq'}: same_as names no entry with an answer: {', '.join(dangling)}")
    subjects = {each.on for each in loaded.desk.notes.values()} | {each.on for each in loaded.desk.wordings.values()}
    if unknown := sorted(on for on in subjects if not loaded.subject(on)):
        raise ContentError(f"{folder / DESK_FILE}: no such rule or FAQ entry: {', '.join(unknown)}")


def _check_against_engine(loaded: Content, folder: Path) -> None:
    game = loaded.game
    if unwritten := sorted({clause.citation for clause in game.clauses} - loaded.statements.keys()):
        raise ContentError(f"{folder / 'rules'}: the engine cites statements that are not written: {unwritten}")
    overruled = {cited for choice in game.default_rules.choices().values() for cited in choice.overrules}
    if unwritten := sorted(overruled - loaded.statements.keys()):
        raise ContentError(f"{folder / 'rules'}: an option overrules statements that are not written: {unwritten}")
    described = {statement.option for statement in loaded.statements.values() if statement.option}
    if not described == {option.id for option in loaded.agreements.options} == set(game.options):
        raise ContentError(f"{folder}: a statement and agreements.toml must each describe the options {game.options}")
