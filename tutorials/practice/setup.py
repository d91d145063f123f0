"""Choosing a game, and dealing it before there is a row to keep it in."""

from random import Random
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.engine import AnyGame, TableRules
from tutorials.models import PracticeGame, StoredGame
from tutorials.practice.part import practice_part
from tutorials.practice.playthrough import Playthrough


class NewGameForm(forms.Form):
    """It has a field for each thing in which this game offers a choice."""

    def __init__(self, game: AnyGame, rules: TableRules, data: QueryDict) -> None:
        self.game, self.rules = game, rules
        super().__init__(self._usual() | data.dict())
        self._offer_choices()
        if not self.is_valid():
            raise BadRequest
        self.chosen = self._usual() | self.cleaned_data

    def _usual(self) -> dict[str, str]:
        return {"length": "round", "level": "1", "opponents": str(practice_part(self.game).usual_players - 1)}

    def _offer_choices(self) -> None:
        game, part = self.game, practice_part(self.game)
        if target := game.match_target(self.rules):
            match = _("A match to %(target)d") % {"target": target}
            self._offer("length", _("How long?"), {"round": _("One round"), "match": match})
        if part.level_names:
            self._offer("level", _("The computer players"), dict(part.level_names.items()))
        if len(game.player_counts) > 1:
            self._offer("opponents", _("How many opponents?"), {each - 1: each - 1 for each in game.player_counts})

    @property
    def summary(self) -> str:
        words = {field.name: str(choice.choice_label) for field in self for choice in field if choice.data["selected"]}
        if "opponents" in self.fields:
            count = int(self.chosen["opponents"])
            words["opponents"] = ngettext("%(count)d opponent", "%(count)d opponents", count) % {"count": count}
        return " · ".join(words.values())

    def row_fields(self) -> dict[str, Any]:
        return {
            "game": self.game.id,
            "players": int(self.chosen["opponents"]) + 1,
            "level": int(self.chosen["level"]),
            "is_match": self.chosen["length"] == "match",
            "options": self.rules.stored(),
            "dealer": practice_part(self.game).first_dealer,
        }

    def deal(self, key: str) -> Playthrough:
        """The key fixes the deal, so the first tap meets the cards that the page showed; the site's secret hides it."""
        row = PracticeGame(key=key, **self.row_fields())
        playthrough = Playthrough(row)
        playthrough.deal(Random(salted_hmac("practice deal", f"{key} {row.players}", algorithm="sha256").digest()))
        return playthrough

    def _offer(self, name: str, label: str, choices: dict[Any, Any]) -> None:
        self.fields[name] = forms.ChoiceField(label=label, choices=list(choices.items()), widget=forms.RadioSelect)


def new_game_url(row: PracticeGame, **more: str) -> str:
    return f"{reverse('practice:index', args=[row.game])}?{choices_in(row, **more)}"


def summary_of(playthrough: Playthrough) -> str:
    return NewGameForm(playthrough.game, playthrough.options, QueryDict(choices_in(playthrough.row))).summary


def choices_in(row: StoredGame, **more: str) -> str:
    like_this = {"length": "match" if row.is_match else "round", "level": row.level, "opponents": row.players - 1}
    return urlencode(like_this | more)
