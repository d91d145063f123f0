"""The sheets that this browser has written on."""

from django.http import HttpRequest, HttpResponse

from rules.engine import AnyGame
from rules.score.match import Match
from rules.score.models import Sheet
from rules.web.keys import KeyRing

RECENT = KeyRing("sheets")


def recent_matches(request: HttpRequest, game: AnyGame) -> list[Match]:
    sheets = Sheet.objects.filter(game=game.id, key__in=RECENT.keys(request))
    return [Match(sheet) for sheet in sheets.order_by("-updated")]


def remember(request: HttpRequest, response: HttpResponse, sheet: Sheet) -> HttpResponse:
    return RECENT.remember(request, response, sheet.key)
