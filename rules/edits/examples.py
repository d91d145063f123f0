"""A link to the referee, as an example in a content file."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rules.edits.overlay import Data
from rules.engine import AnyGame, Scenario
from rules.links import LinkError
from rules.referee.addresses import read_token
from rules.referee.core.analysis import Analysis, Playthrough
from rules.referee.core.case import AnyCase
from rules.referee.core.verdicts import Verdict
from rules.referee.part import referee_part


def example_from(game: AnyGame, link: str) -> Data:
    """All but its caption. `ends` pins the engine's rulings, so that a release that changes them is noticed."""
    case = _case_in(game, link)
    analysis = Analysis(case)
    played = analysis.plainest
    if not case.subject.entry.is_begun(case):
        raise ValidationError(_("The table in this link is empty. Tap its cards in the referee, then copy the link."))
    if (analysis.question and not analysis.last_move) or (played.last and played.last.needs):
        raise ValidationError(_("The referee is still asking about this table. Answer it there, then copy the link."))
    sketch = _longest_scenario(case, played)
    scenario = replace(sketch, position=case.subject.unknowns.filled_out(sketch.position))
    replay = scenario.replay(on_trust=True)
    ends: Data = {"events": [event.clause.name for event in replay.events]}
    if replay.refusal:
        ends["refused"] = replay.refusal.clause.name
    if not scenario.moves:
        ends = {"legal": sorted(map(str, game.legal(scenario.position, scenario.options)))}
    viewer = case.seat if case.seat in game.seats(scenario.position) else None
    example: Data = _without_nulls(scenario.write() | {"viewer": viewer, "ends": ends})
    return {name: value for name, value in example.items() if value}


def _case_in(game: AnyGame, link: str) -> AnyCase:
    """The link is only read, never fetched, so it may be from any copy of the site."""
    path = ""
    with suppress(ValueError):
        path = unquote(urlsplit(link).path)
    before, _referee, token = path.partition("/referee/")
    if not token or token.startswith("agree") or not referee_part.has(game):
        raise ValidationError(_("This is not a link to a ruling. Set the table in the referee, then copy its link."))
    if not before.endswith(f"/{game.id}"):
        raise ValidationError(_("This link is to a table of another game."))
    try:
        return read_token(game, token)
    except LinkError as error:
        raise ValidationError(error.message) from error


def _longest_scenario(case: AnyCase, played: Playthrough) -> Scenario[Any]:
    """The referee learns of cards as play goes on. An example begins where it knew all that the rest turns on."""
    starts, moves = list(played.starts), [step.move for step in played.steps]
    refusal = played.last.outcome if played.last and played.last.verdict is Verdict.REFUSED else None
    if played.last and refusal:
        starts.append(played.last.position)
        moves.append(played.last.move)
    for first, start in enumerate(starts):
        scenario = Scenario(case.game, start, tuple(moves[first:]), case.options)
        replay = scenario.replay(on_trust=True)
        if replay.stop == refusal and list(replay.steps) == list(played.steps[first:]):
            return scenario
    return Scenario(case.game, played.position, (), case.options)


def _without_nulls(data: Any) -> Any:
    """TOML has none, and the notation takes what is left out for one."""
    if isinstance(data, dict):
        return {name: _without_nulls(value) for name, value in data.items() if value is not None}
    return list(map(_without_nulls, data)) if isinstance(data, list | tuple) else data
