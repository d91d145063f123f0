"""Draw a sheet, whole or as the part that htmx swaps, and remember which sheets this browser has written on."""

import json
from collections.abc import Mapping
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render

from rules.engine import AnyGame
from rules.models import Kind, Round, Sheet, kind_of
from rules.score.chart import draw_chart
from rules.score.editing import topic_of
from rules.score.forms import RoundForm, SheetForm
from rules.score.history import rows_of, told
from rules.score.match import Match, score_part
from rules.web import is_htmx
from rules.web.keys import KeyRing
from rules.web.pages import Respond, go_to, view_decorator

RECENT = KeyRing("sheets")
LATEST_ROUNDS = 10
LATEST_TOKENS = 30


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


def kept_fresh(request: HttpRequest, sheet: Sheet, address: str, agreed: str = "") -> Mapping[str, str]:
    """What an open page listens to, and where it asks for anything newer than it shows."""
    query = {"after": sheet.version} | ({"agreed": agreed} if agreed else {})
    everything = "&all" if "all" in request.GET else ""
    return {"topic": topic_of(sheet), "refresh_url": f"{address}?{urlencode(query)}{everything}"}


def standing(request: HttpRequest, match: Match, *, editable: bool) -> Mapping[str, object]:
    """What the scorer and the followers both see."""
    if not match.lines:
        return {}
    most = len(match.lines) if "all" in request.GET else LATEST_ROUNDS
    return {
        **report(match, match.lines[-1]),
        "chart": draw_chart(match) if match.rounds else None,
        "rows": rows_of(match, most)[::-1],
        "editable": editable,
        "has_earlier": len(match.lines) > most,
    }


def report(match: Match, played: Round) -> Mapping[str, object]:
    if kind_of(played) is not Kind.ROUND:
        points = [(match.sides[side], f"{points:+}") for side, points in played["score"].items()]
        told_as = {"told": told(match, played), "points": points}
        return {"played": played, "report": told_as, "report_template": "score/changes/report.html"}
    return {
        "played": played,
        "number": match.numbers[played["id"]],
        "report": match.scorer.report(match, played),
        "report_template": f"games/{match.game}/score/report.html",
    }


def without_signal(match: Match, usual: RoundForm) -> str:
    """All that the page needs to show provisional totals, as JSON."""
    ahead = {
        "mode": usual.mode,
        "scores": usual.scores_ahead(),
        "totals": match.totals,
        "names": match.sides,
        "dealers": match.dealers,
        "next": match.next_number,
        "arrived": [line["token"] for line in match.lines[-LATEST_TOKENS:]],
    }
    return json.dumps(ahead, ensure_ascii=False, separators=(",", ":"))


@view_decorator
def may_be_gone(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """Nothing is left of a deleted sheet, so its links cannot be told from mistyped ones."""
    try:
        return respond()
    except Http404:
        assert request.resolver_match
        route = request.resolver_match.kwargs
        score_part.require(route["game"])
        name = "score/gone.html#sheet" if is_htmx(request) else "score/gone.html"
        return render(request, name, {"game": route["game"], "key": route["key"]}, status=404)


def open_sheet(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return RECENT.remember(request, go_to(request, sheet.get_absolute_url()), sheet.key)
