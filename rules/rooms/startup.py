"""What rooms add to the site."""

from django.utils.translation import pgettext_lazy

from rules import navigation, pruning
from rules.navigation import Entry, Menu, menus
from rules.rooms.models import Room


def register() -> None:
    label = pgettext_lazy("tab", "Join a room")
    menus[Menu.TABLE].append(Entry("rooms:game-code", label, rank=9))
    navigation.footer.append(Entry("rooms:code", label))
    pruning.register(
        pruning.Prunable(
            "rooms", "rooms, with their names and results", lambda then: Room.objects.filter(updated__lt=then)
        )
    )
