"""Opening a room, coming and going, and who runs it. Those that take no request need the room to be locked."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from rules.engine import AnyGame
from rules.rooms.access import RefusedError, Visit, locked, member_of, require_open
from rules.rooms.codes import give_code
from rules.rooms.devices import device_of
from rules.rooms.kinds import Kind
from rules.rooms.models import Member, Room
from rules.rooms.names import free_number
from rules.rooms.news import Event, announce
from rules.web import count_creation
from rules.web.keys import new_key

HOST_GONE_AFTER = timedelta(minutes=1)
"""Longer than it takes to be away, because a host leaves the page to send the invitation."""
HAND_OVER_LIFE = timedelta(minutes=15)
MOST_DEPARTED = 100
"""Those who have gone keep their rows, so coming and going must not be able to fill the database."""


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def open_room(
    request: HttpRequest, kind: Kind, game: AnyGame, *, name: str = "", takes_part: bool = True, seat: str = ""
) -> Visit:
    """A new room, whose founder owns it and runs it. The view needs `@opens_rooms`."""
    device = device_of(request)
    assert device
    count_creation(request, "rooms")
    with transaction.atomic():
        room = Room.objects.create(kind=kind.id, game=game.id, owner_device=device)
        give_code(room)
        founder = room.members.create(
            device=device,
            name=name,
            language=_language(),
            takes_part=takes_part,
            seat=seat,
            founder=True,
            hosts=True,
        )
    return Visit(room, founder, device)


def check_admission(room: Room, device: str, members: list[Member]) -> None:
    """Refuse a newcomer whom the room cannot take. `members` are all of its rows."""
    if any(each.removed and each.device == device for each in members):
        raise RefusedError(_("The host has removed you from this room."), 403)
    require_open(room)
    if room.locked:
        raise RefusedError(_("This room is locked. Ask the host to unlock it."))
    most = room.most_members
    if sum(each.takes_part and not each.removed for each in members) >= most:
        message = ngettext(
            "This room is full: it holds %(most)d person.", "This room is full: it holds %(most)d people.", most
        )
        raise RefusedError(message % {"most": most})
    if len(members) >= most + MOST_DEPARTED:
        raise RefusedError(_("Too many people have come and gone in this room. Ask the host to open a new one."))


def join(request: HttpRequest, room: Room, name: str) -> Visit:
    """Admit the visitor, unless they are in already."""
    device = device_of(request)
    with locked(room) as fresh:
        member = member_of(fresh, device)
        if member is None:
            members = list(fresh.members.all())
            check_admission(fresh, device, members)
            count_creation(request, "members")
            member = fresh.members.create(
                device=device, name=name, namesake=free_number(name, members), language=_language()
            )
            fresh.traits.on_join(fresh, member)
            fresh.tell(quiet=fresh.traits.crowd)
    return Visit(fresh, member, device)


def remove(room: Room, member: Member, *, may_return: bool = False) -> None:
    room.traits.on_remove(room, member)
    member.removed, member.hosts, member.seat, member.hand_over_key = True, False, "", ""
    if may_return:
        member.device = ""
    member.save()


def close(room: Room) -> None:
    if room.closed_at is None:
        room.closed_at = timezone.now()
        room.save(update_fields=["closed_at"])
        room.traits.on_close(room)


def delete(room: Room) -> None:
    room.traits.on_delete(room)
    room.tell()  # so that every open screen finds it gone
    room.delete()


def may_take_over(visit: Visit) -> bool:
    """The owner may take the room back at any time, and another member may take it when its host is gone."""
    room = visit.room
    if not visit.member or visit.member.hosts or room.closed:
        return False
    if visit.owns or not room.traits.stand_in:
        return visit.owns
    return all(timezone.now() - host.seen >= HOST_GONE_AFTER for host in room.people().filter(hosts=True))


def make_host(room: Room, member: Member) -> None:
    if member.hosts:
        return
    # A link that the last host made would otherwise outlive their power.
    room.members.update(hosts=False, hand_over_key="")
    member.hosts = True
    member.save(update_fields=["hosts"])
    announce(room, Event.HOSTS, member)


def offer_place(member: Member) -> None:
    """Make the link with which one other phone can take the member's place."""
    if not is_offered(member):
        member.hand_over_key, member.hand_over_expires = new_key(), timezone.now() + HAND_OVER_LIFE
        member.save(update_fields=["hand_over_key", "hand_over_expires"])


def is_offered(member: Member) -> bool:
    return bool(member.hand_over_key and member.hand_over_expires and member.hand_over_expires > timezone.now())


def move_place(room: Room, member: Member, device: str) -> None:
    """Put the member on this device. If its user had come in afresh meanwhile, that second place is given up."""
    if member.device != device:
        second = member_of(room, device)
        was_host = bool(second and second.hosts)
        if second:
            remove(room, second, may_return=True)
        room.members.filter(device=device).update(device="")
        member.refresh_from_db()  # the kind's hook may have changed the seats
        member.former_device, member.device = member.device, device
        announce(room, Event.MOVED, member)
        if was_host:
            make_host(room, member)
    member.hand_over_key, member.acted = "", timezone.now()
    member.save()


def reclaim(room: Room, device: str) -> None:
    """For whoever holds the private link: own and run the room from this device, in the founder's place."""
    room.owner_device = device
    founder = room.people().filter(founder=True).first()
    if founder:
        move_place(room, founder, device)
    if member := founder or member_of(room, device):
        make_host(room, member)
