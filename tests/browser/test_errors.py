import pytest
from playwright.sync_api import expect


@pytest.mark.urls("tests.support.probes")
def test_a_write_that_was_not_saved_says_so_and_keeps_what_was_typed(page, browser_errors):
    page.goto("/en/probe/form/")
    page.get_by_label("typed").fill("سعاد")
    page.get_by_role("button", name="Send").tap()
    expect(page.locator("#notice")).to_contain_text("not saved")
    expect(page.locator("#notice")).to_be_in_viewport()
    expect(page.get_by_label("typed")).to_have_value("سعاد")
    assert page.url.endswith("/en/probe/form/")
    browser_errors[:] = [error for error in browser_errors if "503" not in error]
