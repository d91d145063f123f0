"""French is the longest of the languages, and must fit the narrowest phone too."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from tests.support.walk import page_kinds

NARROWEST = {"width": 320, "height": 640}
# The page's own width, and any button or label whose words run out of it.
SPILLS = """() => [document.documentElement, ...document.querySelectorAll(".button, .chip, .site-nav a, h1")]
    .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
    .map((each) => `${each.tagName}: ${each.textContent.trim().slice(0, 40)}`)"""


@pytest.mark.django_db(transaction=True)
def test_no_kind_of_page_spills_out_of_a_narrow_phone(page):
    page.set_viewport_size(NARROWEST)
    spills = {}
    for (_name, game), address in page_kinds(Client(), "fr").items():
        if game != "dunya":
            page.goto(address)
            spills[address] = page.evaluate(SPILLS)
    assert len(spills) > 30
    assert not {address: found for address, found in spills.items() if found}


def test_the_menu_of_languages_fits_and_keeps_the_page_its_state_and_its_anchor(page):
    page.set_viewport_size(NARROWEST)
    page.goto("/ar/touti/faq/?card=ace#touti-04")
    for code in ("fr", "en"):
        page.evaluate("scrollTo(0, 0)")
        page.locator(".language-menu summary").tap()
        expect(page.locator(".language-menu li")).to_have_count(3)
        expect(page.locator(".language-menu ul")).to_be_in_viewport(ratio=1)
        page.locator(f".language-switch[hreflang={code}]").tap()
        expect(page).to_have_url(f"/{code}/touti/faq/?card=ace#touti-04")
