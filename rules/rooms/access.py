"""Who is asking, what they may do, and the lock under which a room changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.rooms.devices import device_of, with_device
from rules.rooms.kinds import KINDS, Kind
from rules.rooms.models import Member, Room
from rules.web.pages import Respond, View, go_to, is_htmx, private_page, view_decorator

RoomView = Callable[..., HttpResponseBase]
SHOW_IN_PLACE = {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Reselect": "unset", "HX-Push-Url": "false"}


class RefusedError(Exception):
    """Undoes the change that it interrupts. Its message, in the reader's language, is shown to them."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.message, self.status = message, status


@dataclass(frozen=True, slots=True)
class Visit:
    room: Room
    member: Member | None
    """Only a visit by the owner's link may have none."""
    device: str
    by_owner_link: bool = False

    @property
    def me(self) -> Member:
        """The member, on a page that only members reach."""
        assert self.member
        return self.member

    @property
    def game(self) -> AnyGame:
        return INSTALLED_GAMES[self.room.game]

    @property
    def owns(self) -> bool:
        """Whether they may see the private link and the results. Running the room does not give that."""
        return self.by_owner_link or self.device == self.room.owner_device

    @property
    def hosts(self) -> bool:
        return self.by_owner_link or bool(self.member and self.member.hosts)

    @property
    def home_url(self) -> str:
        return self.room.owner_url if self.by_owner_link else self.room.get_absolute_url()

    @property
    def people_url(self) -> str:
        """The room's own page, under which are the addresses of all that can be done to it."""
        if self.by_owner_link:
            return reverse("rooms:owned", args=[self.room.game, self.room.owner_key])
        return reverse("rooms:people", args=[self.room.game, self.room.key])

    def require_host(self) -> None:
        if not self.hosts:
            raise RefusedError(_("Only the host can do that."), 403)

    def require_owner(self) -> None:
        if not self.owns:
            raise RefusedError(_("Only the person who opened the room can do that."), 403)


def gone() -> RefusedError:
    return RefusedError(_("There is no such room. It may have been deleted, or the link may be cut short."), 404)


def require_open(room: Room) -> None:
    if room.closed:
        raise RefusedError(_("This room is closed."))


def find_room(kind: Kind | None = None, **fields: str) -> Room:
    room = Room.objects.filter(kind__in=[kind.id] if kind else list(KINDS), **fields).first()
    if room is None:
        raise gone()
    return room


def member_of(room: Room, device: str) -> Member | None:
    return room.people().filter(device=device).first() if device else None


@contextmanager
def locked(room: Room) -> Iterator[Room]:
    """A transaction that holds the room as it now is. Call its `tell` if anything changes."""
    with transaction.atomic():
        fresh = Room.objects.select_for_update().filter(pk=room.pk).first()
        if fresh is None:
            raise gone()
        yield fresh


@contextmanager
def changing(
    visit: Visit, *, host: bool = False, quiet: bool = False, version: int | None = None, even_closed: bool = False
) -> Iterator[Visit]:
    """Lock the room, check the visitor's right to change it now that nothing else can, and count the change."""
    with locked(visit.room) as room:
        fresh = replace(visit, room=room, member=member_of(room, visit.device))
        if not (fresh.member or fresh.by_owner_link):
            raise RefusedError(_("This phone no longer has a place in the room."), 403)
        if not even_closed:
            require_open(room)
        if host:
            fresh.require_host()
        if version is not None and version != room.version:
            raise RefusedError(_("The room has moved on since this screen was drawn. Look again."))
        if fresh.member:
            fresh.member.acted = timezone.now()
            fresh.member.save(update_fields=["acted"])
        yield fresh
        room.tell(quiet=quiet)


def refusal(request: HttpRequest, error: RefusedError, back: str = "") -> HttpResponse:
    if is_htmx(request):
        response = render(request, "errors/notice.html", {"message": error.message}, status=error.status)
        for name, value in SHOW_IN_PLACE.items():
            response[name] = value
        return response
    return render(request, "rooms/refused.html", {"message": error.message, "back": back}, status=error.status)


@view_decorator
def showing_refusals(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    try:
        return respond()
    except RefusedError as error:
        return refusal(request, error)


def opens_rooms(view: View) -> View:
    """For a private page whose form makes a room or a member."""
    return private_page(with_device(showing_refusals(view)))


def room_page(kind: Kind | None) -> Callable[[RoomView], RoomView]:
    """For a members' page, whose route has `game` and `key`. The view takes a `Visit` in their place."""

    def decorate(view: RoomView) -> RoomView:
        @wraps(view)
        def page(request: HttpRequest, game: AnyGame, key: str, **rest: Any) -> HttpResponseBase:
            room, device = find_room(kind, game=game.id, key=key), device_of(request)
            member = member_of(room, device)
            if member is None:
                return go_to(request, reverse("rooms:join", args=[key]))
            return _answer(view, request, Visit(room, member, device), rest)

        return private_page(showing_refusals(page))

    return decorate


def owner_page(kind: Kind | None) -> Callable[[RoomView], RoomView]:
    """For the owner's page, whose route has `game` and `owner_key`. The link alone is enough, in any browser."""

    def decorate(view: RoomView) -> RoomView:
        @wraps(view)
        def page(request: HttpRequest, game: AnyGame, owner_key: str, **rest: Any) -> HttpResponseBase:
            room, device = find_room(kind, game=game.id, owner_key=owner_key), device_of(request)
            return _answer(view, request, Visit(room, member_of(room, device), device, by_owner_link=True), rest)

        return opens_rooms(page)

    return decorate


def _answer(view: RoomView, request: HttpRequest, visit: Visit, rest: dict[str, Any]) -> HttpResponseBase:
    try:
        return view(request, visit, **rest)
    except RefusedError as error:
        return refusal(request, error, back=visit.home_url)
