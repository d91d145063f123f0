"""A table agrees its rules, a second phone accepts them, and every part of the site follows."""

import re

from playwright.sync_api import expect

from tests.support.referee import taps_of
from tests.support.tours import press

BADGE = "[data-house-rules]"
FIRST_SCREEN = 640


def agree(page):
    page.goto("/en/touti/referee/agree/")
    page.fill("[name=target]", "300")
    page.check("[name=lowest_bid][value='60']")
    page.check("[name=bid_step][value='5']")
    page.check("[value=free_undertrump]")
    page.fill("[name=name]", "Friday night")
    page.get_by_role("button", name="Save these rules").tap()
    expect(page.locator("#in-force li")).to_have_count(4)
    return page.locator(".shared-link a").inner_text()


def test_a_second_phone_accepts_the_rules_and_everything_follows_them(page, new_context):
    link, phone = agree(page), new_context().new_page()
    phone.goto(link)
    expect(phone.locator("h1")).to_have_text("Friday night")
    expect(phone.locator("#in-force")).to_have_count(0)
    accept = phone.get_by_role("button", name="Use this agreement")
    assert accept.bounding_box()["y"] < FIRST_SCREEN / 2
    accept.tap()
    expect(phone.locator("#in-force li")).to_have_count(4)

    phone.get_by_role("link", name="Ask the referee").tap()
    for name, value in taps_of("slot=trump, o, 4c, 7o, slot=hand, 2o, 5e"):
        press(phone, f'button[name="{name}"][value="{value}"]')
    expect(phone.locator(".finding.is-barred")).to_have_count(0)
    expect(phone.locator(".finding.is-allowed").first).to_contain_text("your table’s rule")
    expect(phone.locator(BADGE)).to_be_visible()

    phone.goto("/en/search/?game=touti&q=can I bid 65")
    expect(phone.locator(f"[data-answer=yes] {BADGE}")).to_be_visible()
    phone.goto("/en/touti/rules/match/")
    expect(phone.locator("[data-table-differs]")).to_contain_text("The first team to reach 300 wins.")
    phone.fill("[name=q]", "can I bid 65")
    expect(phone.locator(f"[data-answer=yes] {BADGE}")).to_be_visible()

    phone.goto("/en/touti/summary/")
    expect(phone.locator("#auction")).to_contain_text("60 to 230 in steps of 5")
    expect(phone.locator("[data-print]")).to_be_visible()
    phone.emulate_media(media="print")
    expect(phone.locator("#score")).to_contain_text("First to 300")
    phone.emulate_media(media="screen")

    phone.goto("/en/touti/score/")
    phone.tap("main .primary")
    expect(phone.locator("#round [name=bid][value='65']")).to_be_attached()
    expect(phone.locator("main")).to_contain_text("first to 300")

    phone.goto("/en/touti/play/")
    expect(phone.locator("main [value='S bid 225'], main option[value$='225']")).to_be_attached()
    phone.locator(BADGE).first.tap()
    expect(phone.locator("h1")).to_have_text("Friday night")
    phone.get_by_role("link", name="Back to the table").tap()
    expect(phone).to_have_url(re.compile("/touti/play/"))


def test_a_change_that_could_not_be_saved_is_not_shown_as_in_force(page, browser_errors):
    agree(page)
    expect(page.locator(".unsaved")).to_be_hidden()
    page.context.set_offline(True)
    page.check("[value=ghna_cap]")
    page.get_by_role("button", name="Save these rules").tap()
    expect(page.locator("#toast")).to_contain_text("No connection")
    expect(page.locator(".unsaved")).to_be_visible()
    expect(page.locator("#in-force li")).to_have_count(4)
    browser_errors.clear()


def test_a_page_that_cannot_get_the_tables_version_says_so(page, browser_errors):
    agree(page)
    page.wait_for_function("localStorage.getItem('hakam:house-rules')?.includes('300')")
    page.route(re.compile("house-rules/|rules="), lambda route: route.abort())
    page.goto("/en/touti/rules/match/")
    expect(page.locator("#as-played .notice")).to_contain_text("This is the published game.")
    expect(page.locator("#as-played .notice")).to_be_visible()
    browser_errors.clear()
