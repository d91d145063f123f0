"""The ways into a room: its code, its invitation, and the link that moves a place to a new phone."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine import AnyGame
from rules.navigation import offers
from rules.parts import INSTALLED_GAMES
from rules.rooms import codes, membership
from rules.rooms.access import RefusedError, Visit, find_room, locked, member_of, opens_rooms
from rules.rooms.devices import device_of
from rules.rooms.kinds import KINDS
from rules.rooms.models import Member, Room
from rules.rooms.names import MemberNameField, last_name
from rules.typed import NumberField, tidy
from rules.web import Limit, TooManyRequestsError, page_with_form
from rules.web.pages import go_to

MOST_LISTED = 30
WRONG_CODES = Limit("wrong room codes", most=200, seconds=600, always=True)
"""Enough for the slips of a hall on one address, and about one chance in 12,000 at a code during three hours."""


class CodeField(NumberField):
    def to_python(self, value: object) -> int:
        digits = "".join(each for each in tidy(str(value or "")) if each not in " -.,")
        if not (len(digits) == codes.DIGITS and digits.isdecimal()):
            raise ValidationError(_("A room's code is eight digits, such as 1234 5678."), "shape")
        return int(digits)


class CodeForm(forms.Form):
    code = CodeField(label=gettext_lazy("The room's code"))


class NameForm(forms.Form):
    name = MemberNameField()


@opens_rooms
@page_with_form
def by_code(request: HttpRequest, game: AnyGame | None = None) -> HttpResponse:
    if game and not offers(game, "rooms:game-code"):
        raise Http404
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            WRONG_CODES.spend(request)
        except TooManyRequestsError as error:
            message = _(
                "Too many wrong codes have been tried from this network. "
                "Scan the QR code, or try again in a few minutes."
            )
            form.add_error("code", message)
            response = _code_page(request, form, 429)
            response["Retry-After"] = error.retry_after
            return response
        if room := codes.room_with_code(f"{form.cleaned_data['code']:0{codes.DIGITS}}"):
            WRONG_CODES.refund(request)
            return go_to(request, reverse("rooms:join", args=[room.key]))
        form.add_error("code", _("No room has this code. Check the digits, or ask the host: a code expires."))
    return _code_page(request, form, 422 if form.errors else 200)


def _code_page(request: HttpRequest, form: CodeForm, status: int) -> HttpResponse:
    return render(request, "rooms/code.html", {"form": form, "visits": _visits_of(device_of(request))}, status=status)


def _visits_of(device: str) -> list[Visit]:
    """The rooms that a browser is in or owns, the latest first."""
    places = Member.objects.filter(device=device, removed=False).values("room")
    rooms = Room.objects.filter(Q(pk__in=places) | Q(owner_device=device), kind__in=list(KINDS))
    latest = list(rooms.filter(game__in=list(INSTALLED_GAMES)).order_by("-updated")[:MOST_LISTED])
    members = {each.room_id: each for each in Member.objects.filter(room__in=latest, device=device, removed=False)}
    return [Visit(room, members.get(room.pk), device, by_owner_link=room.pk not in members) for room in latest]


@opens_rooms
@page_with_form
def join(request: HttpRequest, key: str) -> HttpResponse:
    room, device = find_room(key=key), device_of(request)
    members = list(room.members.all())
    if any(each.device == device and not each.removed for each in members):
        return go_to(request, room.get_absolute_url())
    form = NameForm(request.POST) if request.method == "POST" else NameForm(initial={"name": last_name(request)})
    context: dict[str, Any] = {
        "room": room,
        "game": INSTALLED_GAMES[room.game],
        "form": form,
        "host": next((each for each in members if each.hosts and each.name), None),
        "moved": any(each.former_device == device for each in members),
        "owns": room.owner_device == device,
    }
    status = 422 if form.errors else 200
    try:
        membership.check_admission(room, device, members)
        if form.is_valid():
            membership.join(request, room, form.cleaned_data["name"])
            return go_to(request, room.get_absolute_url())
    except RefusedError as error:
        context["refusal"], status = error.message, error.status
    return render(request, "rooms/join.html", context, status=status)


@opens_rooms
@page_with_form
def take_place(request: HttpRequest, key: str, hand_over_key: str) -> HttpResponse:
    room, device = find_room(key=key), device_of(request)
    if request.method != "POST":
        member, second = _offered(room, hand_over_key), member_of(room, device)
        if member is None or member == second:
            return _spent(request, room, device)
        context = {"room": room, "game": INSTALLED_GAMES[room.game], "member": member, "second": second}
        return render(request, "rooms/place.html", context)
    with locked(room) as room:
        if (member := _offered(room, hand_over_key)) is None:
            return _spent(request, room, device)
        membership.move_place(room, member, device)
        room.tell()
    return go_to(request, room.get_absolute_url())


def _offered(room: Room, hand_over_key: str) -> Member | None:
    return next(filter(membership.is_offered, room.people().filter(hand_over_key=hand_over_key)), None)


def _spent(request: HttpRequest, room: Room, device: str) -> HttpResponse:
    """The phone that has just used the link may send it again, and must not be told that it failed."""
    if member_of(room, device):
        return go_to(request, room.get_absolute_url())
    raise RefusedError(_("This link has been used or has expired. Ask the host for a new one."), 410)
