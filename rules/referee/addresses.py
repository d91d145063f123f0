"""The addresses of a ruling and of an agreement. Each holds all of its state, so none needs the database."""

from typing import Any

from django.urls import reverse

from rules import links
from rules.engine import AnyGame, Options, Scenario
from rules.referee.case import AnyCase, Case


def referee_url(scenario: Scenario[Any], viewer: str | None = None) -> str:
    """Opens any scenario at its last move. The viewer is called "you": by default, whoever makes that move."""
    mover = scenario.moves[-1].seat if scenario.moves else scenario.game.turn(scenario.position)
    return case_url(Case(scenario, seat=viewer or mover or ""))


def case_url(case: AnyCase) -> str:
    return reverse("referee:ruling", args=(case.game, links.pack(case.write())))


def agreement_url(game: AnyGame, options: Options) -> str:
    return reverse("referee:agreement", args=(game, links.pack({"options": dict.fromkeys(sorted(options), True)})))
