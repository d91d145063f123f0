"""Draw a sheet, whole or as the part that htmx swaps, and remember which sheets this browser has written on."""

from collections.abc import Iterator, Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine import AnyGame
from rules.models import MOST_ROUNDS, Round, Sheet
from rules.score.chart import draw_chart
from rules.score.forms import RoundForm, SheetForm
from rules.score.match import Match
from rules.web import is_htmx
from rules.web.keys import KeyRing
from rules.web.pages import go_to

RECENT = KeyRing("sheets")
LATEST_ROUNDS = 10


def recent_matches(request: HttpRequest, game: AnyGame) -> list[Match]:
    sheets = Sheet.objects.filter(game=game.id, key__in=RECENT.keys(request))
    return [Match(sheet) for sheet in sheets.order_by("-updated")]


def show(
    request: HttpRequest,
    template: str,
    match: Match,
    form: SheetForm | None = None,
    conflict: str = "",
    **context: object,
) -> HttpResponse:
    """A conflict is told once: the form that comes back has seen the newer sheet, so sending it again goes through."""
    status = 409 if conflict else 422 if form is not None and form.errors else 200
    if conflict and form is not None:
        form.seen = match.sheet.version
    name = f"score/{template}.html"
    if is_htmx(request):
        previewing = request.headers.get("HX-Target") == "working"
        name = form.preview if previewing and form is not None and form.preview else f"{name}#sheet"
    context |= {"game": match.game, "match": match, "sheet": match.sheet, "form": form, "conflict": conflict}
    return render(request, name, context, status=status)


def as_it_stands(request: HttpRequest, address: str, form: RoundForm | None) -> str:
    """Where the language switch leads: after a POST, to a draft of what was entered."""
    query = request.GET.urlencode()
    if request.method == "POST" and form is not None and form.is_bound:
        query = form.as_draft()
    return f"{address}?{query}" if query else address


def standing(request: HttpRequest, match: Match, *, editable: bool) -> Mapping[str, object]:
    """What the scorer and the followers both see."""
    if not match.rounds:
        return {}
    most = MOST_ROUNDS if "all" in request.GET else LATEST_ROUNDS
    return {
        **report(match, match.rounds[-1]),
        "chart": draw_chart(match),
        "rows": _rows(match, most),
        "editable": editable,
        "has_earlier": len(match.rounds) > most,
    }


def _rows(match: Match, most: int) -> Iterator[Mapping[str, object]]:
    """The latest rounds, newest first."""
    for number, played in reversed(list(enumerate(match.rounds, start=1))[-most:]):
        marks = dict.fromkeys(match.scorer.marked(played), match.scorer.mark(played))
        cells = [(played["score"][side], marks.get(side)) for side in match.sides]
        yield {"number": number, "id": played["id"], "counts": number < len(match.race), "cells": cells}


def report(match: Match, played: Round) -> Mapping[str, object]:
    return {
        "played": played,
        "number": match.rounds.index(played) + 1,
        "report": match.scorer.report(match, played),
        "report_template": f"games/{match.game}/score/report.html",
    }


def open_sheet(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return RECENT.remember(request, go_to(request, sheet.get_absolute_url()), sheet.key)
