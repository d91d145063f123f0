"""What the games' forms share."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from rules.content import content
from rules.models import Entry, Round
from rules.parts import PartRegistry
from rules.score.match import Match
from rules.web.keys import new_key

LONGEST_NAME = 40
# Persian spelling and emoji need these two, unlike the other invisible signs, which could turn a page's text round.
JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, but they are drawn as nothing.
BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))


class NameField(forms.Field):
    """What people call their teams and themselves."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto", "autocomplete": "off", "autocapitalize": "words", "enterkeyhint": "next"}

    def to_python(self, value: object) -> str:
        kept = (
            each
            for each in str(value or "").translate(BLANKS)
            if each.isspace() or each in JOINERS or unicodedata.category(each) not in {"Cc", "Cf", "Cs"}
        )
        name = unicodedata.normalize("NFC", " ".join("".join(kept).split())).strip(f" {JOINERS}")
        if len(name) > LONGEST_NAME:
            message = _("A name may have %(most)s characters at most. This one has %(length)s.")
            raise ValidationError(message, "long", {"most": LONGEST_NAME, "length": len(name)})
        return name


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


class SetupForm(SheetForm):
    """The names and agreements of a new sheet or, if `match` has been saved, of one under way."""

    scoring_options: ClassVar[tuple[str, ...]] = ()

    def __init__(self, match: Match, data: QueryDict | None = None) -> None:
        sheet = match.sheet
        initial = {**sheet.names, **match.rules.values, "dealer": sheet.first_dealer}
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
        taken = {name.casefold() for name in defaults}
        for field in fields:
            name = self.cleaned_data.get(field, "").casefold()
            if name and name in taken:
                self.add_error(field, _("This name is already on the sheet. Add a letter to tell the two apart."))
            taken.add(name)


class RoundForm(SheetForm):
    """One way to enter a round. A draft is a form on its way: it is shown again, unjudged, and saves nothing."""

    mode: ClassVar[str]

    def __init__(self, match: Match, data: QueryDict | None = None, played: Round | None = None) -> None:
        super().__init__(data, match.sheet.version, self.initial_for(played) if played else {})
        self.match = match
        self.is_draft = "draft" in self.data
        token = self.data.get("token", "")
        self.token: str = token if re.fullmatch(r"[0-9a-f]{1,32}", token) else new_key()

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
        raise NotImplementedError

    def matches(self, played: Round) -> bool:
        return (played["entry"], played["score"]) == (self.entry(), self.score())

    def entry(self) -> Entry:
        return {}

    def score(self) -> dict[str, int]:
        raise NotImplementedError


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
