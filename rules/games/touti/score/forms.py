"""Naming the teams, and entering a round: in three taps, or counted."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.display import checkbox, draw_cards
from rules.engine.touti import TOUTI, ToutiRules
from rules.engine.touti.cards import DECK, POINTS, SUITS, points_in
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS
from rules.engine.touti.score import CARD_POINTS
from rules.engine.touti.seats import SEATS, TEAMS, other_team, team_of
from rules.games.touti.score.counting import Count, Working, contract_of, result_of, work_out
from rules.models import Entry, Round
from rules.score.forms import OneOf, RoundForm, SetupForm
from rules.score.match import Match
from rules.score.names import NameField
from rules.typed import NumberField

SCORING_CARDS = tuple(card for card in DECK if POINTS[card])
PASSED = "passed"
OUTCOMES = {"made": True, "failed": False}
BIDDERS, DEFENDERS = "bidders", "defenders"


def _possible_points() -> frozenset[int]:
    sums = {0}
    for card in SCORING_CARDS:
        sums |= {total + POINTS[card] for total in sums}
    return frozenset(sums)


POSSIBLE_POINTS = _possible_points()


class ContractForm(RoundForm):
    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(match, data, played)
        self.fields["team"] = OneOf(match.sides.items(), _("Tap the team that won the auction."))
        count = played["entry"].get("count") if played else None
        self.rules = ToutiRules.of(count["options"] if count else self.before.rules)
        bids = self.rules.bids
        self.fields["bid"] = OneOf(zip(bids, bids, strict=True), _("Tap the bid."))

    def contract(self) -> Entry:
        return {"team": self.cleaned_data["team"], "bid": int(self.cleaned_data["bid"])}

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        return {field: str(played["entry"].get(field, "")) for field in ("team", "bid")}

    def score(self) -> dict[str, int]:
        return dict(result_of(self.entry()).score)


class QuickForm(ContractForm):
    mode = "quick"
    template = "games/touti/score/quick.html"

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(match, data, played)
        if self.data.get("outcome") == PASSED:
            self.fields["team"].required = self.fields["bid"].required = False
        outcomes = [(outcome, outcome) for outcome in (*OUTCOMES, PASSED)]
        self.fields["outcome"] = OneOf(outcomes, _("Tap whether the bid was made or failed."))

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        return "count" not in entry

    def entry(self) -> Entry:
        outcome = self.cleaned_data["outcome"]
        return {} if outcome == PASSED else self.contract() | {"made": OUTCOMES[outcome]}

    def scores_ahead(self) -> Mapping[str, object]:
        table = {
            f"{outcome} {team} {bid}": result_of({"team": team, "bid": bid, "made": made}).score
            for outcome, made in OUTCOMES.items()
            for team in TEAMS
            for bid in self.rules.bids
        }
        return {"fields": ["outcome", "team", "bid"], "table": table | {PASSED: result_of({}).score}}


class CountedForm(ContractForm):
    mode = "counted"
    template = "games/touti/score/counted.html"
    preview = "games/touti/score/working.html"
    in_trumps, in_plain_suit = IN_TRUMPS, IN_PLAIN_SUIT

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        if data is not None:
            data = data.copy()
            side = data.get("side") or BIDDERS
            data["side"] = _role(side, data.get("team", "")) if side in TEAMS else side
        super().__init__(match, data, played)
        self.is_capped = self.rules.ghna_cap
        teams, twenties = match.sides.items(), [(number, number) for number in range(len(SUITS))]
        self.fields |= {
            # By role, so that the counted cards go with the bid when its team is corrected.
            "side": OneOf(
                [(BIDDERS, _("The bidders’")), (DEFENDERS, _("The defenders’"))],
                _("Tap the team whose cards you counted."),
            ),
            "points": NumberField(
                label=_("Their card points, without the last trick"), most=CARD_POINTS, required=False
            ),
            "cards": forms.MultipleChoiceField(choices=[(card, card) for card in SCORING_CARDS], required=False),
            "last_trick": OneOf(teams, _("Tap the team that took the last trick.")),
            "forty": forms.BooleanField(required=False),
            "twenties": OneOf(twenties, _("Tap how many were announced."), required=False),
            "twenty_first": forms.BooleanField(required=False),
            "defenders_ghna": forms.BooleanField(required=False),
        }

    @property
    def scoring_cards(self) -> object:
        taken = self["cards"].value() or ()
        boxes = {card: checkbox("cards", card, checked=card in taken) for card in SCORING_CARDS}
        return draw_cards(TOUTI, SCORING_CARDS, controls=boxes)

    @property
    def has_ghna(self) -> bool:
        return any(self[field].value() not in (None, False, "0") for field in ("forty", "twenties", "defenders_ghna"))

    @property
    def first_fault(self) -> str:
        return next(str(self.faults[field][0]) for field in self.fields if field in self.faults)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if "points" not in given or "cards" not in given:
            return given
        typed, tapped = given["points"], points_in(set(given["cards"]))
        if typed is None and not tapped:
            self.add_error("points", _("Enter the card points, or tap the cards taken."))
        elif typed is None:
            given["points"] = tapped
        elif tapped and typed != tapped:
            message = _("The cards that you tapped come to %(points)s. Clear this box, or change the cards.")
            self.add_error("points", message % {"points": tapped})
        elif typed not in POSSIBLE_POINTS:
            self.add_error("points", _("No cards add up to %(points)s. Count them again.") % {"points": typed})
        return given

    @cached_property
    def working(self) -> Working | None:
        """The arithmetic, once enough has been entered."""
        if self.played and not self.is_bound:
            return work_out(contract_of(self.played["entry"]), self.played["entry"]["count"], self.match)
        self.full_clean()
        if not self.is_bound or self.faults:
            return None
        return work_out(contract_of(self.contract()), self._count(), self.match)

    def _count(self) -> Count:
        given = self.cleaned_data
        ghnas = [IN_PLAIN_SUIT] * int(given["twenties"] or 0)
        if given["forty"]:
            ghnas.insert(int(given["twenty_first"]), IN_TRUMPS)
        return Count(
            side=given["team"] if given["side"] == BIDDERS else other_team(given["team"]),
            points=given["points"],
            cards=[card for card in SCORING_CARDS if card in given["cards"]],
            last_trick=given["last_trick"],
            ghnas=ghnas,
            defenders_ghna=given["defenders_ghna"],
            options=self.rules.stored(),
        )

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        count: Count = played["entry"]["count"]
        return {
            **super().initial_for(played),
            **count,
            "side": _role(count["side"], played["entry"]["team"]),
            "points": None if count["cards"] else count["points"],
            "forty": IN_TRUMPS in count["ghnas"],
            "twenties": str(count["ghnas"].count(IN_PLAIN_SUIT)),
            "twenty_first": IN_TRUMPS in count["ghnas"][1:],
        }

    def entry(self) -> Entry:
        assert self.working
        return self.contract() | {"made": self.working.made, "count": self._count()}


def _role(side: str, bidders: str) -> str:
    return BIDDERS if side == bidders else DEFENDERS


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
