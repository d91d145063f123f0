"""Touti's sheet.

A round's entry is `{}` when all four passed, and otherwise `{"team", "bid", "made"}`. A round that was counted also has
`"count"`: see `counting.Count`.
"""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.content import content
from rules.engine import TableRules
from rules.engine.touti import TOUTI, Event
from rules.engine.touti.seats import SEATS, TEAMS, team_of
from rules.games.touti.score.counting import contract_of, result_of, work_out
from rules.games.touti.score.forms import CountedForm, QuickForm, TeamsForm, unnamed_team
from rules.models import Round, Sheet
from rules.score.forms import ScoreForms
from rules.score.match import Match, ScorePart
from rules.wording import isolated


class ToutiScore(ScorePart):
    match_rule = "match"

    def aim(self, rules: TableRules) -> str:
        return _("The first to %(target)s wins.") % {"target": TOUTI.match_target(rules)}

    def sides(self, sheet: Sheet) -> Mapping[str, str]:
        return {team: sheet.names.get(team) or unnamed_team(team) for team in TEAMS}

    def seats(self, sheet: Sheet) -> Mapping[str, str]:
        teams = self.sides(sheet)
        unnamed = _("player %(number)s of %(team)s")
        return {
            seat: sheet.names.get(seat)
            or unnamed % {"team": isolated(teams[team_of(seat)]), "number": place // len(TEAMS) + 1}
            for place, seat in enumerate(SEATS)
        }

    def marked(self, played: Round) -> tuple[str, ...]:
        return (played["entry"]["team"],) if played["entry"] else TEAMS

    def mark(self, played: Round) -> str:
        entry = played["entry"]
        if not entry:
            return pgettext("a round on the score sheet", "passed")
        return (_("made %(bid)s") if entry["made"] else _("failed %(bid)s")) % {"bid": entry["bid"]}

    def report(self, match: Match, played: Round) -> Mapping[str, object]:
        entry = played["entry"]
        if not entry:
            return {"basis": content(TOUTI).basis(Event.ALL_PASSED)}
        return {
            "bidders": match.named((entry["team"],)),
            "scorers": match.named(result_of(entry).winners),
            "working": work_out(contract_of(entry), entry["count"], match) if "count" in entry else None,
        }


SCORE = ToutiScore(), ScoreForms(TeamsForm, (QuickForm, CountedForm))
