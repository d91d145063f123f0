"""The forms for a sheet's other lines: an adjustment, a player who joins or leaves, new rules, and the finish."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.models import Entry, Kind, Round
from rules.score.forms import OneOf, RoundForm
from rules.score.match import Match
from rules.score.names import NAMESAKE, NameField, likeness, visible_text
from rules.typed import NumberField

MOST_POINTS = 9999
LONGEST_NOTE = 120
MOST_SIDES = 16
"""With those who have left."""


class AdjustmentForm(RoundForm):
    """Several sides at once, so that a round scored in the table's own way cannot end the match half entered."""

    kind = Kind.ADJUSTMENT
    mode = "adjustment"
    title = gettext_lazy("Adjust the score")
    template = "score/changes/adjustment.html"

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(match, data, played)
        for side, name in self.sides.items():
            self.fields[side] = NumberField(label=name, least=-MOST_POINTS, most=MOST_POINTS, required=False)
            # A phone's number pad has no minus key.
            signs = [("+", _("Add")), ("-", _("Take off"))]
            self.fields[f"{side}_sign"] = OneOf(signs, _("Choose one."), required=False)
        self.fields["note"] = forms.Field(label=_("What for?"), required=False)
        self.fields["note"].widget.attrs = {"dir": "auto", "autocomplete": "off"}

    @property
    def boxes(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[side], self[f"{side}_sign"]) for side in self.sides]

    def clean_note(self) -> str:
        note = visible_text(self.cleaned_data["note"])
        if len(note) > LONGEST_NOTE:
            raise forms.ValidationError(_("A note may have %(most)s characters at most.") % {"most": LONGEST_NOTE})
        return note

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self.score():
            self.add_error(next(iter(self.sides)), _("Enter the points to add or take off."))
        return self.cleaned_data

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        amounts = {side: abs(points) for side, points in played["score"].items()}
        signs = {f"{side}_sign": "-" for side, points in played["score"].items() if points < 0}
        return {**amounts, **signs, **played["entry"]}

    def entry(self) -> Entry:
        return {"note": self.cleaned_data["note"]}

    def score(self) -> dict[str, int]:
        given = self.cleaned_data
        return {
            side: -abs(points) if given[f"{side}_sign"] == "-" else points
            for side in self.sides
            if (points := given[side])
        }


class JoinForm(RoundForm):
    """The name of someone who has left brings them back, to their own column."""

    kind = Kind.JOIN
    mode = "join"
    title = gettext_lazy("A player joins")
    template = "score/changes/join.html"

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(match, data, played)
        last = self.before.seats[-1]
        self.seat = played["entry"]["seat"] if played else f"P{match.sheet.version + 1}"
        usual = self.before.joined(self.seat, after=last).totals[self.seat]
        self.fields["name"] = NameField(_("Their name"))
        self.fields["start"] = NumberField(
            label=_("Starting total"),
            help_text=_("Leave it empty to start from the highest total so far: %(total)s.") % {"total": usual},
            most=MOST_POINTS,
            required=False,
        )
        self.fields["after"] = OneOf(self.sides.items(), _("Choose one."), required=False)
        self.initial["after"] = last

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        known = {likeness(self.match.sides[side]): side for side in self.before.totals}
        self.seat = known.get(likeness(name), self.seat)
        if not name:
            raise forms.ValidationError(_("Enter a name."))
        if self.seat in self.before.seats:
            raise forms.ValidationError(NAMESAKE)
        if not self.before.has_room:
            raise forms.ValidationError(_("The table is full. Someone must leave first."))
        if len({*self.before.totals, self.seat}) > MOST_SIDES:
            raise forms.ValidationError(_("This sheet has no room for another name. Start a rematch."))
        return name

    def entry(self) -> Entry:
        given = self.cleaned_data
        after = given["after"] or self.before.seats[-1]
        return {"seat": self.seat, "name": given["name"], "start": given["start"], "after": after}


class LeaveForm(RoundForm):
    kind = Kind.LEAVE
    mode = "leave"
    title = gettext_lazy("A player leaves")
    template = "score/changes/leave.html"

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(match, data, played)
        self.fields["seat"] = OneOf(self.sides.items(), _("Tap the player who is leaving."))

    def clean_seat(self) -> str:
        if not self.before.can_spare_one:
            raise forms.ValidationError(_("Too few players would be left. Finish the match instead."))
        return str(self.cleaned_data["seat"])

    def entry(self) -> Entry:
        return {"seat": self.cleaned_data["seat"]}


class FinishForm(RoundForm):
    kind = Kind.FINISH
    mode = "finish"
    title = gettext_lazy("Finish the match")
    template = "score/changes/finish.html"
