"""A table with friends, on several real phones at once."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.friends import deal, gather
from tests.support.practice import dunya_table, touti_ending
from tests.support.rooms import carry_cookie, go_away, invitation_on, offer_place, people_url, phones, walk_in  # noqa: F401

THREE = dunya_table(A="2 9 12", B="3 10 13", C="4 11 14")


@pytest.fixture
def seated(phones, live_server):  # noqa: F811
    """`seated(friend)` is their page in a browser of their own."""

    def page_of(friend, **options):
        page = carry_cookie(friend.client, phones(**options), live_server.url)
        page.goto(friend.url)
        return page

    return page_of


def tap(page, value):
    page.locator(f'.play-now button[value="{value}"]').first.click()


def all_wait_for(seat, *pages):
    for page in pages:
        expect(page.locator("[data-awaited]")).to_have_attribute("data-awaited", seat)


def test_two_friends_become_partners_and_each_sits_at_the_bottom_in_their_own_language(phones):  # noqa: F811
    host = phones("ar")
    host.goto("/ar/touti/friends/")
    host.fill("[name=name]", "هند")
    host.press("[name=name]", "Enter")
    guest = walk_in(phones("en"), invitation_on(host), "<b>Omar</b>")
    expect(host.locator("#chair-N")).to_contain_text("<b>Omar</b>")
    guest.click('[value="sit E"]')
    expect(host.locator("#chair-E")).to_contain_text("Omar")
    guest.click('[value="sit N"]')
    expect(guest.locator("#chair-S")).to_contain_text("Your partner")
    host.click('[value^="deal"]')
    all_wait_for("S", host, guest)
    for page, seat in ((host, "S"), (guest, "N")):
        expect(page.locator(".play-now .at-bottom.seat")).to_have_attribute("data-seat", seat)
        expect(page.locator(".play-now .zone-hand [data-card]")).to_have_count(10)
    expect(guest.locator(".play-ask")).to_contain_text(re.compile("Waiting for .هند"))
    expect(guest.locator(".play-ask")).to_be_in_viewport()


def test_a_refusal_is_private_a_double_tap_counts_once_and_both_go_on_to_the_next_round(seated):
    friends = gather("touti", 2, help="none")
    deal(friends, touti_ending(turn="S", points=(90, 0), N="1e 2e", E="4e 4c", S="12e 5c", W="5e 6c"))
    south, north = map(seated, friends.values())
    south.locator('[value="S play 12e"]').dblclick()
    all_wait_for("N", south, north)
    assert friends["S"].row.moves == ["S play 12e", "W play 5e"]
    tap(north, "N play 2e")
    expect(north.locator("[data-refusal]")).to_be_visible()
    expect(south.locator("[data-refusal]")).to_have_count(0)
    tap(north, "N play 1e")
    expect(north.locator('[value="N play 1e"]')).to_have_count(0)
    tap(north, "N play 2e")
    all_wait_for("S", south)
    tap(south, "S play 5c")
    for page in (south, north):
        expect(page.locator('[data-result="won"] a[href$="review/1/"]')).to_be_visible()
        tap(page, "deal")
    for page in (south, north):
        expect(page.locator("h1")).to_have_text("Round 2")


def test_a_lost_signal_a_reload_and_a_new_phone_keep_the_seat(seated, phones):  # noqa: F811
    friends = gather("dunya", 2, opponents=2)
    deal(friends, THREE)
    host, omar = map(seated, friends.values())
    omar.context.set_offline(True)
    expect(omar.locator("[data-out-of-touch]")).to_be_visible()
    tap(host, "A play 2")
    all_wait_for("B", host)
    omar.context.set_offline(False)
    all_wait_for("B", omar)
    omar.reload()
    new = phones()
    new.goto(offer_place(friends["A"].client, friends["A"].room, "Omar"))
    new.locator("main form button").click()
    expect(host.locator("[data-room-news]")).to_contain_text("Omar")
    expect(omar.locator("[data-moved]")).to_be_visible()
    tap(new, "B play 3")
    all_wait_for("A", host, new)


def test_nobody_holds_the_table_up_not_even_the_host(seated):
    friends = gather("dunya", 3, opponents=2)
    deal(friends, THREE)
    go_away(friends["A"].room, "Hind")
    omar, sara = seated(friends["B"]), seated(friends["C"])
    omar.click("[data-take-over]")
    tap(omar, "computer A")
    all_wait_for("B", omar, sara)
    host = seated(friends["A"])
    tap(host, "back")
    expect(sara.locator('.play-now [data-seat="A"]')).not_to_contain_text("computer")
    tap(omar, "B play 10")
    all_wait_for("C", sara)
    tap(sara, "C play 11")
    all_wait_for("A", host, omar, sara)


def test_without_javascript_the_refresh_button_shows_a_friends_move(seated):
    friends = gather("dunya", 2, opponents=1)
    deal(friends, dunya_table(A="2 9", B="3"))
    host, omar = (seated(each, java_script_enabled=False) for each in friends.values())
    tap(host, "A play 2")
    all_wait_for("B", host)
    omar.get_by_role("link", name="Refresh").click()
    tap(omar, "B play 3")
    expect(omar.locator('[data-result="won"]')).to_be_visible()


def test_a_late_namesake_sits_down_waits_for_lass_and_is_removed_from_a_locked_room(seated, phones):  # noqa: F811
    friends = gather("touti", 2, help="none")
    deal(friends)
    room, south = friends["S"].room, seated(friends["S"])
    west = walk_in(phones(), f"/en/join/{room.key}/", "Hind")
    expect(south.locator('.play-now [data-seat="W"]')).to_contain_text("Hind (2)")
    tap(south, "S pass")
    expect(west.locator(".play-ask")).to_contain_text("asked about lass")
    expect(west.locator("[data-move]")).to_have_count(0)
    tap(south, "S signal lass")
    expect(west.locator('[data-move="W pass"]')).to_be_visible()
    friends["S"].client.post(people_url(room) + "lock/", {"locked": "yes"})
    friends["S"].client.post(f"{people_url(room)}people/{room.people().last().pk}/", {"action": "remove"})
    expect(west.locator("main")).to_contain_text("removed you")
    expect(south.locator('.play-now [data-seat="W"]')).to_contain_text("Computer")
    stranger = phones()
    stranger.goto(friends["S"].url)
    expect(stranger.locator("main")).to_contain_text("locked")
