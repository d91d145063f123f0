"""The cards, glossary, rules and FAQ as documents. Where several have one name, the first here is its own entry."""

from collections.abc import Callable, Iterator

from django.urls import reverse
from django.utils.translation import pgettext_lazy

from rules.content import content
from rules.engine import AnyGame
from rules.search.data import asks
from rules.search.documents import Document, Kind, Line, in_all_languages

GUIDE = Kind("guide", pgettext_lazy("search result", "In five minutes"))
CARD = Kind("card", pgettext_lazy("search result", "Card"))
TERM = Kind("term", pgettext_lazy("search result", "Word"), weight=0.8)
RULE = Kind("rule", pgettext_lazy("search result", "Rule"))
FAQ = Kind("faq", pgettext_lazy("search result", "Question"))


def address(route: str, *args: object, anchor: str | None = None) -> Callable[[], str]:
    return lambda: reverse(route, args=args, fragment=anchor)


def guide(game: AnyGame) -> Iterator[Document]:
    text = content(game).guide
    yield Document(GUIDE, game, game.id, None, text.tagline, address("reading:game", game), (Line(text.intro),))


def cards(game: AnyGame) -> Iterator[Document]:
    for note in content(game).card_notes:
        yield Document(
            CARD,
            game,
            note.id,
            note.rule,
            note.name,
            address("reading:cards", game, anchor=note.id),
            (Line(note.text, note.basis),),
            names=in_all_languages(note.name) + note.also,
            cards=note.cards,
        )


def terms(game: AnyGame) -> Iterator[Document]:
    for term in content(game).glossary:
        yield Document(
            TERM,
            game,
            term.id,
            term.rule,
            term.name,
            address("reading:glossary", game, anchor=term.id),
            (Line(term.meaning),),
            names=in_all_languages(term.name) + term.also,
            cards=term.cards,
        )


def rules(game: AnyGame) -> Iterator[Document]:
    for rule in content(game).rules.values():
        yield Document(
            RULE,
            game,
            rule.id,
            rule.id,
            rule.title,
            address("reading:rule", game, rule.id),
            tuple(Line(each.text, each.basis) for each in rule.statements if not each.option),
            asks=in_all_languages(rule.summary) + asks(game).get(rule.id, ()) + _notes(game, rule.id),
            names=in_all_languages(rule.title),
            approved=content(game).approved_wordings(rule.id),
        )


def questions(game: AnyGame) -> Iterator[Document]:
    """One document an answer, under all its wordings."""
    for entry in content(game).faq.values():
        if entry.answer:
            wordings = content(game).wordings(entry)
            asked = in_all_languages(*(each.question for each in wordings if each is not entry)) + _notes(
                game, entry.id
            )
            yield Document(
                FAQ,
                game,
                entry.id,
                entry.rules[0],
                entry.question,
                address("reading:question", game, entry.id),
                (Line(entry.answer, entry.basis),),
                asks=asked + tuple(way for each in wordings for way in asks(game).get(each.id, ())),
                note=entry.note,
                approved=content(game).approved_wordings(entry.id),
                is_editors=entry.editor == "wrote",
            )


def _notes(game: AnyGame, on: str) -> tuple[str, ...]:
    return in_all_languages(*content(game).editor_notes(on))
