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
from rules.engine.dunya.cards import DECK, LUCK_COUNT, NUMBERS, count
from rules.engine.dunya.ending import MOST_OUT, gone_out, round_result
from rules.engine.dunya.position import SEATS
from rules.models import MOST_ROUNDS, Entry, Round
from rules.score.forms import RoundForm, SetupForm
from rules.score.match import Match
from rules.score.names import NameField
from rules.typed import NumberField, read_sum, terms_of, tidy

# The publisher does not list the deck, so this is only a bound that no hand can reach.
HIGHEST_COUNT = 2000
ERASE = "erase"
SEATS_IN_SIGHT = 4


class CountField(NumberField):
    """Cleans to the terms of a sum: none for an empty box."""

    def clean(self, value: object) -> list[int]:
        text = "" if value is None else str(value)
        if len(terms_of(text)) > len(DECK):
            raise ValidationError(_("That is too many numbers. Enter their total."), "long")
        return read_sum(text, most=self.most) if tidy(text) else []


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
        for seat, name in self.sides.items():
            field = self.fields[seat] = CountField(label=name, most=HIGHEST_COUNT, required=False)
            # Once a player's cards are put away, the long sum that tapping made gives way to its total.
            if data is not None and self.is_draft and seat == data.get("picking") != self.picking:
                with suppress(ValidationError):
                    terms = field.clean(data.get(seat))
                    data[seat] = str(sum(terms)) if terms else ""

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
        return sum(self.cleaned_data.get(self.picking, ()))

    def clean(self) -> dict[str, Any]:
        """One empty box is the player who went out. More, or one beside a 0, is a player who was forgotten."""
        given = self.cleaned_data
        out = gone_out({seat: sum(terms) for seat, terms in given.items()})
        if len(out) > MOST_OUT:
            empty = [seat for seat in out if not given[seat]]
            for seat in empty:
                self.add_error(seat, _("Enter what this player has left, or 0 for no cards."))
            for seat in () if empty else out:
                self.add_error(seat, _("Only one player can go out, so only one can have 0."))
        return given

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        sums = played["entry"].get("sums", {})
        return played["score"] | {seat: "+".join(map(str, terms)) for seat, terms in sums.items()}

    def scores_ahead(self) -> Mapping[str, object]:
        return {"boxes": list(self.sides), "most": HIGHEST_COUNT, "zeros": MOST_OUT}

    def matches(self, played: Round) -> bool:
        return played["score"] == self.score()

    def entry(self) -> Entry:
        sums = {seat: terms for seat in self.sides if len(terms := self.cleaned_data[seat]) > 1}
        return {"sums": sums} if sums else {}

    def score(self) -> dict[str, int]:
        return dict(round_result({seat: sum(self.cleaned_data[seat]) for seat in self.sides}).score)


class PlayersForm(SetupForm):
    """Until the first line, the boxes say who plays. After it they only rename: joining and leaving are lines."""

    template = "games/dunya/score/setup.html"

    def __init__(self, match: Match, data: QueryDict | None = None) -> None:
        super().__init__(match, data)
        self.seats = tuple(match.sides if match.lines else SEATS)
        self.initial.update(match.sides)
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
        if self.match.lines:
            for seat in empty:
                self.add_error(seat, _("This player has a score, and so needs a name."))
            if any(self.data.get(seat, "").strip() for seat in SEATS if seat not in self.seats):
                self.add_error(
                    self.seats[-1],
                    _("The match has begun, so nobody can join here. Tap “A player joins” on the sheet."),
                )
        elif len(self.seats) - len(empty) not in DUNYA.player_counts:
            self.add_error(empty[0], _("Name at least two players."))
        return self.cleaned_data

    def names(self) -> dict[str, str]:
        return {seat: self.cleaned_data[field] for field, seat in self._seating().items()}

    def first_dealer(self) -> str:
        return self._seating().get(self.cleaned_data.get("dealer", ""), SEATS[0])

    def _seating(self) -> dict[str, str]:
        """The seat for each filled box: the players close ranks over the empty ones."""
        if self.match.lines:
            return {seat: seat for seat in self.seats}
        return dict(zip((seat for seat in self.seats if self.cleaned_data[seat]), SEATS, strict=False))
