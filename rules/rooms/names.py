"""What a member is called."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.rooms.devices import device_of
from rules.rooms.models import Member
from rules.score.names import NameField, likeness


class MemberNameField(NameField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(_("Your name"))  # type: ignore[arg-type]
        self.required = required
        self.error_messages["required"] = _("Enter a name, so that the others know who you are.")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"autocomplete": "given-name", "enterkeyhint": "go"}


def last_name(request: HttpRequest) -> str:
    """The name that this browser last gave in any room."""
    device = device_of(request)
    names = Member.objects.filter(device=device).exclude(name="").values_list("name", flat=True)
    return (device and names.order_by("id").last()) or ""


def free_number(name: str, others: Iterable[Member]) -> int:
    """The number that tells `name` from every label in the room, even from one typed as "Sara (2)"."""
    taken = {likeness(other.label) for other in others}
    return next(each for each in count(1) if likeness(Member(name=name, namesake=each).label) not in taken)
