"""People in a room: as test clients, and as phones with a browser context each."""

import secrets
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client, RequestFactory
from django.utils import timezone

from rules.engine import GAMES
from rules.live.models import Presence
from rules.rooms import devices
from rules.rooms.kinds import KINDS, Kind
from rules.rooms.membership import open_room
from tests.support.html import parse

PLAIN = Kind(id="plain", title="A room", route="rooms:people", most_members=5, life=timedelta(days=2), may_leave=True)
"""A kind whose only page is the room's own."""


@pytest.fixture
def plain(monkeypatch):
    monkeypatch.setitem(KINDS, PLAIN.id, PLAIN)
    return PLAIN


def found(kind, name="Hind", game="touti", **options):
    """A new room and its founder's client, without the kind's own form."""
    client, request = Client(), RequestFactory().post("/")
    client.cookies[devices.COOKIE] = request.COOKIES[devices.COOKIE] = secrets.token_hex(16)
    return open_room(request, kind, GAMES[game], name=name, **options).room, client


def join(room, name, language="en"):
    """The client of a guest who has come in by the invitation."""
    client, door = Client(), f"/{language}/join/{room.key}/"
    client.get(door)
    response = client.post(door, {"name": name})
    assert response.status_code == 303, parse(response).main.text
    return client


def people_url(room, language="en"):
    return f"/{language}/{room.game}/room/{room.key}/"


def person_url(room, name):
    return f"{people_url(room)}people/{room.people().filter(name=name).first().pk}/"


def offer_place(host, room, name):
    """The path of the link that moves `name` to a new phone."""
    page = parse(host.post(person_url(room, name), {"action": "hand-over"}, follow=True))
    return "/en" + urlsplit(page.select_one("[data-hand-over]")["data-hand-over"]).path


def hand_over(host, room, name):
    """The client of the new phone."""
    client = Client()
    assert client.post(offer_place(host, room, name)).status_code == 303
    return client


def go_away(room, name, minutes=5):
    """As if that person's page had been shut for so long."""
    then = timezone.now() - timedelta(minutes=minutes)
    room.members.filter(name=name).update(acted=then)
    Presence.objects.update(updated=then)


@pytest.fixture
def phones(new_context, browser_errors):
    """`phones(language)` is a page with cookies of its own. Other arguments go to its context."""

    def phone(language="en", **options):
        page = new_context(locale=language, **options).new_page()
        page.on("pageerror", lambda error: browser_errors.append(str(error)))
        page.on("response", lambda response: response.status >= 500 and browser_errors.append(response.url))
        return page

    return phone


def invitation_on(page):
    return page.locator("[data-invite]").first.get_attribute("data-invite")


def walk_in(page, invitation, name):
    """Open an invitation and give a name."""
    page.goto(invitation)
    page.locator("[name=name]").fill(name)
    with page.expect_navigation():
        page.locator("[name=name]").press("Enter")
    return page


def carry_cookie(client, page, origin):
    """Make the page the same person as the client."""
    page.context.add_cookies([{"name": devices.COOKIE, "value": client.cookies[devices.COOKIE].value, "url": origin}])
    return page
