"""The form of a game's house rules, made from the options that its engine declares."""

from collections.abc import Iterator

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from rules.agreement.memory import LONGEST_NAME, Agreement, tidy_name
from rules.content import content
from rules.engine import AnyGame, UnreadableError
from rules.typed import NumberField
from rules.wording import fault_message

MOST_BUTTONS = 5
"""A number with more values than this is typed."""


class OptionNumber(NumberField):
    def __init__(self, game: AnyGame, option: str, scale: range) -> None:
        self.game, self.option = game, option
        super().__init__(least=scale[0], most=scale[-1], required=False)

    def validate(self, value: int | None) -> None:
        try:
            self.game.read_options({self.option: value})
        except UnreadableError as error:
            raise ValidationError(fault_message(error)) from error


class AgreementForm(forms.Form):
    """Each switch that is on is a value of `option`; each number has its own field, and left empty is the usual one."""

    name = forms.CharField(required=False, max_length=LONGEST_NAME)

    def __init__(self, game: AnyGame, shown: Agreement, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"name": shown.name, **shown.rules.values})
        self.game, self.choices = game, game.default_rules.choices()
        self.switched_on = set(shown.rules if data is None else data.getlist("option"))
        for option, choice in self.choices.items():
            if choice.scale:
                self.fields[option] = OptionNumber(game, option, choice.scale)

    @property
    def agreement(self) -> Agreement:
        sent = {option: self.cleaned_data.get(option, option in self.switched_on) for option in self.choices}
        return Agreement(self.game.read_options(sent), tidy_name(self.cleaned_data["name"]))

    def numbers(self) -> Iterator[dict[str, object]]:
        for option in content(self.game).agreements.options:
            if scale := self.choices[option.id].scale:
                field, usual = self[option.id], self.game.default_rules.values[option.id]
                values = scale if len(scale) <= MOST_BUTTONS else ()
                buttons = [(value, str(value) == str(field.value())) for value in values]
                yield {"option": option, "field": field, "usual": usual, "buttons": buttons}

    def switches(self) -> Iterator[dict[str, object]]:
        for option in content(self.game).agreements.options:
            if not self.choices[option.id].scale:
                yield {"option": option, "is_on": option.id in self.switched_on}
