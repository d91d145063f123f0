"""Dunya Dawwara's sheet. A round's score is what each seat's cards came to, and its entry any `sums` as typed."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import TableRules
from rules.engine.dunya.ending import gone_out, round_result
from rules.engine.dunya.position import SEATS
from rules.games.dunya.score.forms import CountsForm, PlayersForm
from rules.models import Round, Sheet
from rules.score.forms import ScoreForms
from rules.score.match import Match, ScorePart


class DunyaScore(ScorePart):
    match_rule = "scoring"

    def aim(self, rules: TableRules) -> str:
        return _("The lowest total wins.")

    def seats(self, sheet: Sheet) -> Mapping[str, str]:
        return {seat: sheet.names[seat] for seat in SEATS if seat in sheet.names}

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
            "is_stalemate": not gone_out(played["score"]),
            "sums": [(match.sides[seat], terms, sum(terms)) for seat, terms in played["entry"].get("sums", {}).items()],
        }

    def reseated(self, match: Match) -> tuple[Mapping[str, str], str]:
        seating = dict(zip(match.seats, SEATS, strict=False))
        return {seating[seat]: name for seat, name in match.seats.items()}, seating[match.now.dealer]


SCORE = DunyaScore(), ScoreForms(PlayersForm, (CountsForm,))
