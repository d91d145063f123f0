import re

import pytest
from playwright.sync_api import expect

from rules.engine import GAMES

PAGES = (
    "",
    "touti/",
    "touti/rules/beat/",
    "touti/cards/",
    "dunya/",
    "dunya/cards/",
    "dunya/faq/",
    "dunya/faq/luck-13/",
)


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_prints_on_one_a4_sheet(page, language, game):
    page.goto(f"/{language}/{game}/summary/")
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.findall(rb"/Type /Page\b", pdf) == [b"/Type /Page"]
    assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]", pdf)


def test_no_page_is_wider_than_a_phone(page, language):
    for path in PAGES:
        page.goto(f"/{language}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_an_answer_unfolds_and_leads_to_its_table(page, language):
    page.goto(f"/{language}/dunya/faq/")
    page.locator("#luck-13 summary").tap()
    page.locator("#luck-13 .button").tap()
    expect(page.locator(".table [data-card=reflect]").first).to_be_visible()


def test_a_rules_puzzle_opens_in_place(page, language):
    page.goto(f"/{language}/touti/rules/must-trump/")
    page.locator("#rule-puzzle a").tap()
    expect(page.locator("#rule-puzzle .table")).to_be_visible()
    expect(page.locator("h1")).to_have_attribute("data-rule", "must-trump")
