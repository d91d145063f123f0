"""What can be kept of a link that does not open. Nothing vouches for it, so it is only offered."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from rules import links
from rules.engine import AnyGame, Options, UnreadableError
from rules.engine.notation import Field
from rules.referee.actions import act
from rules.referee.case import AnyCase
from rules.referee.topic import ImpossibleError, opening_topic

MOST_TAPS = 60


@dataclass(frozen=True, slots=True)
class Salvage:
    case: AnyCase
    cards: tuple[str, ...]
    """Empty if none could be read."""
    objections: tuple[str, ...]
    """Why other cards were left out."""


def salvaged(game: AnyGame, token: str, usual_options: Options) -> Salvage:
    """The cards are tapped afresh onto an empty table, so no stand-in of the old case can pass for a fact."""
    topic, data = opening_topic(game), Field(_legible_data(token), "")
    case, objections = topic.blank(usual_options), []
    with suppress(UnreadableError):
        if data["options"]:
            case = case.with_options(game.read_options(data["options"].value))
        for slot, value in list(topic.taps_for(data["position"], case.options))[:MOST_TAPS]:
            try:
                case = act(replace(case, slot=slot), "add", value)
            except ImpossibleError as error:
                objections.append(str(error))
    cards = tuple(card for slot in topic.slots(case) for card in slot.cards)
    return Salvage(case, cards, tuple(dict.fromkeys(objections)) if cards else ())


def _legible_data(token: str) -> object:
    letters = re.sub(r"[^A-Za-z0-9_-]", "", token[: links.LONGEST_TOKEN])
    with suppress(links.LinkError):
        return links.unpack(letters)
    text, parts = links.text_before_the_cut(letters), {}
    for key in ("position", "options"):
        with suppress(ValueError, RecursionError):
            parts[key], _end = json.JSONDecoder().raw_decode(text.partition(f'"{key}":')[2])
    return parts
