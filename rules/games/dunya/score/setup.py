from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.engine.dunya import DUNYA
from rules.engine.dunya.position import SEATS
from rules.models import MOST_ROUNDS
from rules.score.forms import SetupForm
from rules.score.match import Match
from rules.score.names import NameField
from rules.typed import NumberField

SEATS_IN_SIGHT = 4


class PlayersForm(SetupForm):
    """Players may come and go until the first round. After it, they can only be renamed."""

    template = "games/dunya/score/setup.html"

    def __init__(self, match: Match, data: QueryDict | None = None) -> None:
        super().__init__(match, data)
        self.seats = tuple(match.seats if match.rounds else SEATS)
        for number, seat in enumerate(self.seats, 1):
            self.fields[seat] = NameField(_("Player %(number)s") % {"number": number})
        self.fields["length"] = NumberField(
            label=_("Number of rounds"),
            help_text=_("Leave it empty to play for as long as you like."),
            least=max(1, len(match.rounds)),
            most=MOST_ROUNDS,
            required=False,
        )

    @property
    def first_players(self) -> list[forms.BoundField]:
        return [self[seat] for seat in self.seats[:SEATS_IN_SIGHT]]

    @property
    def more_players(self) -> list[forms.BoundField]:
        return [self[seat] for seat in self.seats[SEATS_IN_SIGHT:]]

    @property
    def has_more_players(self) -> bool:
        return any(field.value() for field in self.more_players)

    def clean(self) -> dict[str, Any]:
        self.refuse_namesakes(self.seats)
        empty = [seat for seat in self.seats if self.cleaned_data.get(seat) == ""]
        if self.match.rounds:
            for seat in empty:
                self.add_error(seat, _("This player has a score, and so needs a name."))
            if any(self.data.get(seat, "").strip() for seat in SEATS if seat not in self.seats):
                self.add_error(self.seats[-1], _("A round has been played, so nobody can join before the rematch."))
        elif len(self.seats) - len(empty) not in DUNYA.player_counts:
            self.add_error(empty[0], _("Name at least two players."))
        return self.cleaned_data

    def names(self) -> dict[str, str]:
        return {seat: self.cleaned_data[field] for field, seat in self._seating().items()}

    def first_dealer(self) -> str:
        return self._seating().get(self.cleaned_data.get("dealer", ""), SEATS[0])

    def _seating(self) -> dict[str, str]:
        """The seat for each filled box: the players close ranks over the empty ones."""
        return dict(zip((seat for seat in self.seats if self.cleaned_data[seat]), SEATS, strict=False))
