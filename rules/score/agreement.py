"""How a sheet's rules differ from what its scorer's table has agreed since."""

from dataclasses import dataclass, replace

from django.http import HttpRequest
from django.utils.translation import pgettext

from rules.agreement import has_agreed, remembered_options
from rules.content import content
from rules.engine import AnyGame, TableRules
from rules.models import Sheet
from rules.score.match import Match


@dataclass(frozen=True, slots=True)
class Difference:
    title: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Offer:
    rules: str
    differences: list[Difference]
    winners: str
    """Who would win at once under the new rules."""


def differences(game: AnyGame, old: TableRules, new: TableRules) -> list[Difference]:
    return [
        Difference(str(option.title), _in_words(old.values[option.id]), _in_words(new.values[option.id]))
        for option in content(game).agreements.options
        if old.values[option.id] != new.values[option.id]
    ]


def _in_words(value: int) -> str:
    if isinstance(value, bool):
        return pgettext("a house rule", "yes") if value else pgettext("a house rule", "no")
    return str(value)


def later_agreement(request: HttpRequest, game: AnyGame, sheet: Sheet) -> TableRules | None:
    """None on a phone that never agreed on anything, and once the sheet has turned this agreement down."""
    agreed = remembered_options(request, game)
    return agreed if has_agreed(request, game) and agreed.stored() not in sheet.declined else None


def offer_for(match: Match, agreed: TableRules | None) -> Offer | None:
    if agreed is None or agreed == match.rules or match.has_surplus or match.state.is_finished:
        return None
    winners = () if match.winners else replace(match.state, rules=agreed).winners
    names = match.named(winners) if winners else ""
    return Offer(" ".join(agreed.stored()), differences(match.game, match.rules, agreed), names)
