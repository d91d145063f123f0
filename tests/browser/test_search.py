import pytest
from playwright.sync_api import expect

ANSWER = ".search-answer [data-rule]"
ABORT_LOGGED = ("htmx:afterRequest", "htmx:sendAbort")


def test_the_answer_comes_as_you_type_and_the_field_stays(page, language):
    page.goto(f"/{language}/dunya/")
    field = page.locator("input[name=q]").element_handle()
    field.type("تصيب او تخ")
    expect(page.locator(ANSWER)).to_have_attribute("data-rule", "hit-or-miss")
    assert field.evaluate("field => field === document.activeElement")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".search-answer h2 a")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(ANSWER)).to_be_hidden()


def test_a_late_reply_never_replaces_a_newer_one(page, browser_errors):
    page.goto("/en/search/")
    page.route("**/search/?q=ghna", lambda route: None)  # Never answered.
    with page.expect_request("**/search/?q=ghna"):
        page.fill("input[name=q]", "ghna")
    with page.expect_event("requestfailed"):
        page.fill("input[name=q]", "stalemate")
    expect(page.locator(ANSWER)).to_have_attribute("data-rule", "stalemate")
    expect(page).to_have_url("/en/search/?q=stalemate")
    page.reload()
    expect(page.locator("input[name=q]")).to_have_value("stalemate")
    browser_errors[:] = [error for error in browser_errors if not error.startswith(ABORT_LOGGED)]


@pytest.mark.parametrize("start", ["/en/dunya/", "/en/search/"])
@pytest.mark.parametrize("failure", ["offline", "server"])
def test_a_failed_request_clears_the_old_answer(page, browser_errors, start, failure):
    page.goto(start)
    page.fill("input[name=q]", "can I play a 7 on a 7")
    expect(page.locator("[data-answer]")).to_have_attribute("data-answer", "yes")
    page.route("**/search/?q=*", lambda route: route.abort() if failure == "offline" else route.fulfill(status=502))
    page.fill("input[name=q]", "can I play a 7 on a 9")
    expect(page.locator("#toast")).not_to_be_empty()
    expect(page.locator(".search-answer")).to_have_count(0)
    browser_errors.clear()


@pytest.mark.parametrize("start", ["/en/dunya/", "/en/search/", "/en/dunya/cards/"])
def test_back_from_a_result_returns_to_the_results(page, start):
    page.goto(start)
    page.fill("input[name=q]", "hit or miss")
    page.locator(".search-answer h2 a").click()
    expect(page).to_have_url("/en/dunya/cards/#hit-or-miss")
    expect(page.locator(".search-answer")).to_be_hidden()
    page.go_back()
    expect(page.locator(".search-answer")).to_be_visible()
    expect(page.locator("input[name=q]")).to_have_value("hit or miss")
