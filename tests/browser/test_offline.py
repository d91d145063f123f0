"""Saving a game, reading it without a signal, and getting a new release."""

import re
from unittest import mock

import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from playwright.sync_api import expect

SAVING_MS = 120_000
SAVED = ["", "rules/", "rules/beat/", "cards/", "faq/", "faq/touti-01/", "glossary/", "summary/"]


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"service_workers": "allow"}


@pytest.fixture
def lose_signal(context, monkeypatch, browser_errors):
    """Cut the phone off. The server stops answering too, because Chromium's switch does not reach a service worker."""

    def hang_up(handler):
        handler.close_connection = True
        return False

    def lose():
        context.set_offline(True)
        monkeypatch.setattr(WSGIRequestHandler, "parse_request", hang_up)

    yield lose
    browser_errors[:] = [error for error in browser_errors if not re.search("net::ERR_|htmx:", error)]


def save_touti(page, language):
    page.goto(f"/{language}/touti/")
    panel = page.locator("[data-save-offline]")
    panel.get_by_role("button").tap()
    expect(panel).to_have_attribute("data-state", "saved", timeout=SAVING_MS)


def test_the_site_can_be_installed(page, context):
    page.goto("/ar/")
    devtools = context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_one_tap_saves_a_game_and_what_needs_the_server_says_so(page, language, lose_signal):
    save_touti(page, language)
    lose_signal()

    headings = set()
    for path in SAVED:
        page.goto(f"/{language}/touti/{path}")
        expect(page.locator("link[rel=canonical]")).to_have_attribute("href", page.url)
        headings.add(page.locator("h1").inner_text())
    assert len(headings) == len(SAVED)
    assert "Cairo" in page.evaluate("getComputedStyle(document.body).fontFamily")

    page.goto(f"/{language}/touti/rules/auction-end/")
    for way, number in (("next", "2"), ("next", "3"), ("previous", "2")):
        page.press(f"#example-1 [data-step={way}]", "Enter")
        expect(page.locator("#example-1:not(.htmx-settling, .htmx-added)")).to_have_attribute("data-example", number)

    box = page.get_by_role("searchbox")
    box.fill("ghna 80")
    box.press("Enter")
    expect(page.locator("#toast")).to_have_text(page.locator("#toast").get_attribute("data-offline"))
    expect(box).to_have_value("ghna 80")

    page.goto(f"/{language}/dunya/score/")
    expect(page.locator("h1")).to_have_text({"ar": "لا يوجد اتصال", "en": "No signal"}[language])
    expect(page.locator("[data-if-saved]:visible a")).to_have_attribute("href", f"/{language}/touti/")


def test_a_new_release_replaces_what_was_saved(page, settings, lose_signal):
    save_touti(page, "en")
    settings.REPORT_ADDRESS = "new@hakam.example"  # something that shows on a saved page
    with mock.patch("hakam.offline.release", return_value="next"):
        page.evaluate("""async () => {
            const replaced = new Promise((resolve) => { navigator.serviceWorker.oncontrollerchange = resolve; });
            await (await navigator.serviceWorker.ready).update();  // as the browser does at a visit
            await replaced;
        }""")
    lose_signal()
    page.goto("/en/touti/rules/beat/")
    expect(page.locator("a[href^='mailto:new@hakam.example']")).to_have_count(1)
    assert page.evaluate("caches.keys()") == ["next /en/touti/offline.json"]
