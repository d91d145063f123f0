"""A score sheet whose server is really stopped."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.test_score import A_REFRESH, choose, expect_totals
from tests.support import chromium
from tests.support.processes import Server

pytestmark = pytest.mark.server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def open_browser(browser, browser_type, browser_type_launch_args, server, tmp_path):
    """Starts the same phone's browser each time, with whatever it had stored."""
    opened, errors = [], []

    def start():
        options = browser_type_launch_args | chromium.PHONE | {"base_url": server.url}
        opened.append(browser_type.launch_persistent_context(tmp_path / "profile", **options))
        opened[-1].on("weberror", lambda error: errors.append(error.error))
        return opened[-1].new_page()

    yield start
    opened[-1].close()
    assert not errors


def start_sheet(page, game, **names):
    page.goto(f"/en/{game}/score/")
    for field, name in names.items():
        page.fill(f"[name={field}]", name)
    page.locator("main .primary").tap()
    expect(page.locator("#sheet")).to_have_attribute("data-kept", "0", timeout=A_REFRESH)
    return page.url


def bid(page, team, points, outcome="made"):
    choose(page, team, points)
    page.locator(f"[value={outcome}]").tap()


def expect_sent(page, rounds):
    expect(page.locator(".rounds tbody tr")).to_have_count(rounds, timeout=A_REFRESH)
    expect(page.locator("[data-unsent]")).to_be_hidden()


def test_a_sheet_reloads_takes_rounds_and_sends_them_once_after_the_browser_was_closed(server, open_browser):
    page = open_browser()
    url = start_sheet(page, "touti")
    bid(page, "NS", 70)
    expect(page.locator("#sheet")).to_have_attribute("data-kept", "1")
    # Not `controller`: a worker that activates while this page is on its way controls only the next.
    page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
    server.kill()
    page.reload()
    for total in (80, 160):
        bid(page, "NS", 80, "failed")
        expect_totals(page, 70, total)
    expect(page.locator("[data-provisional]")).to_contain_text("not sent yet")
    expect(page.locator(".next-round h2")).to_have_text("Round 4")
    page.wait_for_timeout(400)  # Any sooner, and it is taken for the second half of a double tap.
    page.get_by_text("Count it for us").tap()
    expect(page.locator("[data-cannot-wait]")).to_contain_text("needs a signal")
    page.context.close()

    page = open_browser()
    page.context.clear_cookies()  # the copy's CSRF token is now stale
    second = page.context.new_page()
    for tab, total in ((page, 160), (second, 250)):
        tab.goto(url)
        expect_totals(tab, 70, total)
        bid(tab, "EW", 90)
    server.start()
    for tab in (second, page):
        tab.bring_to_front()
        expect_sent(tab, 5)
        expect_totals(tab, 70, 340)
        expect(tab.locator("[data-overlap]")).to_have_count(0)


def test_a_clash_with_another_phone_waits_for_a_decision(server, open_browser, browser):
    page = open_browser()
    url = start_sheet(page, "dunya", A="Noura", B="Fahd")
    server.kill()
    page.fill("[name=B]", "0")
    page.locator("[data-save]").tap()
    expect(page.locator("[data-cannot-wait]")).to_contain_text("cannot be right")
    for typed, total in (("٥ ٧،٩", 21), ("40", 61)):
        page.fill("[name=B]", typed)
        page.locator("[data-save]").tap()
        expect_totals(page, 0, total)
    page.locator("[data-take-back]").tap()
    expect(page.locator("[name=B]")).to_have_value("40")
    page.fill("[name=B]", "4")
    page.locator("[data-save]").tap()
    expect_totals(page, 0, 25)
    page.goto("about:blank")

    server.start()
    with browser.new_context() as elsewhere:
        other = elsewhere.new_page()
        other.goto(url)
        other.fill("[name=B]", "21")
        other.locator("[data-save]").click()
        expect_totals(other, 0, 21)
    page.goto(url)
    expect(page.locator("[data-clash]:visible")).to_contain_text("the same round", timeout=A_REFRESH)
    page.reload()
    page.locator("[data-send-again]:visible").tap()
    expect_sent(page, 3)
    expect_totals(page, 0, 46)


def test_a_round_outlives_a_stale_token_and_a_request_that_hangs(server, open_browser):
    page = open_browser()
    url = start_sheet(page, "touti")
    page.context.clear_cookies()
    bid(page, "NS", 70)
    expect_sent(page, 1)

    os.killpg(server.process.pid, signal.SIGSTOP)
    bid(page, "EW", 80)
    expect(page.locator("[data-unsent]")).to_contain_text("+80", timeout=A_REFRESH)
    bid(page, "EW", 80)
    expect_totals(page, 70, 160)
    page.context.close()
    os.killpg(server.process.pid, signal.SIGCONT)

    page = open_browser()
    page.goto("/ar/touti/cards/")
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('unsent'))")
    page.goto(url)
    expect_sent(page, 3)
    expect_totals(page, 70, 160)


def test_counting_needs_the_server_but_the_way_back_from_it_does_not(server, open_browser):
    page = open_browser()
    start_sheet(page, "touti")
    choose(page, "EW", 90)
    page.wait_for_timeout(400)  # Any sooner, and it is taken for the second half of a double tap.
    page.get_by_text("Count it for us").tap()
    expect(page.locator("[data-save]")).to_be_visible()
    server.kill()
    page.locator("[data-save]").tap()
    expect(page.locator("[data-cannot-wait]")).to_contain_text("needs a signal")
    page.get_by_text("Enter it without counting").tap()
    page.locator("[value=passed]").dblclick()
    expect(page.locator(".next-round h2")).to_have_text("Round 2")
    bid(page, "EW", 90)
    expect_totals(page, 0, 90)
    server.start()
    expect_sent(page, 2)


def test_rounds_for_a_sheet_that_was_deleted_are_still_shown(server, open_browser):
    page = open_browser()
    url = start_sheet(page, "touti")
    page.route(re.compile(re.escape(url)), lambda route: route.abort())
    bid(page, "NS", 70)
    expect_totals(page, 70, 0)
    other = page.context.request
    token = page.locator("#round [name=csrfmiddlewaretoken]").input_value()
    assert other.post(f"{url}delete/", form={"csrfmiddlewaretoken": token}).ok
    page.unroute_all()
    expect(page.locator("h1")).to_have_text("This sheet has been deleted", timeout=A_REFRESH)
    expect(page.locator("[data-unsent]")).to_contain_text("+70")
