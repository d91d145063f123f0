"""What rooms add to the site."""

from functools import partial

from django.utils.translation import pgettext_lazy

from rules import navigation, pruning
from rules.navigation import Entry, Menu, menus
from rules.rooms.models import Room


def register() -> None:
    label = pgettext_lazy("tab", "Join a room")
    # Every kind of room is a way to practise, so a game with nothing to practise has none.
    menus[Menu.TABLE].append(Entry("rooms:game-code", label, partial(navigation.links, Menu.PRACTISE), rank=9))
    pruning.register(
        pruning.Prunable(
            "rooms", "rooms, with their names and results", lambda then: Room.objects.filter(updated__lt=then)
        )
    )
