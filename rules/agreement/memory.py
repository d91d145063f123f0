"""What a browser has agreed to, in the cookie `GAME_options`: `ghna_cap.target=500.name=Friday`."""

import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse

from rules.engine import AnyGame, TableRules

SEPARATOR = "."
NAME = "name="
LONGEST_NAME = 40
LIFETIME = timedelta(days=365)


@dataclass(frozen=True)
class Agreement:
    rules: TableRules
    name: str = ""


def tidy_name(typed: str) -> str:
    """One short line, without the marks that would reorder the text round it."""
    kept = (each for each in " ".join(typed.split()) if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip()[:LONGEST_NAME].strip()


def remembered(request: HttpRequest, game: AnyGame) -> Agreement:
    parts = request.COOKIES.get(_cookie(game), "").split(SEPARATOR)
    name = next((part.removeprefix(NAME) for part in parts if part.startswith(NAME)), "")
    return Agreement(game.table_rules(parts), tidy_name(unquote(name)))


def remembered_options(request: HttpRequest, game: AnyGame) -> TableRules:
    return remembered(request, game).rules


def has_agreed(request: HttpRequest, game: AnyGame) -> bool:
    """True also of a browser that has chosen the published game."""
    return _cookie(game) in request.COOKIES


def remember(request: HttpRequest, response: HttpResponse, game: AnyGame, agreement: Agreement) -> None:
    name = [NAME + quote(agreement.name, safe="").replace(SEPARATOR, "%2E")] if agreement.name else []
    value = SEPARATOR.join(agreement.rules.stored() + name)
    response.set_cookie(_cookie(game), value, LIFETIME, secure=request.is_secure(), httponly=True, samesite="Lax")


def _cookie(game: AnyGame) -> str:
    return f"{game.id}_options"
