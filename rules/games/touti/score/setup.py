from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.engine.touti.seats import SEATS, TEAMS, team_of
from rules.score.forms import SetupForm
from rules.score.match import Match
from rules.score.names import NameField


def unnamed_team(team: str) -> str:
    return _("Team %(number)s") % {"number": TEAMS.index(team) + 1}


class TeamsForm(SetupForm):
    """Every name may be left empty, so a sheet can start with one tap."""

    template = "games/touti/score/setup.html"
    scoring_options = ("ghna_cap",)

    def __init__(self, match: Match, data: QueryDict | None = None) -> None:
        super().__init__(match, data)
        for team in TEAMS:
            self.fields[team] = NameField(unnamed_team(team))
        for number, seat in enumerate(SEATS, 1):
            label = _("Seat %(number)s (%(team)s)") % {"number": number, "team": unnamed_team(team_of(seat))}
            self.fields[seat] = NameField(label)

    @property
    def teams(self) -> list[forms.BoundField]:
        return [self[team] for team in TEAMS]

    @property
    def players(self) -> list[forms.BoundField]:
        return [self[seat] for seat in SEATS]

    @property
    def has_players(self) -> bool:
        return any(field.value() for field in self.players)

    def clean(self) -> dict[str, Any]:
        self.refuse_namesakes(TEAMS, (unnamed_team(team) for team in TEAMS if not self.cleaned_data.get(team)))
        self.refuse_namesakes(SEATS)
        return self.cleaned_data

    def names(self) -> dict[str, str]:
        return {field: self.cleaned_data[field] for field in (*TEAMS, *SEATS) if self.cleaned_data[field]}

    def first_dealer(self) -> str:
        return str(self.cleaned_data.get("dealer", SEATS[0]))
