"""What everyone in a room must be told. It is stored as facts, because each reads it in their own language."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from django.utils import timezone
from django.utils.translation import gettext as _

from rules.rooms.models import Member, Room

MOST_KEPT = 20
FRESH_FOR = timedelta(minutes=3)


class Event(StrEnum):
    MOVED = "moved"
    HOSTS = "hosts"


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    is_fresh: bool


def announce(room: Room, event: Event, member: Member) -> None:
    item = {
        "event": event,
        "name": member.name,
        "namesake": member.namesake,
        "time": timezone.now().timestamp(),
    }
    room.news = [*room.news, item][-MOST_KEPT:]


def news_of(room: Room) -> list[Item]:
    since = (timezone.now() - FRESH_FOR).timestamp()
    return [
        Item(
            _sentence(Event(each["event"]), Member(name=each["name"], namesake=each["namesake"])),
            is_fresh=each["time"] > since,
        )
        for each in room.news
    ]


def _sentence(event: Event, member: Member) -> str:
    sentences = {Event.MOVED: _("Moved to another phone: %(name)s."), Event.HOSTS: _("Now running the room: %(name)s.")}
    return sentences[event] % {"name": member.isolated}
