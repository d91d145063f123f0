"""Dunya Dawwara's sheet. A round is just its score: what each seat's cards came to."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine.dunya import DUNYA
from rules.engine.dunya.ending import round_result
from rules.score.dunya.rounds import CountsForm
from rules.score.dunya.setup import PlayersForm
from rules.score.match import Match
from rules.score.models import Round, Sheet
from rules.score.scorer import Scorer


class DunyaScorer(Scorer):
    game = DUNYA
    setup_form = PlayersForm
    round_forms = (CountsForm,)
    match_rule = "scoring"

    def aim(self) -> str:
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


SCORER = DunyaScorer()
