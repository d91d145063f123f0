"""The shared script, on a button that each test wires to an answer of its own."""

import pytest
from playwright.sync_api import expect

BUTTON = '<button hx-get="/en/answer/" hx-target="#place" {}>Ask</button>'
RULING = "<p data-announce>You must follow suit.</p>"
OURS = {"Vary": "HX-Request"}


@pytest.fixture
def ask(page):
    def wire(handler, attributes=""):
        page.goto("/en/touti/glossary/")
        page.route("**/en/answer/", handler)
        page.locator("main").evaluate(
            "(main, html) => { main.innerHTML = html; htmx.process(main); }",
            f'<div id="place">{BUTTON.format(attributes)}</div>',
        )
        return page.get_by_role("button", name="Ask", exact=True)

    return wire


def answer(html, status=200):
    return lambda route: route.fulfill(
        status=status, content_type="text/html", body=html, headers={"Vary": "HX-Request"}
    )


def test_a_ruling_is_announced_and_takes_the_focus_of_a_control_that_is_gone(page, ask):
    ask(answer(RULING, 422)).press("Enter")
    expect(page.locator("#announcer")).to_have_text("You must follow suit.")
    expect(page.locator("#place p")).to_be_focused()


def test_the_focus_returns_to_a_control_that_is_redrawn(page, ask):
    button = ask(answer(RULING + BUTTON.format("")))
    button.press("Enter")
    expect(page.locator("#place p")).to_be_visible()
    expect(button).to_be_focused()


@pytest.mark.parametrize(
    ("handler", "message"),
    [(lambda route: route.abort(), "No connection"), (answer("<h1>Bad gateway</h1>", 502), "Something went wrong")],
)
def test_a_failure_is_shown_and_leaves_the_page(page, ask, browser_errors, handler, message):
    button = ask(handler)
    button.tap()
    expect(page.locator("#toast")).to_contain_text(message)
    expect(button).to_be_visible()
    browser_errors.clear()


def test_a_double_tap_counts_once(page, ask):
    button = ask(answer(BUTTON.format("data-redrawn")))
    page.evaluate("window.sent = 0; addEventListener('htmx:beforeRequest', () => sent++)")
    button.dblclick()
    expect(page.locator("[data-redrawn]")).to_be_visible()
    assert page.evaluate("sent") == 1


def test_the_language_switch_follows_an_address_that_htmx_pushed(page, ask):
    ask(answer(RULING), 'hx-push-url="/en/touti/cards/?step=2"').tap()
    expect(page.locator(".language-switch[hreflang=ar]")).to_have_attribute("href", "/ar/touti/cards/?step=2")


@pytest.mark.parametrize("language", ["ar", "en", "fr"], indirect=True)
def test_the_home_page_offers_both_games_on_a_phones_first_screen(page, language):
    page.goto(f"/{language}/")
    page.evaluate("document.fonts.ready")
    last = page.locator(".banner .button").last.bounding_box()
    assert last["y"] + last["height"] <= page.locator(".site-nav").bounding_box()["y"]


def test_a_link_is_copied(page, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/en/touti/rules/beat/")
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
