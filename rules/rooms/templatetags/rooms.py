"""The parts of a room that every kind's pages share. docs/rooms.md lists them."""

from datetime import datetime
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from rules.rooms import codes, membership
from rules.rooms.access import Visit
from rules.rooms.invitations import for_guests, guest_url
from rules.rooms.models import with_presence
from rules.rooms.news import news_of
from rules.templatetags.live import live

register = template.Library()

# Coming and going changes no row, so a screen looks again by itself: seldom, if it is one of a crowd.
LOOK_AGAIN_SECONDS = 10
CROWD_LOOKS_AGAIN_SECONDS = 30


@register.inclusion_tag("rooms/parts/head.html")
def room_head() -> dict[str, Any]:
    return {}


@register.simple_tag(takes_context=True)
def room_live(context: Context, visit: Visit, url: str = "", until: datetime | None = None, every: int = 0) -> str:
    """The attributes that keep an element up to date with the room, and its viewer present."""
    room = visit.room
    sees_all = room.traits.crowd and (visit.hosts or visit.owns)
    topic, version = (room.activity_topic, room.activity) if sees_all else (room.topic, room.version)
    if not (every or room.closed):
        every = CROWD_LOOKS_AGAIN_SECONDS if room.traits.crowd and not sees_all else LOOK_AGAIN_SECONDS
    return live(context, topic, version, url, until, every, who=visit.member.who if visit.member else "")


@register.inclusion_tag("rooms/parts/invitation.html", takes_context=True)
def invitation(context: Context, visit: Visit, *, stay: bool = False) -> dict[str, Any]:
    request = context["request"]
    return {
        "visit": visit,
        "stay": stay,
        "link": for_guests(request, reverse("rooms:join", args=[visit.room.key])),
        "code": codes.shown_code(visit.room),
        "address": guest_url(request, reverse("rooms:code")).partition("://")[2].removesuffix("/"),
    }


@register.inclusion_tag("rooms/parts/people.html")
def people(visit: Visit) -> dict[str, Any]:
    """In a crowd, only the host is kept told of who is there, so only the host is shown it."""
    if visit.room.traits.crowd and not (visit.hosts or visit.owns):
        return {"visit": visit, "members": with_presence([visit.me]), "only_me": True}
    members = with_presence(visit.room.people())
    return {"visit": visit, "members": members, "count": sum(member.takes_part for member in members)}


@register.inclusion_tag("rooms/parts/controls.html")
def room_controls(visit: Visit) -> dict[str, Any]:
    return {"visit": visit}


@register.inclusion_tag("rooms/parts/news.html")
def room_news(visit: Visit, *, all_of_it: bool = False) -> dict[str, Any]:
    news = [item for item in news_of(visit.room) if item.is_fresh or all_of_it]
    return {
        "visit": visit,
        "news": news if all_of_it else news[-2:],
        "may_take_over": not visit.by_owner_link and membership.may_take_over(visit),
    }


@register.inclusion_tag("rooms/parts/lobby.html", takes_context=True)
def lobby(context: Context, visit: Visit) -> dict[str, Any]:
    return {"visit": visit, "request": context["request"]}
