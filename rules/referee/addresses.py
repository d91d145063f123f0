"""Where the referee keeps state: a ruling or an agreement in its address, and a browser's house rules in a cookie."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rules import links
from rules.engine import AnyGame, Options, Scenario, TableRules
from rules.referee.case import AnyCase, Case


def referee_url(scenario: Scenario[Any], viewer: str | None = None) -> str:
    """Opens any scenario at its last move. The viewer is called "you": by default, whoever makes that move."""
    mover = scenario.moves[-1].seat if scenario.moves else scenario.game.turn(scenario.position)
    return case_url(Case(scenario, seat=viewer or mover or ""))


def case_url(case: AnyCase) -> str:
    return reverse("referee:ruling", args=(case.game, links.pack(case.write())))


def agreement_url(game: AnyGame, options: Options) -> str:
    return reverse("referee:agreement", args=(game, links.pack({"options": game.table_rules(options).changes})))


SEPARATOR = "."
LIFETIME = timedelta(days=365)


def remembered_options(request: HttpRequest, game: AnyGame) -> TableRules:
    return game.table_rules(set(request.COOKIES.get(_cookie(game), "").split(SEPARATOR)).intersection(game.options))


def remember_options(request: HttpRequest, response: HttpResponse, game: AnyGame, options: Options) -> None:
    response.set_cookie(
        _cookie(game),
        SEPARATOR.join(game.table_rules(options).stored()),
        max_age=LIFETIME,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def _cookie(game: AnyGame) -> str:
    return f"{game.id}_options"
