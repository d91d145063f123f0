"""Where the referee keeps state: the whole case, with its table's rules, in its address."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.urls import reverse

from rules import links
from rules.engine import AnyGame, Options, Scenario, UnreadableError
from rules.engine.notation import Field
from rules.referee.core.case import WHOLE, AnyCase, Case, ImpossibleError, read_case
from rules.referee.core.taps import tap
from rules.referee.part import referee_part

MOST_SALVAGED = 60


def referee_url(scenario: Scenario[Any], viewer: str | None = None) -> str:
    """Opens any scenario at its last move. The viewer is called "you": by default, whoever makes that move."""
    mover = scenario.moves[-1].seat if scenario.moves else scenario.game.turn(scenario.position)
    return case_url(Case(scenario, referee_part(scenario.game).subjects[WHOLE], viewer or mover or ""))


def case_url(case: AnyCase) -> str:
    return reverse("referee:ruling", args=(case.game, links.pack(case.write())))


def read_token(game: AnyGame, token: str) -> AnyCase:
    """Raise `LinkError` unless the token holds a case of this game."""
    try:
        return read_case(game, referee_part(game).subjects, links.unpack(links.without_tail(token)))
    except UnreadableError as error:
        raise links.LinkError(links.LinkFault.DAMAGED) from error


def is_table(game: AnyGame | None, token: str) -> bool:
    if token and game is not None and game in referee_part:
        with suppress(links.LinkError):
            read_token(game, token)
            return True
    return False


def salvaged(game: AnyGame, token: str, usual_options: Options) -> tuple[AnyCase, list[ImpossibleError]]:
    """What can be kept of a link that does not open, and why other cards were left out.

    The cards are tapped afresh onto an empty table, so no stand-in of the old case can pass for a fact.
    """
    part, data = referee_part(game), Field(_legible_data(token), "")
    case, objections = part.blank(usual_options), []
    with suppress(UnreadableError):
        if data["options"]:
            case = case.with_options(game.read_options(data["options"].value))
        for slot, value in list(case.subject.entry.taps_for(data["position"], case.options))[:MOST_SALVAGED]:
            try:
                case = tap(part.subjects, replace(case, slot=slot), "add", value)
            except ImpossibleError as error:
                objections.append(error)
    return case, objections


def _legible_data(token: str) -> object:
    letters = re.sub(r"[^A-Za-z0-9_-]", "", token[: links.LONGEST_TOKEN])
    with suppress(links.LinkError):
        return links.unpack(letters)
    text, parts = links.text_before_the_cut(letters), {}
    for key in ("position", "options"):
        with suppress(ValueError, RecursionError):
            parts[key], _end = json.JSONDecoder().raw_decode(text.partition(f'"{key}":')[2])
    return parts
