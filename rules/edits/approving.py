"""Pointing a visitor's question at an answer that the site has."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest

from rules.desk.publishing import Target
from rules.edits.forms import WordingForm
from rules.edits.history import Change, new_key, record
from rules.edits.models import Action, Kind
from rules.parts import INSTALLED_GAMES


def approve(request: HttpRequest, language: str, wording: str, target: Target) -> None:
    game = INSTALLED_GAMES[target.game]
    form = WordingForm(game, new_key(game), {"text": wording, "on": target.id})
    if form.is_valid() and (other := form.namesake()) and other.on == target.id:
        return
    if (data := form.check()) is None:
        raise ValidationError([str(message) for messages in form.errors.values() for message in messages])
    change = Change(Action.PUBLISH, request.user.get_username(), 0, form.title, form.values, data)
    record(form.key, Kind.WORDING, game, change)
