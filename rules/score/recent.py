"""The sheets that this browser has written on, so that closing it loses none."""

import re

from django.http import HttpRequest, HttpResponse

from rules.engine import AnyGame
from rules.score.match import Match
from rules.score.models import Sheet

COOKIE = "sheets"
MOST_REMEMBERED = 10
A_YEAR = 365 * 24 * 60 * 60


def recent_matches(request: HttpRequest, game: AnyGame) -> list[Match]:
    return [Match(sheet) for sheet in Sheet.objects.filter(game=game.id, key__in=_keys(request)).order_by("-updated")]


def remember(request: HttpRequest, response: HttpResponse, sheet: Sheet) -> HttpResponse:
    keys = list(dict.fromkeys([sheet.key, *_keys(request)]))[:MOST_REMEMBERED]
    response.set_cookie(COOKIE, ".".join(keys), A_YEAR, secure=request.is_secure(), httponly=True, samesite="Lax")
    return response


def _keys(request: HttpRequest) -> list[str]:
    return re.findall(r"[0-9a-f]{24,32}", request.COOKIES.get(COOKIE, ""))[:MOST_REMEMBERED]
