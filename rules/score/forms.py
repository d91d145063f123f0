"""What the games' forms share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from rules.content import content
from rules.models import Entry, Kind, Round
from rules.parts import PartRegistry
from rules.score.match import Match
from rules.score.names import NAMESAKE, likeness
from rules.typed import tidy
from rules.web.keys import new_key


class OneOf(forms.ChoiceField):
    """A tap on one of a few choices, with one message whether none or an unknown one was sent."""

    def __init__(self, choices: Iterable[tuple[object, object]], message: str, *, required: bool = True) -> None:
        messages = dict.fromkeys(("required", "invalid_choice"), message)
        pairs = [(str(value), str(label)) for value, label in choices]
        super().__init__(choices=pairs, error_messages=messages, required=required)

    def to_python(self, value: object) -> str:
        return tidy(str(value or ""))


def token_in(data: Mapping[str, Any]) -> str:
    """What a form goes by however often it is sent; a new one if it brought none."""
    token = str(data.get("token", ""))
    return token if re.fullmatch(r"[0-9a-f]{1,32}", token) else new_key()


def version_seen(data: QueryDict) -> int:
    """The version of the sheet that the sender was looking at; if that is not told, the oldest."""
    seen = data.get("seen", "")
    return int(seen) if re.fullmatch(r"[0-9]{1,9}", seen) else 0


class SheetForm(forms.Form):
    template: ClassVar[str]
    preview: ClassVar[str] = ""
    """The template of the part that is redrawn while the form is being filled in, if it has one."""
    use_required_attribute = False

    def __init__(self, data: QueryDict | None, version: int, initial: Mapping[str, Any]) -> None:
        super().__init__(data, initial=dict(initial), label_suffix="")
        self.seen = version if data is None else version_seen(data)
        self.token = token_in(self.data)


class SetupForm(SheetForm):
    """The names and agreements of a new sheet or, if `match` has been saved, of one under way."""

    scoring_options: ClassVar[tuple[str, ...]] = ()

    def __init__(self, match: Match, data: QueryDict | None = None) -> None:
        sheet = match.sheet
        initial = {**sheet.names, **match.rules.values, "dealer": match.first_dealer}
        super().__init__(data, sheet.version, initial | {"length": sheet.length})
        self.match = match
        for option in content(match.game).agreements.options:
            if option.id in self.scoring_options:
                switch = forms.BooleanField(label=str(option.title), help_text=str(option.on), required=False)
                self.fields[option.id] = switch
        if sheet.pk:
            # The answer is stored as the first dealer, so it stays true if a round is added meanwhile.
            now = {match.dealer_from(first): first for first in match.seats}
            choices = [(now[seat], name) for seat, name in match.seats.items()]
            self.fields["dealer"] = forms.ChoiceField(label=_("Who deals now?"), choices=choices)

    @property
    def option_fields(self) -> list[forms.BoundField]:
        return [self[option] for option in self.scoring_options]

    def setup(self) -> dict[str, Any]:
        """The sheet's fields, from a valid form."""
        chosen = {option: self.cleaned_data[option] for option in self.scoring_options}
        return {
            "names": self.names(),
            "first_dealer": self.first_dealer(),
            "length": self.cleaned_data.get("length"),
            "options": replace(self.match.rules, **chosen).stored(),
        }

    def names(self) -> dict[str, str]:
        raise NotImplementedError

    def first_dealer(self) -> str:
        raise NotImplementedError

    def refuse_namesakes(self, fields: Iterable[str], defaults: Iterable[str] = ()) -> None:
        """`defaults` are the names that the sheet will give to boxes left empty."""
        taken = set(map(likeness, defaults))
        for field in fields:
            name = likeness(self.cleaned_data.get(field, ""))
            if name and name in taken:
                self.add_error(field, NAMESAKE)
            taken.add(name)


class RoundForm(SheetForm):
    """One way to enter a line. A draft is a form on its way: it is shown again, unjudged, and saves nothing."""

    kind: ClassVar[Kind] = Kind.ROUND
    mode: ClassVar[str]

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(data, match.sheet.version, self.initial_for(played) if played and data is None else {})
        self.match, self.played = match, played
        self.before = match.before(played) if played else match.now
        """A correction keeps the players and the rules that its round had."""
        self.sides = {side: match.sides[side] for side in map(match.game.side, self.before.seats)}
        self.is_draft = "draft" in self.data
        self.unsent_before: list[str] = self.data.get("follows", "").split()
        """The tokens of the rounds that were on the sender's screen, waiting for a signal."""

    def full_clean(self) -> None:
        super().full_clean()
        self.faults = dict(self.errors)
        if self.is_draft:
            self.errors.clear()

    def is_ready(self) -> bool:
        """Whether there is a round to save."""
        return self.is_valid() and not self.is_draft

    def as_draft(self) -> str:
        """The query that opens this form again, as it has been filled in."""
        entered = {name: value for name in self.fields if (value := self[name].value())}
        kept = {"draft": self.data.get("draft", self.mode), "mode": self.mode, "seen": self.seen, "token": self.token}
        return urlencode(kept | entered, doseq=True)

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        """Whether a correction of this entry should open in this form."""
        return True

    def initial_for(self, played: Round) -> Mapping[str, Any]:
        return {}

    def scores_ahead(self) -> Mapping[str, object] | None:
        """What the page needs to score this form without a signal: see `score-unsent.js`. None if it cannot."""
        return None

    def matches(self, played: Round) -> bool:
        return (played["entry"], played["score"]) == (self.entry(), self.score())

    def entry(self) -> Entry:
        return {}

    def score(self) -> dict[str, int]:
        return {}


@dataclass(frozen=True)
class ScoreForms:
    setup: type[SetupForm]
    rounds: tuple[type[RoundForm], ...]
    """The ways to enter a round, the usual one first."""


score_forms = PartRegistry[ScoreForms]()


def setup_form(match: Match, data: QueryDict | None = None) -> SetupForm:
    return score_forms(match.game).setup(match, data)


def round_form(match: Match, data: QueryDict | None = None, played: Round | None = None) -> RoundForm:
    """The form that `data` asks for, else the one that suits `played`, else the usual one."""
    kinds = score_forms(match.game).rounds
    asked = (data.get("draft"), data.get("mode")) if data else ()
    chosen = [kind for mode in asked for kind in kinds if kind.mode == mode]
    fitting = [kind for kind in kinds if played and kind.fits(played["entry"])]
    return [*chosen, *fitting, *kinds][0](match, data, played)
