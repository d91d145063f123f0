"""Dunya Dawwara's sheet. A round is just its score: what each seat's cards came to."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import TableRules
from rules.engine.dunya.ending import round_result
from rules.games.dunya.score.forms import CountsForm, PlayersForm
from rules.models import Round, Sheet
from rules.score.forms import ScoreForms
from rules.score.match import Match, ScorePart


class DunyaScore(ScorePart):
    match_rule = "scoring"

    def aim(self, rules: TableRules) -> str:
        return _("The lowest total wins.")

    def seats(self, sheet: Sheet) -> Mapping[str, str]:
        return dict(sorted(sheet.names.items()))

    def sides(self, sheet: Sheet) -> Mapping[str, str]:
        return self.seats(sheet)

    def marked(self, played: Round) -> tuple[str, ...]:
        return round_result(played["score"]).losers

    def mark(self, played: Round) -> str:
        return pgettext("a round on the score sheet", "lost")

    def report(self, match: Match, played: Round) -> Mapping[str, object]:
        result = round_result(played["score"])
        return {
            "losers": match.named(result.losers),
            "winners": match.named(result.winners),
            "count": result.score[result.losers[0]],
            "is_level": result.winners == result.losers,
        }


SCORE = DunyaScore(), ScoreForms(PlayersForm, (CountsForm,))
