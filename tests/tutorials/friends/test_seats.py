"""Opening a table, choosing seats, and people who come and go."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from quiz.models import Answer
from rules.rooms.models import Room
from tests.support.friends import Friend, deal, gather, open_table
from tests.support.html import parse
from tests.support.practice import dunya_table, touti_ending
from tests.support.rooms import go_away, hand_over, join, people_url, person_url

pytestmark = pytest.mark.django_db
THREE = dunya_table(A="2 9 9", B="3 10 10", C="4 11 11")


def seated(friend):
    return {chair["data-chair"]: chair.bdi.text for chair in friend.look().page.select(".chair:not(.is-free)")}


def test_the_first_guest_is_the_hosts_partner_and_may_move_to_any_free_seat():
    host, guest = gather("touti", 2).values()
    assert seated(host) == {"S": "Hind", "N": "Omar"}
    assert "Your partner" in host.text("#chair-N")
    guest.press("sit E")
    assert seated(host) == {"S": "Hind", "E": "Omar"}
    host.press("deal")
    assert (host.seat, guest.look().seat) == ("S", "E")
    assert "Computer" in guest.text('[data-seat="W"]')
    assert "your partner" in guest.text('[data-seat="W"]')


def test_only_the_host_changes_places_with_someone_and_of_two_who_want_a_seat_one_gets_it():
    host, omar, sara = gather("touti", 3).values()
    omar.press("sit E")
    assert "Someone has taken that seat" in sara.press("sit E").page.text
    host.look().press("sit W")
    assert seated(host) == {"W": "Hind", "E": "Omar", "S": "Sara"}


@pytest.mark.parametrize("act", ["deal 0", "settle", "own-rules", "new-game 0", "computer S"])
def test_an_invitation_gives_none_of_the_hosts_powers(act):
    guest = gather("touti", 2)["N"]
    before = guest.row.revision
    assert guest.post(act=act).status_code == 403
    assert guest.row.revision == before


@pytest.mark.parametrize("fields", [{"act": ""}, {"act": "sit"}, {"act": "sit Z"}, {"act": "settle", "level": "9"}])
def test_a_damaged_form_is_a_bad_request(fields):
    assert open_table("touti").post(**fields).status_code == 400


def test_a_name_is_needed_and_the_choices_are_kept():
    response = Client().post("/en/touti/friends/", {"name": " ", "length": "match"})
    page = parse(response)
    assert (response.status_code, Room.objects.count()) == (400, 0)
    assert "Enter a name" in page.select_one(".error").text
    assert page.select_one("[name=length][checked]")["value"] == "match"


def test_a_table_grows_for_guests_up_to_the_games_most_and_cannot_shrink_under_them():
    friends = gather("dunya", 8)
    host = friends["A"]
    assert host.row.players == 8
    assert "full" in parse(Client().get(f"/en/join/{host.room.key}/")).main.text
    assert "more people here" in parse(host.post(act="settle", opponents=6)).text
    host.client.post(person_url(host.room, "Omar"), {"action": "remove"})
    assert host.post(act="settle", opponents=6).status_code == 200
    assert seated(host)["B"] == "Karim"


def test_a_fifth_at_touti_is_told_that_it_is_full_before_giving_a_name():
    room, fifth = gather("touti", 4)["S"].room, Client()
    assert "holds 4 people" in parse(fifth.get(f"/en/join/{room.key}/")).main.text
    assert "holds 4 people" in parse(fifth.post(f"/en/join/{room.key}/", {"name": "Mona"})).main.text
    assert room.people().count() == 4


def test_a_dealt_table_does_not_grow_for_a_latecomer():
    friends, late = gather("dunya", 2, opponents=1), Client()
    deal(friends)
    url = f"/en/join/{friends['A'].room.key}/"
    late.get(url)
    assert "Every seat" in parse(late.post(url, {"name": "Mona"})).main.text
    assert friends["A"].room.people().count() == 2


def test_seats_and_settings_are_fixed_by_the_deal_and_two_taps_deal_once():
    host, guest = gather("touti", 2).values()
    host.post(act="deal 0")
    dealt = host.row.deal
    host.post(act="deal 0")
    assert host.row.deal == dealt
    assert [guest.post(act="sit E").status_code, host.post(act="settle", help="none").status_code] == [409, 409]


def test_the_table_plays_by_the_hosts_house_rules():
    client = Client()
    client.cookies["touti_options"] = "lowest_bid=50"
    host = open_table("touti", client=client)
    guest = Friend(host.room, join(host.room, "Omar"))
    assert guest.page.select_one("[data-house-rules]")
    assert "S bid 50" in host.press("deal").offered


def test_names_stay_text_and_equal_ones_are_told_apart():
    name = "<img src=x>%(a)s{{1}}"
    host = open_table("dunya", name, opponents=2)
    friends = {"A": host, **{seat: Friend(host.room, join(host.room, name)) for seat in "BC"}}
    deal(friends, THREE)
    host.tap("A play 2")
    last = friends["C"].look()
    assert f"{name} (2)" in last.text(".play-ask")
    assert name in last.text(".play-recent")
    for response in [*last.responses, last.client.get(last.url + "log/")]:
        assert "<img src=x" not in response.content.decode()


def test_the_computer_plays_for_someone_who_then_takes_the_seat_back():
    host, omar, sara = deal(gather("dunya", 3, opponents=2), THREE)
    assert host.tap("A play 2").awaited == "B"
    assert host.press("computer B").awaited == "C"
    assert "computer" in sara.look().text('[data-seat="B"]')
    assert omar.look().page.select_one("[data-computer-plays]")
    omar.press("back")
    sara.look().tap("C play 4")
    host.look().tap("9").tap("A play 9")
    assert omar.look().awaited == "B"
    assert host.row.moves == ["A play 2", "B play 3", "C play 4", "A play 9"]


def test_the_computer_does_not_play_on_with_nobody_at_the_table():
    (host,) = deal(gather("dunya", 1, opponents=2), THREE)
    host.press("computer A")
    assert host.row.moves == []
    assert host.press("back").awaited == "A"


def test_when_the_host_is_gone_another_runs_the_table_and_calls_the_computer():
    host, omar, _sara = deal(gather("dunya", 3, opponents=2), THREE)
    go_away(host.room, "Hind")
    assert omar.look().page.select_one("[data-take-over]")
    omar.client.post(people_url(host.room) + "take-over/")
    assert omar.look().press("computer A").awaited == "B"


def test_a_removed_players_seat_goes_to_the_computer_at_once():
    host, omar, _sara = deal(gather("dunya", 3, opponents=2), THREE)
    host.tap("A play 2").client.post(person_url(host.room, "Omar"), {"action": "remove"})
    assert host.look().awaited == "C"
    assert "/join/" in omar.client.get(omar.url).url


def test_a_seat_moves_to_a_new_phone_and_the_old_one_can_neither_see_nor_play():
    host, old, _sara = deal(gather("dunya", 3, opponents=2), THREE)
    host.tap("A play 2")
    old.look()
    new = Friend(host.room, hand_over(host.client, host.room, "Omar"))
    assert "Omar" in host.look().text("[data-room-news]")
    refused = old.send(move="B play 3").response
    assert "/join/" in refused["HX-Redirect"]
    assert host.row.moves == ["A play 2"]
    assert new.tap("B play 3").row.moves[-1] == "B play 3"


def test_a_late_guest_takes_over_from_the_computer_and_leaving_shows_nobody_a_second_hand():
    friends = gather("touti", 2)
    friends["N"].press("sit E")
    host, omar = deal(friends)
    omar.client.post(people_url(host.room) + "leave/")
    assert Friend(host.room, join(host.room, "Omar")).seat == "E"
    assert Friend(host.room, join(host.room, "Sara")).seat == "N"


def test_a_round_counts_in_progress_once_and_only_for_those_who_were_dealt_in():
    friends = gather("touti", 2, help="none")
    host, omar = deal(friends, touti_ending(turn="S", points=(90, 0), N="2e", E="4e", S="1e", W="5e"))
    late = Friend(host.room, join(host.room, "Sara"))
    host.tap("S play 1e")
    late.look().tap("W play 5e")
    omar.look().tap("N play 2e")
    assert host.look().page.select_one("[name=act][value=count]")
    assert not late.look().page.select_one("[name=act][value=count]")
    for friend in (host, host, late):
        friend.post(act="count")
    assert list(Answer.objects.values_list("right", flat=True)) == [True, True]


def test_a_table_closes_after_a_week_without_a_move_and_can_still_be_read():
    (host,) = deal(gather("dunya", 1, opponents=2), THREE)
    Room.objects.update(updated=timezone.now() - timedelta(days=7))
    assert "closed" in parse(host.post(move="A play 2", counter=0)).text
    assert host.look().page.select_one("[data-closed]")
    assert host.row.moves == []
