"""A room's short code: digits, so that it can be called across a room in any language and typed on any keyboard."""

import secrets

from django.db import IntegrityError, transaction
from django.utils import timezone

from rules.rooms.models import Room

DIGITS = 8
_LOWEST = 10 ** (DIGITS - 1)


def give_code(room: Room) -> None:
    """Save the room with a new code. A code stays taken after it expires, so a stale one opens no stranger's room."""
    room.code_expires = timezone.now() + room.traits.code_life
    while True:
        room.code = str(_LOWEST + secrets.randbelow(9 * _LOWEST))
        try:
            with transaction.atomic():
                room.save(update_fields=["code", "code_expires"])
        except IntegrityError:
            continue
        return


def shown_code(room: Room) -> str:
    """In two groups, or empty if it has expired."""
    if not room.code or not room.code_expires or room.code_expires <= timezone.now():
        return ""
    return f"{room.code[: DIGITS // 2]} {room.code[DIGITS // 2 :]}"


def room_with_code(code: str) -> Room | None:
    """Someone who reads from the right may well type the two groups the other way round."""
    current = Room.objects.filter(code_expires__gt=timezone.now())
    turned = code[DIGITS // 2 :] + code[: DIGITS // 2]
    return current.filter(code=code).first() or current.filter(code=turned).first()
