from dataclasses import dataclass
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.agreement import addressed_rules
from rules.content import Basis, content
from rules.parts import INSTALLED_GAMES
from rules.referee.addresses import is_table
from rules.search.answers import answer_to
from rules.search.documents import Document, in_all_languages
from rules.search.finder import LONGEST_QUERY, Found, finder
from rules.search.highlight import highlighted
from rules.search.sources import FAQ
from rules.search.text import words_of
from rules.web import is_htmx, reading_page


@dataclass(frozen=True)
class Result:
    document: Document
    title: str
    lines: list[tuple[str, Basis]]


def too_long_message(query: str) -> str:
    message = _("This question is too long: %(length)d characters, and the most is %(limit)d. Please shorten it.")
    return message % {"length": len(query), "limit": LONGEST_QUERY}


@reading_page
def page(request: HttpRequest) -> HttpResponse:
    query, game = request.GET.get("q", "").replace("\0", " "), INSTALLED_GAMES.get(request.GET.get("game", ""))
    error = too_long_message(query) if len(query) > LONGEST_QUERY else ""
    meant = "" if error else finder().as_meant(query)
    results = [] if error else _results(finder().find(query, prefer=game))
    rules = {each: addressed_rules(request, each) for each in INSTALLED_GAMES.values()}
    answer = answer_to(meant, game, rules=rules.values())
    table = request.GET.get("table", "")
    table = table if is_table(game, table) else ""
    context = {
        "asking": words_of(meant) and {"text": meant, "table": table, "page": _address(request)},
        "table_token": table,
        "query": query,
        "game": game,
        "error": error,
        "meant": meant if words_of(meant) != words_of(query) else "",
        "answer": answer,
        "table_rules": answer and rules[answer.game],
        "results": results,
        "is_near": bool(results) and _is_another_question(results[0].document, meant),
        "topics": [
            (each, content(each).faq_topics)
            for each in sorted(INSTALLED_GAMES.values(), key=lambda each: each is not game)
        ],
        "on_search_page": not is_htmx(request) or request.headers.get("HX-Target") == "search-page",
    }
    template = "search/results.html" if is_htmx(request) else "search/page.html"
    return render(request, template, context, status=400 if error else 200)


def _address(request: HttpRequest) -> str:
    kept = {name: request.GET[name] for name in ("q", "game", "rules") if name in request.GET}
    return reverse("search:page", query=kept)


def _is_another_question(document: Document, query: str) -> bool:
    """Only the very words will do: one "not", or two cards swapped, would turn its Yes into No."""
    if document.kind is not FAQ:
        return False
    faq = content(document.game)
    wordings = in_all_languages(*(each.question for each in faq.wordings(faq.faq[document.id])))
    return words_of(query) not in map(words_of, wordings + document.approved)


def _results(found: Found) -> list[Result]:
    marked = partial(highlighted, meanings=found.meanings, lexicon=finder().lexicon)
    return [
        Result(
            each, marked(str(each.title)), [(marked(str(line.text)), line.basis) for line in each.lines if not place]
        )
        for place, each in enumerate(found.documents)
    ]
