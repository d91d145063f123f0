"""The ways into a room."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from rules.rooms import entering
from rules.rooms.access import RefusedError
from rules.rooms.kinds import KINDS
from rules.rooms.models import Member, Room
from rules.web import Limit
from tests.support.html import parse
from tests.support.rooms import found, join, people_url

pytestmark = pytest.mark.django_db


def names_seen_by(client, room):
    return [each["data-member"] for each in parse(client.get(people_url(room))).select("[data-member]")]


def knock(room, name="Late"):
    return Client().post(f"/en/join/{room.key}/", {"name": name})


@pytest.mark.parametrize("spoken", ["ar", "en"])
def test_an_invitation_opens_in_the_guests_language_and_not_the_hosts(plain, spoken):
    room, host = found(plain)
    invitation = parse(host.get(people_url(room))).select_one("[data-invite]")["data-invite"]
    door = Client(headers={"Accept-Language": spoken}).get(urlsplit(invitation).path, follow=True)
    assert door.redirect_chain == [(f"/{spoken}/join/{room.key}/", 302)]
    assert parse(door).select_one("input[name=name]")
    assert Member.objects.count() == 1


def test_a_stranger_is_asked_for_a_name_and_sees_no_guest(plain):
    room, _host = found(plain)
    join(room, "Omar")
    response = Client().get(people_url(room), follow=True)
    assert response.redirect_chain[-1][0] == f"/en/join/{room.key}/"
    assert "Omar" not in response.text
    assert response["Cache-Control"] == "private, no-store"


def test_a_form_sent_twice_makes_one_member(plain):
    room, host = found(plain)
    guest = join(room, "Omar")
    assert guest.post(f"/en/join/{room.key}/", {"name": "Omar"}).status_code == 303
    assert names_seen_by(host, room) == ["Hind", "Omar"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Sara", "sara", "SARA"], ["Sara", "sara (2)", "SARA (3)"]),
        (["أحمد", "احمد"], ["أحمد", "احمد (2)"]),
        (["Sara (2)", "Sara", "Sara"], ["Sara (2)", "Sara", "Sara (3)"]),
        (["Sara", "Sara", "Sara (2)"], ["Sara", "Sara (2)", "Sara (2) (2)"]),
        (["\u202eOmar\n Ali\x00"], ["Omar Ali"]),
        (['<img src="x">{{ 1 }}'], ['<img src="x">{{ 1 }}']),
    ],
)
def test_names_stay_text_and_equal_ones_are_told_apart(plain, typed, shown):
    room, host = found(plain)
    for name in typed:
        join(room, name)
    page = parse(host.get(people_url(room)))
    assert [each.text for each in page.select("[data-member] bdi")] == ["Hind", *shown]
    assert not page.select("main img")


@pytest.mark.parametrize(("name", "cause"), [("", "Enter a name"), ("\u200f \u3164", "Enter a name"), ("x" * 41, "40")])
def test_a_bad_name_is_explained_and_kept(plain, name, cause):
    room, _host = found(plain)
    response = knock(room, name)
    assert response.status_code == 422
    assert cause in parse(response).select_one(".error").text
    assert parse(response).select_one("[name=name]").get("value", "") == name


def test_a_full_room_says_how_many_it_holds_and_an_organiser_takes_no_place(plain):
    room, _host = found(plain, name="", takes_part=False)
    for name in "ABCDE":
        join(room, name)
    assert "it holds 5 people" in knock(room).text


def test_a_room_left_alone_for_its_life_is_closed_and_stays_so(plain):
    room, host = found(plain)
    join(room, "Omar")
    Room.objects.update(updated=timezone.now() - plain.life)
    host.post(f"{people_url(room)}people/{room.people().last().pk}/", {"action": "remove"})
    assert "This room is closed" in knock(room).text
    assert not parse(host.get(people_url(room))).select("[data-invite]")


def test_a_kind_can_refuse_a_newcomer_and_nothing_is_kept(plain, monkeypatch):
    def no_seat(room, member):
        raise RefusedError("No seat is free.")

    monkeypatch.setitem(KINDS, plain.id, replace(plain, on_join=no_seat))
    room, _host = found(plain)
    assert "No seat is free." in knock(room).text
    assert room.members.count() == 1


def test_a_crowd_is_not_redrawn_when_someone_joins(plain, monkeypatch):
    monkeypatch.setitem(KINDS, plain.id, replace(plain, crowd=True))
    room, host = found(plain)
    guest = join(room, "Omar")
    join(room, "Sara")
    versions = [parse(each.get(people_url(room))).select_one("#room")["data-live-version"] for each in (host, guest)]
    assert versions == ["2", "0"]
    assert names_seen_by(guest, room) == ["Omar"]


@pytest.mark.parametrize("digits", ["0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"])
def test_the_code_on_the_screen_leads_to_the_room_in_any_digits(plain, digits):
    room, host = found(plain)
    shown = parse(host.get(people_url(room))).select_one("[data-code]").text
    typed = "\u200f" + shown.translate(str.maketrans("0123456789", digits))
    assert Client().post("/ar/join/", {"code": typed}).url == f"/ar/join/{room.key}/"


def test_the_address_on_the_screen_takes_the_codes_groups_in_either_order(plain):
    room, host = found(plain)
    Room.objects.update(code="12340056")
    address = parse(host.get(people_url(room))).select_one(".invitation-address").text.removeprefix("testserver")
    form = Client().get(address, follow=True).redirect_chain[-1][0]
    assert {Client().post(form, {"code": code}).url for code in ("1234 0056", "0056 1234")} == {f"/ar/join/{room.key}/"}


@pytest.mark.parametrize("code", ["", "123", "abcdefgh", "²²²²²²²²", "1" * 5000])
def test_what_is_no_code_is_explained(code):
    response = Client().post("/en/join/", {"code": code})
    assert response.status_code == 422
    assert "eight digits" in parse(response).select_one(".error").text


def test_a_code_expires_and_the_host_can_make_another(plain):
    room, host = found(plain)
    Room.objects.update(code_expires=timezone.now() - timedelta(seconds=1))
    assert Client().post("/en/join/", {"code": room.code}).status_code == 422
    code = parse(host.post(f"{people_url(room)}code/", follow=True)).select_one("[data-code]").text
    assert Client().post("/en/join/", {"code": code}).status_code == 303


def test_only_wrong_codes_count_and_past_the_limit_no_code_is_looked_up(plain, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(entering, "WRONG_CODES", Limit("wrong room codes", most=3, seconds=600, always=True))
    room, _host = found(plain)
    tried = [room.code] * 5 + ["00000000"] * 4 + [room.code]
    statuses = [Client().post("/en/join/", {"code": code}).status_code for code in tried]
    assert statuses == [303] * 5 + [422] * 3 + [429] * 2
    join(room, "By the QR code")


def test_two_hundred_phones_behind_one_address_get_in(plain, monkeypatch, settings, tmp_path):
    settings.RATE_LIMIT, settings.DATA_DIR = 600, tmp_path
    monkeypatch.setitem(KINDS, plain.id, replace(plain, most_members=250, crowd=True))
    room, _host = found(plain)
    client = Client()
    for _ in range(201):
        client.cookies.clear()
        assert client.post(client.post("/en/join/", {"code": room.code}).url, {"name": "Sara"}).status_code == 303
    assert len({member.label for member in room.people()}) == 202


def test_a_browser_finds_its_own_rooms_again_and_is_offered_its_name(plain):
    room, host = found(plain)
    other, _other_host = found(plain, game="dunya")
    guest = join(room, "Omar")
    for client, expected in [(host, [people_url(room)]), (guest, [people_url(room)]), (Client(), [])]:
        assert [each["href"] for each in parse(client.get("/en/join/")).select("main .tile")] == expected
    assert parse(guest.get(f"/en/join/{other.key}/")).select_one("[name=name]")["value"] == "Omar"


@pytest.mark.django_db(transaction=True)
def test_a_rush_fills_the_room_and_no_more(plain):
    room, _host = found(plain)

    def rush(_):
        try:
            return knock(room, "Sara").status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(rush, range(8))) == [303] * 4 + [409] * 4
    assert [member.label for member in room.people()] == ["Hind", "Sara", "Sara (2)", "Sara (3)", "Sara (4)"]
