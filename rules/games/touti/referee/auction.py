"""An argument about the auction: the calls are tapped in order, and no hand is needed."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rules.display import TableView
from rules.engine import Move, Options, Scenario
from rules.engine.touti import TOUTI, Phase, Position
from rules.engine.touti.auction import first_speaker
from rules.engine.touti.seats import SEATS, seat_after, team_of
from rules.engine.touti.tricks import HAND_SIZE
from rules.games.touti.referee import trick
from rules.games.touti.referee.play import Play, ToutiCase, unknown_hands, without_counts
from rules.referee.case import Case
from rules.wording import Names

ID = "auction"


class Auction(Play):
    id = ID
    label = pgettext_lazy("what an argument is about", "The auction")

    def blank(self, options: Options) -> ToutiCase:
        return _case("E", (), options)

    def fits(self, case: ToutiCase) -> bool:
        return case.position.dealer is not None

    def names(self, case: ToutiCase) -> Names:
        """Numbered from the first to speak, so that nobody need say who dealt."""
        order = [seat_after(first_speaker(str(case.position.dealer)), place) for place in range(len(SEATS))]
        players = {seat: _("Player %(number)d") % {"number": place} for place, seat in enumerate(order, start=1)}
        return players | {team_of(order[0]): _("Players 1 and 3"), team_of(order[1]): _("Players 2 and 4")}

    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        return trick.case_of(position, case.options) if position.phase is Phase.PLAY else None

    def trimmed(self, case: ToutiCase, position: Position, table: TableView) -> TableView | None:
        return without_counts(table)


def case_of(position: Position, options: Options) -> ToutiCase:
    return _case(str(position.dealer), position.auction, options)


def _case(dealer: str, calls: tuple[Move, ...], options: Options) -> ToutiCase:
    start = Position(unknown_hands(HAND_SIZE), first_speaker(dealer), dealer)
    return Case(Scenario(TOUTI, start, calls, options), ID)
