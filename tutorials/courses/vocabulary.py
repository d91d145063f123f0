"""The proof that a course shows or names no card, and uses no word of the glossary, before it has taught it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.utils import translation

from rules.content import CardNote, ContentError, Id, Model, Text, content
from rules.content.files import load_if_present
from rules.content.schema import Term as GlossaryTerm
from rules.engine import AnyGame
from rules.languages import COMPLETE_LANGUAGES
from rules.reading.subjects import PREFIXES, VOWEL_SIGNS, card_kinds
from tutorials.courses.course import Lesson, LessonStep, course, lessons_folder
from tutorials.courses.shown import cards_drawn, every_attempt, sentences, table_words

ENDINGS = "(?:s|es|ed|ing|ات|ان|ين|ا|ك|ه|ها)?"


class Spellings(Model):
    """A game's `terms.toml`. Its ids are those of the glossary and of the deck's notes."""

    everyday: tuple[Id, ...] = ()
    """These need no teaching."""
    forms: Mapping[Id, Text] = {}
    """How a term appears in a sentence, where its name will not do: "lead | led"."""


@dataclass(frozen=True, slots=True)
class Term:
    rules: frozenset[str]
    cards: frozenset[str]
    pattern: re.Pattern[str]


def check_vocabulary(game: AnyGame) -> None:
    if faults := list(vocabulary_faults(game, list(course(game).values()))):
        raise ContentError("\n".join(f"{lessons_folder(game)}: {fault}" for fault in faults))


def vocabulary_faults(
    game: AnyGame, lessons: Collection[Lesson], languages: Collection[str] = COMPLETE_LANGUAGES
) -> Iterator[str]:
    vocabulary = terms(game, languages)
    for language in languages:
        with translation.override(language):
            faults = [f"{fault} ({language})" for fault in _faults(lessons, vocabulary)]
        yield from faults


def terms(game: AnyGame, languages: Collection[str]) -> dict[str, Term]:
    book, path = content(game), lessons_folder(game).with_name("terms.toml")
    spellings = load_if_present(path, Spellings, game) or Spellings()
    entries: list[GlossaryTerm | CardNote] = [*book.glossary, *book.card_notes]
    if unknown := {*spellings.everyday, *spellings.forms} - {entry.id for entry in entries}:
        raise ContentError(f"{path}: neither a term nor a card: {', '.join(sorted(unknown))}")
    cards = {kind.id: kind.cards for kind in card_kinds(book)}
    return {
        entry.id: Term(
            frozenset(each.rule for each in entries if each.id == entry.id),
            frozenset(cards.get(entry.id, ())),
            _pattern(spellings.forms.get(entry.id, entry.name), languages),
        )
        for entry in entries
        if entry.id not in spellings.everyday
    }


def _pattern(name: Text, languages: Collection[str]) -> re.Pattern[str]:
    forms = (form.strip() for language in languages for form in name.root[language].split("|"))
    stems = (re.escape(VOWEL_SIGNS.sub("", form).removeprefix("ال")) for form in forms)
    return re.compile(rf"(?<!\w){PREFIXES}(?:{'|'.join(stems)}){ENDINGS}(?!\w)", re.IGNORECASE)


def _faults(lessons: Iterable[Lesson], vocabulary: Mapping[str, Term]) -> Iterator[str]:
    """A step teaches a term by naming it, if it `teaches` the term's rule or `introduces` the term."""
    untaught = dict(vocabulary)
    for lesson in lessons:
        for number, step in enumerate(lesson.steps, start=1):
            place = f"{lesson.id}, step {number},"
            _learn(untaught, step, step.say)
            early = _used(untaught, step)
            _learn(untaught, step, step.after)
            if early := early | _named(untaught, step.after):
                yield f"{place} uses terms or cards that are not taught yet: {', '.join(sorted(early))}"
            if unsaid := set(step.introduces) - _named(vocabulary, step.say, step.after):
                yield f"{place} does not name what it introduces: {', '.join(sorted(unsaid))}"
        if early := _named(untaught, lesson.title, lesson.summary):
            yield f"{lesson.id} has terms in its title or summary that are not taught yet: {', '.join(sorted(early))}"


def _learn(untaught: dict[str, Term], step: LessonStep, text: object) -> None:
    for name in _named(untaught, text):
        if name in step.introduces or not untaught[name].rules.isdisjoint(step.teaches):
            del untaught[name]


def _used(vocabulary: Mapping[str, Term], step: LessonStep) -> set[str]:
    """In the step's own words, on its table, or in the mark of any answer."""
    if not vocabulary:
        return set()
    views = [step.present(attempt) for attempt in every_attempt(step.question)]
    asked, solved = views[:2]
    cards = cards_drawn(asked) | cards_drawn(solved)
    words = [*table_words(asked), *table_words(solved), *(text for view in views for text in sentences(view))]
    return _named(vocabulary, step.say, *words) | {name for name, term in vocabulary.items() if term.cards & cards}


def _named(vocabulary: Mapping[str, Term], *texts: object) -> set[str]:
    plain = VOWEL_SIGNS.sub("", "\n".join({str(text) for text in texts if text}))
    return {name for name, term in vocabulary.items() if term.pattern.search(plain)}
