from collections.abc import Mapping
from typing import TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules.content import content
from rules.engine import AnyGame
from rules.navigation import lessons_on_rule, puzzles_on_rule
from rules.reading.figures import reading_part
from rules.reading.questions import answered, structured_data
from rules.web import reading_page

RELATED_QUESTIONS = 5

Entry = TypeVar("Entry")


def _page(request: HttpRequest, game: AnyGame, name: str, **context: object) -> HttpResponse:
    shared = {"game": game, "book": content(game), "pictures": reading_part(game)}
    return render(request, f"reading/{name}.html", shared | context)


def _page_of(subject: object, request: HttpRequest, game: AnyGame, name: str, **context: object) -> HttpResponse:
    """A page that only a game with this kind of content has."""
    if not subject:
        raise Http404
    return _page(request, game, name, **context)


def _found(entries: Mapping[str, Entry], entry_id: str) -> Entry:
    if entry_id not in entries:
        raise Http404
    return entries[entry_id]


@reading_page
def guide(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page(request, game, "guide")


@reading_page
def all_rules(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page(request, game, "rules")


@reading_page
def rule(request: HttpRequest, game: AnyGame, rule_id: str) -> HttpResponse:
    book = content(game)
    shown = _found(book.rules, rule_id)
    in_order = [None, *book.rules.values(), None]
    place = list(book.rules).index(rule_id) + 1
    stated = {statement.option for statement in shown.statements}
    return _page(
        request,
        game,
        "rule",
        rule=shown,
        topic=next(topic for topic in book.rule_topics if any(each is shown for each in topic.rules)),
        options=[option for option in book.agreements.options if option.id in stated or option.rule == rule_id],
        questions=book.questions_on(rule_id),
        puzzle_url=next((path(game, rule_id) for path in puzzles_on_rule), None),
        lesson_url=next((path(game, rule_id) for path in lessons_on_rule), None),
        previous_rule=in_order[place - 1],
        next_rule=in_order[place + 1],
    )


@reading_page
def deck(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page_of(content(game).deck, request, game, "deck")


@reading_page
def glossary(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page_of(content(game).glossary, request, game, "glossary")


@reading_page
def summary(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return _page_of(content(game).summary, request, game, "summary")


@reading_page
def faq(request: HttpRequest, game: AnyGame) -> HttpResponse:
    book = content(game)
    topics = [(topic, [answered(book, entry) for entry in topic.faq if entry.answer]) for topic in book.faq_topics]
    data = structured_data(question for _topic, questions in topics for question in questions)
    return _page_of(topics, request, game, "faq", topics=topics, structured_data=data)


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
        topic=next(topic for topic in book.faq_topics if any(each is shown.answer for each in topic.faq)),
        questions=others[:RELATED_QUESTIONS],
        structured_data=structured_data([shown]),
    )
