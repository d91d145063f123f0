"""Naming the players, and each one's count: a total, or a sum that grows as their cards are tapped."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.display import draw_card, submit
from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import LUCK_COUNT, NUMBERS, count
from rules.engine.dunya.ending import round_result
from rules.engine.dunya.position import SEATS
from rules.models import MOST_ROUNDS, Round
from rules.score.forms import NameField, RoundForm, SetupForm
from rules.score.match import Match
from rules.typed import NumberField, read_number, tidy

# The publisher does not list the deck, so this is only a bound that no hand can reach.
HIGHEST_COUNT = 2000
ERASE = "erase"
SEATS_IN_SIGHT = 4


def terms_of(text: str) -> list[str]:
    return [term.strip() for term in tidy(text).split("+") if term.strip()]


class CountField(NumberField):
    def to_python(self, value: object) -> int | None:
        terms = terms_of(str(value or ""))
        if len(terms) > 1:
            value = sum(read_number(term, most=self.most) for term in terms)
        return super().to_python(value)


class CountsForm(RoundForm):
    mode = "counts"
    template = "games/dunya/score/counts.html"
    luck_count = LUCK_COUNT

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        # A draft names the player whose cards are being tapped. A tap on a card is a draft too, and carries it along.
        self.picking = ""
        if data is not None:
            data = data.copy()
            if tap := data.get("tap"):
                self._apply(data, data.get("picking", ""), tap)
            self.picking = data.get("draft", "")
        super().__init__(match, data, played)
        for seat, name in match.sides.items():
            field = self.fields[seat] = CountField(label=name, most=HIGHEST_COUNT, required=False)
            if data is not None and self.is_draft and seat != self.picking:
                with suppress(ValidationError):
                    total = field.clean(data.get(seat))
                    data[seat] = "" if total is None else str(total)

    @staticmethod
    def _apply(data: QueryDict, seat: str, tap: str) -> None:
        terms = terms_of(data.get(seat, ""))
        data[seat] = "+".join(terms[:-1] if tap == ERASE else [*terms, tap])
        data["draft"] = seat

    @property
    def number_cards(self) -> list[object]:
        return [draw_card(DUNYA, card, control=submit("tap", str(count([card])))) for card in NUMBERS]

    @property
    def picked_total(self) -> int:
        self.full_clean()
        return self.cleaned_data.get(self.picking) or 0

    def clean(self) -> dict[str, Any]:
        """One empty box is the player who went out. More, or one beside a 0, is a player who was forgotten."""
        counts = self.cleaned_data
        empty = [seat for seat, total in counts.items() if total is None]
        if len(empty) > 1 or 0 in counts.values():
            for seat in empty:
                self.add_error(seat, _("Enter what this player has left, or 0 for no cards."))
        return counts

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        return played["score"]

    def score(self) -> dict[str, int]:
        return dict(round_result({seat: self.cleaned_data[seat] or 0 for seat in self.match.sides}).score)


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
