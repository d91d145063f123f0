"""What every kind of room shares, with a browser for each person."""

import pytest
from playwright.sync_api import expect

from tests.support.rooms import carry_cookie, found, go_away, invitation_on, people_url, phones, plain, walk_in

__all__ = ["phones", "plain"]


@pytest.fixture
def room(plain, page, live_server):
    """`page` is its host's."""
    room, client = found(plain)
    carry_cookie(client, page, live_server.url).goto(people_url(room))
    return room


def names(page):
    return page.locator("[data-member] bdi")


def test_guests_come_in_by_link_and_by_code_and_a_lost_phone_is_replaced(room, page, phones):
    sara = walk_in(phones("ar"), invitation_on(page), "Sara")
    expect(sara.locator("html")).to_have_attribute("lang", "ar")
    lost = phones("en")
    lost.goto("/en/join/")
    lost.fill("[name=code]", page.inner_text("[data-code]").translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")))
    lost.press("[name=code]", "Enter")
    lost.wait_for_url(f"**/join/{room.key}/")
    walk_in(lost, lost.url, "sara")
    for screen in (page, sara, lost):
        expect(names(screen)).to_have_text(["Hind", "Sara", "sara (2)"])

    page.tap("[data-member='sara (2)'] a")
    page.tap("[value=hand-over]")
    new = phones("en")
    new.goto(page.locator("[data-hand-over]").get_attribute("data-hand-over"))
    new.tap("main .primary")
    expect(new.locator("[data-member='sara (2)']")).to_contain_text("you")
    expect(lost.locator("[data-moved]")).to_be_visible()
    expect(sara.locator("[data-room-news]")).to_contain_text("انتقل مكان")
    expect(page.locator("[data-room-news]")).to_contain_text("Moved to another phone")

    page.tap("[value=remove]")
    expect(new.locator("main [role=alert]")).to_contain_text("removed you")
    expect(names(sara)).to_have_text(["Hind", "Sara"])


def test_a_guest_catches_up_after_a_lost_signal_and_stands_in_for_the_host(room, page, phones):
    omar = walk_in(phones(), invitation_on(page), "Omar")
    omar.context.set_offline(True)
    page.tap("[name=locked]")
    expect(page.locator("[data-invite]")).to_contain_text("locked")
    omar.context.set_offline(False)
    expect(omar.locator("[data-invite]")).to_contain_text("locked")

    page.goto("/en/")
    go_away(room, "Hind")
    omar.reload()
    expect(omar.locator("[data-member=Hind]")).to_have_attribute("data-away", "")
    omar.tap("[data-take-over]")
    expect(omar.locator("[name=locked]")).to_be_visible()
    assert room.owner_key not in omar.content()

    page.goto("/en/join/")
    page.tap("main .tile")
    page.tap("[data-take-over]")
    expect(omar.locator("[name=locked]")).to_have_count(0)
    page.tap("a.danger")
    page.tap("button.danger")
    expect(omar.locator("main")).to_contain_text("may have been deleted")


def test_without_a_script_a_button_refreshes_the_room(room, page, phones):
    omar = walk_in(phones(java_script_enabled=False), invitation_on(page), "Omar")
    walk_in(phones(), invitation_on(page), "Sara")
    expect(names(omar)).to_have_text(["Hind", "Omar"])
    omar.get_by_role("link", name="Refresh").tap()
    expect(names(omar)).to_have_text(["Hind", "Omar", "Sara"])
