import re
from itertools import product

import pytest
from playwright.sync_api import expect

from rules.engine import GAMES
from rules.languages import COMPLETE_LANGUAGES
from tests.support.chromium import SMALL_TEXT
from tests.support.tours import press, switch_language

PAGES = (
    "",
    "touti/",
    "touti/rules/beat/",
    "touti/cards/",
    "dunya/",
    "dunya/cards/",
    "touti/summary/",
    "dunya/summary/",
    "dunya/tips/",
    "learn/",
    "dunya/faq/?card=deny",
    "dunya/faq/luck-13/",
)
SPILLING = """() => [...document.querySelectorAll(".figure .card")].filter((card) => {
    const [inner, outer] = [card, card.closest(".figure")].map((each) => each.getBoundingClientRect());
    return inner.width && (inner.left < outer.left || inner.right > outer.right);
}).map((card) => card.title)"""


@pytest.mark.parametrize(("game", "language"), [*product(GAMES, COMPLETE_LANGUAGES), ("touti", "fr")])
@pytest.mark.parametrize("has_house_rules", [False, True])
def test_the_summary_prints_on_one_a4_sheet(page, language, game, has_house_rules):
    rules = (*GAMES[game].options, "target=1000", "lowest_bid=50", "bid_step=5") if has_house_rules else ()
    page.goto(f"/{language}/{game}/summary/?rules={'.'.join(rules)}")
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.findall(rb"/Type /Page\b", pdf) == [b"/Type /Page"]
    assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]", pdf)


def test_at_320_px_nothing_spills_out_or_is_too_small_to_read(page, language):
    page.set_viewport_size({"width": 320, "height": 640})
    for path in PAGES:
        page.goto(f"/{language}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        assert page.evaluate(SPILLING) + page.evaluate(SMALL_TEXT) == [], path


def test_an_answer_has_an_address_and_back_finds_it_open(page, language):
    page.goto(f"/{language}/dunya/faq/#luck-18")
    expect(page.locator("#luck-18 [data-share]")).to_be_in_viewport()
    page.locator("#luck-13 summary").tap()
    expect(page).to_have_url(re.compile("#luck-13$"))
    page.locator("#luck-13 a.button").tap()
    expect(page.locator(".table [data-card=reflect]").first).to_be_visible()
    page.go_back()
    expect(page.locator("#luck-13 .answer-text")).to_be_in_viewport()
    expect(page.locator("#luck-18")).to_have_attribute("open", "")
    expect(page).to_have_url(re.compile("#luck-13$"))


def test_an_example_steps_in_place_with_the_focus_kept_and_its_sentence_announced(page, language):
    page.goto(f"/{language}/dunya/rules/reflect/")
    press(page, "#example-2 [data-step=next]")
    for _move in range(4):
        press(page, "#example-1 [data-step=next]")
        expect(page.locator("#example-1 .onward")).to_be_focused()
        expect(page.locator("#announcer")).to_contain_text(
            page.locator("#example-1 .ruling-sentence").first.inner_text()
        )
    page.reload()
    expect(page.locator(".stepper-count")).to_have_text(["5/5", "2/3"])


@pytest.mark.parametrize("path", ["touti/rules/match/", "touti/faq/touti-38/", "dunya/rules/stalemate/"])
def test_the_tallest_examples_fit_one_screen_with_their_controls(page, language, path):
    page.goto(f"/{language}/{path}")
    while page.locator("#example-1 [data-step=next]").count():
        press(page, "#example-1 [data-step=next]")
        example, dock = (page.locator(each).bounding_box() for each in ("#example-1", ".site-nav"))
        assert -1 <= example["y"] <= dock["y"] - example["height"] + 1


def test_without_a_script_examples_step_and_an_answers_anchor_opens_it(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/ar/dunya/")
    page.locator("#example-2 [data-step=next]").tap()
    expect(page.locator("#example-2 .zone-pile [data-card=draw2]")).to_be_in_viewport()
    expect(page.locator("#example-2 [data-step=next]")).to_be_in_viewport()
    page.goto("/ar/dunya/faq/#luck-18")
    assert (
        page.locator("#luck-18").bounding_box()["height"]
        > 2 * page.locator("#luck-18 summary").bounding_box()["height"]
    )


def test_the_language_switch_keeps_the_anchor_or_the_section_in_view_and_is_remembered(page):
    page.goto("/en/dunya/faq/?card=deny#luck-18")
    switch_language(page, "ar")
    expect(page).to_have_url("/ar/dunya/faq/?card=deny#luck-18")
    page.goto("/")
    expect(page).to_have_url("/ar/")

    page.goto("/ar/touti/#auction")
    page.locator("#ghna").evaluate("(section) => scrollTo(0, section.offsetTop + 40)")
    page.wait_for_function("() => new Promise((drawn) => requestAnimationFrame(() => drawn(true)))")
    page.mouse.move(180, 300)
    page.mouse.wheel(0, -60)
    expect(page.locator(".language-menu")).to_be_in_viewport()
    switch_language(page, "en")
    expect(page).to_have_url("/en/touti/#ghna")
    expect(page.locator("#ghna h2")).to_be_in_viewport()


def test_a_released_link_to_a_mistake_opens_it_on_its_new_page(page):
    page.goto("/ar/touti/#mistake-late-ghna")
    expect(page).to_have_url("/ar/touti/tips/#mistake-late-ghna")
    expect(page.locator("#mistake-late-ghna h3")).to_be_in_viewport()


def test_a_rules_puzzle_opens_in_place(page, language):
    page.goto(f"/{language}/touti/rules/must-trump/")
    page.locator("#rule-puzzle a").tap()
    expect(page.locator("#rule-puzzle .table")).to_be_visible()
    expect(page.locator("h1")).to_have_attribute("data-rule", "must-trump")
