"""Setting a paper for a room, whether a class or a quiz night."""

from random import Random
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from quiz.models import Paper
from quiz.puzzles.generator import exam_questions, tested_themes
from rules.engine import AnyGame
from rules.rooms.devices import device_of
from rules.rooms.kinds import Kind
from rules.rooms.membership import open_room
from rules.rooms.models import Member, Room

LENGTHS = (5, 10, 15, 20)
USUAL_LENGTH = 10
MOST_LISTED = 30


class PaperForm(forms.Form):
    length = forms.TypedChoiceField(
        label=_("How many questions"),
        choices=[(length, length) for length in LENGTHS],
        coerce=int,
        initial=USUAL_LENGTH,
        required=False,
        widget=forms.RadioSelect,
    )
    topics = forms.MultipleChoiceField(label=_("Topics"), required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, game: AnyGame, data: Any = None) -> None:
        super().__init__(data)
        self.game = game
        topics = self.fields["topics"]
        assert isinstance(topics, forms.MultipleChoiceField)
        topics.choices = [(theme.id, str(theme.title)) for theme in tested_themes(game)]

    def set_for_room(self, request: HttpRequest, kind: Kind) -> Room:
        """Open a room of this kind on a fresh paper. Its organiser answers nothing, and so gives no name."""
        chosen = self.cleaned_data
        chosen["length"] = chosen["length"] or USUAL_LENGTH
        questions = [each.dump() for each in exam_questions(self.game, Random(), chosen["length"], chosen["topics"])]
        with transaction.atomic():
            room = open_room(request, kind, self.game, takes_part=False).room
            Paper.objects.create(game=self.game.id, questions=questions, room=room, title=chosen.get("title", ""))
            self.furnish(room)
        return room

    def furnish(self, room: Room) -> None:
        """Add whatever else the new room needs."""


def players(room: Room) -> QuerySet[Member]:
    """Those who answer."""
    return Member.objects.filter(room=room, takes_part=True, removed=False)


def organised(request: HttpRequest, game: AnyGame, kind: Kind) -> list[Room]:
    """The latest rooms of this kind that were opened in this browser, each with its `player_count`."""
    if not (device := device_of(request)):
        return []
    rooms = Room.objects.filter(kind=kind.id, game=game.id, owner_device=device)
    counted = rooms.annotate(player_count=Count("members", filter=Q(members__takes_part=True, members__removed=False)))
    return list(counted.select_related("paper").defer("paper__questions").order_by("-pk")[:MOST_LISTED])
