"""What the host, the owner and a member can each do."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone, translation

from rules import live
from rules.rooms.access import RefusedError, Visit, changing
from rules.rooms.kinds import KINDS
from rules.rooms.models import Member, Room
from tests.support.html import parse
from tests.support.rooms import found, go_away, hand_over, join, offer_place, people_url, person_url

pytestmark = pytest.mark.django_db


@pytest.fixture
def three(plain):
    room, host = found(plain)
    return room, host, join(room, "Omar"), join(room, "Sara", "ar")


def is_in(client, room):
    return client.get(people_url(room)).status_code == 200


def hosts_of(room):
    return [member.name for member in room.people().filter(hosts=True)]


def owner_url(room):
    return f"/en/{room.game}/room/own/{room.owner_key}/"


def stored():
    return list(Room.objects.values()), list(Member.objects.values())


def test_an_invitation_gives_no_power_of_the_hosts(three):
    room, _host, omar, _sara = three
    before = stored()
    for action in ("lock/", "code/", "close/", "delete/"):
        assert omar.post(people_url(room) + action, {"locked": "yes"}).status_code == 403
    for action in ("remove", "hand-over", "promote"):
        assert omar.post(person_url(room, "Sara"), {"action": action}).status_code == 403
    assert omar.post(person_url(room, "Omar"), {"action": "promote"}).status_code == 403
    assert omar.post(f"{people_url(room)}take-over/").status_code == 409
    assert omar.get(f"/en/touti/room/own/{room.key}/").status_code == 404
    assert room.owner_key not in omar.get(people_url(room)).text + omar.get("/en/join/").text
    assert stored() == before


def test_looking_stores_nothing(three, language):
    room, host, _omar, _sara = three
    offer = offer_place(host, room, "Omar")
    before = stored()
    pages = [people_url(room) + each for each in ("", "leave/", "close/", "delete/")]
    for path in [*pages, person_url(room, "Omar"), person_url(room, "Sara"), owner_url(room), offer, "/en/join/"]:
        response = host.get(path.replace("/en/", f"/{language}/"))
        assert (response.status_code, len(parse(response).select("h1"))) == (200, 1)
    assert stored() == before


def test_a_locked_room_keeps_its_members_and_takes_no_more(three):
    room, host, omar, _sara = three
    host.post(f"{people_url(room)}lock/", {"locked": "yes"})
    assert "locked" in Client().post(f"/en/join/{room.key}/", {"name": "Late"}).text
    assert omar.get(f"/en/join/{room.key}/").url == people_url(room)
    host.post(f"{people_url(room)}lock/", {"locked": "no"})
    join(room, "Late")


def test_whoever_is_removed_is_told_and_stays_out(three):
    room, host, omar, _sara = three
    url = person_url(room, "Omar")
    assert [host.post(url, {"action": "remove"}).status_code for _tap in range(2)] == [303, 303]
    assert "has removed you" in omar.get(people_url(room), follow=True).text
    assert omar.post(f"/en/join/{room.key}/", {"name": "Another"}).status_code == 403


def test_whoever_leaves_may_come_back(three):
    room, _host, omar, _sara = three
    omar.post(f"{people_url(room)}leave/")
    assert not is_in(omar, room)
    omar.post(f"/en/join/{room.key}/", {"name": "Omar"})
    assert is_in(omar, room)


def test_a_place_moves_to_a_new_phone_and_everyone_is_told(three):
    room, host, omar, sara = three
    room.members.filter(name="Omar").update(seat="E")
    before = room.members.get(name="Omar")
    link, new = offer_place(host, room, "Omar"), Client()
    assert [new.post(link).url for _tap in range(2)] == [people_url(room)] * 2
    assert room.members.get(seat="E") == before
    assert "you" in parse(new.get(people_url(room))).select_one("[data-member=Omar]").text
    assert parse(omar.get(people_url(room), follow=True)).select("[data-moved]")
    assert "انتقل مكان \u2068Omar\u2069" in sara.get(people_url(room, "ar")).text
    assert Client().post(link).status_code == 410


def test_a_link_to_a_place_expires(three):
    room, host, omar, _sara = three
    link = offer_place(host, room, "Omar")
    room.members.update(hand_over_expires=timezone.now() - timedelta(seconds=1))
    assert Client().post(link).status_code == 410
    assert is_in(omar, room)


def test_a_new_phone_that_had_joined_afresh_gives_up_its_second_place(three):
    room, host, _omar, _sara = three
    again = join(room, "Omar")
    again.post(offer_place(host, room, "Omar"))
    assert [member.label for member in room.people()] == ["Hind", "Omar", "Sara"]
    assert is_in(again, room)


def test_a_change_that_waited_for_the_lock_is_judged_as_the_room_now_is(three):
    room, host, _omar, _sara = three
    omar = room.members.get(name="Omar")
    visit = Visit(room, omar, omar.device)
    translation.activate("en")
    with pytest.raises(RefusedError, match="moved on"), changing(visit, version=0):
        pass
    hand_over(host, room, "Omar")
    with pytest.raises(RefusedError, match="no longer has a place"), changing(visit):
        pass


def test_a_stand_in_runs_the_room_and_never_owns_it(three):
    room, host, omar, sara = three
    assert not parse(omar.get(people_url(room))).select("[data-take-over]")
    go_away(room, "Hind")
    assert parse(omar.get(people_url(room))).select("[data-take-over]")
    assert [each.post(f"{people_url(room)}take-over/").status_code for each in (omar, sara)] == [303, 409]
    assert hosts_of(room) == ["Omar"]
    assert omar.post(f"{people_url(room)}lock/", {"locked": "yes"}).status_code == 303
    assert omar.post(person_url(room, "Hind"), {"action": "remove"}).status_code == 403
    accomplice = hand_over(omar, room, "Hind")
    for client in (omar, accomplice):
        assert room.owner_key not in client.get(people_url(room)).text + client.get("/en/join/").text
        assert client.post(f"{people_url(room)}delete/").status_code == 403
    assert owner_url(room) in host.get(people_url(room), follow=True).text
    host.post(f"{owner_url(room)}take-over/")
    assert (hosts_of(room), is_in(host, room), is_in(accomplice, room)) == (["Hind"], True, False)


def test_the_owner_takes_the_room_back_and_the_stand_ins_links_lapse(three):
    room, host, omar, _sara = three
    host.post(person_url(room, "Omar"), {"action": "promote"})
    link = offer_place(omar, room, "Sara")
    host.post(f"{people_url(room)}take-over/")
    assert hosts_of(room) == ["Hind"]
    assert Client().post(link).status_code == 410


def test_nobody_takes_over_a_kind_without_stand_ins(three, plain, monkeypatch):
    room, _host, omar, _sara = three
    monkeypatch.setitem(KINDS, plain.id, replace(plain, stand_in=False))
    go_away(room, "Hind")
    assert omar.post(f"{people_url(room)}take-over/").status_code == 409


def test_the_private_link_works_in_any_browser_and_disowns_a_lost_one(three):
    room, lost, omar, _sara = three
    laptop = Client()
    laptop.post(f"{owner_url(room)}people/{room.members.get(name='Omar').pk}/", {"action": "remove"})
    assert not is_in(omar, room)
    laptop.post(f"{owner_url(room)}take-over/")
    assert is_in(laptop, room)
    assert room.owner_key not in lost.get(people_url(room), follow=True).text + lost.get("/en/join/").text


def test_closing_and_deleting_run_the_kinds_hooks_once_and_reach_every_screen(three, plain, monkeypatch):
    room, host, omar, _sara = three
    calls = []
    hooks = {"on_close": lambda room: calls.append("close"), "on_delete": lambda room: calls.append("delete")}
    monkeypatch.setitem(KINDS, plain.id, replace(plain, **hooks))
    for _tap in range(2):
        host.post(f"{people_url(room)}close/")
    assert "This room is closed" in omar.get(people_url(room)).text
    assert host.post(f"{people_url(room)}lock/").status_code == 409
    shown = live.version(room.topic)
    host.post(f"{people_url(room)}delete/")
    assert (calls, stored()) == (["close", "delete"], ([], []))
    assert live.version(room.topic) > shown
    assert "may have been deleted" in omar.get(people_url(room)).text
