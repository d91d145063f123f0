from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from rules.agreement import addressed_rules, house_rule, in_words
from rules.content import Basis, Option, content
from rules.display import draw_cards, link
from rules.engine import NO_OPTIONS, AnyGame
from rules.navigation import SECTIONS, Menu, lessons_on_rule, links, puzzles_on_rule
from rules.parts import INSTALLED_GAMES
from rules.reading.examples import shown_examples, step_addresses
from rules.reading.figures import reading_part
from rules.reading.filters import FaqFilter
from rules.reading.questions import answered, structured_data
from rules.reading.subjects import card_kinds
from rules.reading.summary import as_played
from rules.web import reading_page

RELATED_QUESTIONS = 5
BLURBS = {
    Menu.LOOK_UP: _("Every rule with an example, and the questions that players ask."),
    Menu.LEARN: _("Short lessons, whole rounds explained, and slides for your guests."),
    Menu.PRACTISE: _("Puzzles, tests and whole rounds, alone or with friends."),
    Menu.TABLE: _("Tap the cards in dispute to get a ruling, and keep the score."),
}

Entry = TypeVar("Entry")


def _page(request: HttpRequest, game: AnyGame, name: str, **context: object) -> HttpResponse:
    rules = addressed_rules(request, game)
    shared = {
        "game": game,
        "book": content(game),
        "pictures": reading_part(game),
        "table_rules": rules,
        "overruled": {cited for each in in_words(game, rules) for cited in each.overrules},
    }
    return render(request, f"reading/{name}.html", shared | context)


def _page_of(subject: object, request: HttpRequest, game: AnyGame, name: str, **context: object) -> HttpResponse:
    """A page that only a game with this kind of content has."""
    if not subject:
        raise Http404
    return _page(request, game, name, **context)


def _options_on(game: AnyGame, *rule_ids: str) -> list[Option]:
    options = content(game).agreements.options
    return [each for each in options if any(map(house_rule(game, NO_OPTIONS, each.id).bears_on, rule_ids))]


def _found(entries: Mapping[str, Entry], entry_id: str) -> Entry:
    if entry_id not in entries:
        raise Http404
    return entries[entry_id]


@reading_page
def guide(request: HttpRequest, game: AnyGame) -> HttpResponse:
    text = content(game).guide
    examples = iter(shown_examples(request, text.examples, brief=True))
    sections = [(section, list(islice(examples, len(section.examples)))) for section in text.sections]
    return _page(request, game, "guide", sections=sections)


@reading_page
def tips(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page_of(content(game).guide.advice, request, game, "tips")


@reading_page
def section(request: HttpRequest, menu: Menu) -> HttpResponse:
    """Where the navigation leads until a game is chosen."""
    games = [(game, reading_part(game).cover, tabs) for game in INSTALLED_GAMES.values() if (tabs := links(menu, game))]
    return render(request, "home/section.html", {"label": SECTIONS[menu][0], "blurb": BLURBS[menu], "games": games})


@reading_page
def all_rules(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page(request, game, "rules")


@reading_page
def rule(request: HttpRequest, game: AnyGame, rule_id: str) -> HttpResponse:
    book = content(game)
    shown = _found(book.rules, rule_id)
    in_order = [None, *book.rules.values(), None]
    place = list(book.rules).index(rule_id) + 1
    return _page(
        request,
        game,
        "rule",
        rule=shown,
        is_marked=any(each.basis is not Basis.PUBLISHED and not each.option for each in shown.statements),
        examples=shown_examples(request, shown.examples),
        topic=next(topic for topic in book.rule_topics if any(each is shown for each in topic.rules)),
        options=_options_on(game, rule_id),
        questions=book.questions_on(rule_id),
        puzzle_url=next((path(game, rule_id) for path in puzzles_on_rule), None),
        lesson_url=next((path(game, rule_id) for path in lessons_on_rule), None),
        previous_rule=in_order[place - 1],
        next_rule=in_order[place + 1],
    )


@reading_page
def deck(request: HttpRequest, game: AnyGame) -> HttpResponse:
    book, in_grid = content(game), reading_part(game).card_grid
    anchors = {card: link(f"#{note.id}") for note in book.card_notes for card in note.cards}
    kinds = {kind.id for kind in card_kinds(book)}
    notes = [
        (note, FaqFilter(book, note.id) if note.id in kinds else None)
        for note in sorted(book.card_notes, key=lambda note: note.cards[0] not in in_grid)
    ]
    grid = draw_cards(game, in_grid, controls=anchors, size="card-grid")
    return _page_of(book.deck, request, game, "deck", grid=grid, notes=notes)


@reading_page
def glossary(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page_of(content(game).glossary, request, game, "glossary")


@reading_page
def summary(request: HttpRequest, game: AnyGame) -> HttpResponse:
    lines = [as_played(game, point, addressed_rules(request, game)) for point in content(game).summary]
    return _page_of(lines, request, game, "summary", lines=lines)


@reading_page
def faq(request: HttpRequest, game: AnyGame) -> HttpResponse:
    book = content(game)
    chosen, faults = FaqFilter.read(book, request.GET)
    topics = [(topic, [answered(book, entry) for entry in entries]) for topic, entries in chosen.topics]
    data = structured_data(question for _topic, questions in topics for question in questions)
    page = _page_of(book.faq, request, game, "faq", chosen=chosen, faults=faults, topics=topics, structured_data=data)
    page.status_code = 404 if faults else 200
    return page


@reading_page
def question(request: HttpRequest, game: AnyGame, entry_id: str) -> HttpResponse:
    book = content(game)
    shown = answered(book, _found(book.faq, entry_id))
    others = [entry for entry in book.questions_on(shown.asked.rules[0]) if entry is not shown.answer]
    return _page(
        request,
        game,
        "question",
        question=shown,
        has_options=bool(_options_on(game, *shown.asked.rules)),
        examples=shown_examples(request, shown.answer.examples),
        topic=next(topic for topic in book.faq_topics if any(each is shown.answer for each in topic.faq)),
        questions=others[:RELATED_QUESTIONS],
        structured_data=structured_data([shown]),
    )


def page_states(game: AnyGame) -> Iterator[str]:
    """The addresses with a query that a copy without a signal needs: each example's steps, and each single filter."""
    book = content(game)
    yield from step_addresses(reverse("reading:game", args=[game]), book.guide.examples)
    for each in book.rules.values():
        yield from step_addresses(reverse("reading:rule", args=[game, each.id]), each.examples)
    for entry in book.faq.values():
        yield from step_addresses(reverse("reading:question", args=[game, entry.id]), book.answering(entry).examples)
    if book.faq:
        yield from (FaqFilter(book, card=kind.id).url for kind in card_kinds(book))
        yield from (FaqFilter(book, topic=topic.id).url for topic in book.faq_topics)
