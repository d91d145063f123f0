"""What decides the next tap is on a small phone's screen, and a wide screen is used."""

import pytest

from tests.support.practice import dunya_table, stored, touti_hands
from tests.support.tours import press

SMALL_PHONE = {"width": 360, "height": 640}
DECIDING = (
    ".zone-hand .slot, .at-bottom .zone-up .slot, .at-bottom .zone-down .slot, .table-centre .slot, .table-headline,"
    ".table-facts .label, .table:not(:has(+ * [data-ways])) .table-notice, .seat-name, .seat-count,"
    ".seat .label, .question, .notice, .play-ask > .play-buttons > *"
)
OUT_OF_SIGHT = """(selector) => {
    const floor = innerWidth < 800 ? document.querySelector(".site-nav").getBoundingClientRect().top : innerHeight;
    return [...document.querySelector(".play-now").querySelectorAll(selector)].flatMap((each) => {
        const { top, bottom, left, right, height } = each.getBoundingClientRect();
        const isSeen = height > 0 && top > -1 && bottom < floor + 1 && left > -1 && right < innerWidth + 1;
        return isSeen ? [] : [`${each.className} at ${Math.round(top)} to ${Math.round(bottom)}`];
    });
}"""

DEAL = {
    "dealer": "E",
    "hands": touti_hands(
        S="1o 3o 12o 11o 7o 6o 3c 2c 1e 2b",
        W="5o 11c 10c 6c 12e 11e 7e 3b 12b 10b",
        N="2o 4o 12c 4c 5c 2e 4e 5e 4b 5b",
        E="10o 1c 7c 3e 10e 6e 1b 11b 7b 6b",
    ),
}
AUCTION = ("S bid 70", "W bid 80", "N pass", "N signal lass", "E bid 90")
SECOND_TRICK = (
    *(*AUCTION, "S bid 110", "W pass", "E pass", "S trump o"),
    *("S play 2b", "W play 3b", "N play 4b", "E play 1b", "E play 1c"),
)
NUMBERS = " ".join(map(str, range(1, 17)))
LUCK = "deny reflect stop gift draw2 draw3 infinity bottom-up"
HANDS = {"four": "1 12 stop gift", "twelve": "1 2 3 4 5 6 7 8 9 12 stop gift", "forty": f"{NUMBERS} {NUMBERS} {LUCK}"}


def crowded(hand, opponents, turn="A"):
    others = dict.fromkeys("BCDEFGH"[:opponents], "1 2 3 4 5 6 7 8 9 10 11 draw4 / 13 14 stop 16 / 1 2 3 4")
    return dunya_table("2 3 3 5 6 7 8 9", "1 2 3", turn, A=f"{HANDS[hand]} / 13 14 deny 16 / 5 6 7 8", **others)


def visit(page, language, row, size=SMALL_PHONE):
    page.set_viewport_size(size)
    page.goto(f"/{language}/{row.game}/play/{row.key}/")


def assert_in_sight(page, *present):
    for selector in (".question", ".at-bottom .zone-hand .slot", *present):
        assert page.locator(f".play-now {selector}").count(), selector
    assert page.evaluate(OUT_OF_SIGHT, DECIDING) == []
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def tap(page, value):
    press(page, f'.play-now [value="{value}"]')


@pytest.mark.parametrize("path", ["touti/play/", "dunya/play/", "dunya/play/?opponents=7"])
def test_a_fresh_deal_needs_no_scrolling(page, language, path):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"/{language}/{path}")
    assert_in_sight(page)
    assert page.evaluate("() => scrollY") == 0


def test_the_auction_is_in_sight_after_a_hint_and_a_warning(page, language):
    visit(page, language, stored("touti", DEAL, *AUCTION))
    assert_in_sight(page, ".table-headline")
    tap(page, "hint")
    assert_in_sight(page, "[data-hint]")
    tap(page, "S pass")
    assert_in_sight(page, "[data-warning]")


def test_trumps_the_contract_and_the_trick_are_in_sight_whatever_is_said(page, language):
    visit(page, language, stored("touti", DEAL, *SECOND_TRICK))
    assert_in_sight(page, ".table-facts .strong", ".zone-trick .slot")
    for value, said in (("S play 1e", "refusal"), ("hint", "hint"), ("S play 3c", "warning"), ("cancel", "undone")):
        tap(page, value)
        assert_in_sight(page, f"[data-{said}]")


@pytest.mark.parametrize(("hand", "opponents"), [("four", 1), ("twelve", 2), ("twelve", 7), ("forty", 3), ("forty", 7)])
def test_the_pile_the_number_and_every_count_are_in_sight_whatever_is_said(page, language, hand, opponents):
    visit(page, language, stored("dunya", crowded(hand, opponents)))
    assert page.locator(".play-now .table-ring .seat-count").all_inner_texts() == ["12"] * opponents
    assert_in_sight(page, ".table-headline", ".zone-pile .slot")
    for value, said in (("A play 1", "refusal"), ("hint", "hint")):
        tap(page, value)
        assert_in_sight(page, f"[data-{said}]")


def test_a_request_and_the_choice_of_seven_players_are_in_sight(page, language):
    visit(page, language, stored("dunya", crowded("twelve", 7, turn="H"), "H play draw4"))
    tap(page, "A play 1")
    assert_in_sight(page, ".table-notice", "[data-refusal]")
    visit(page, language, stored("dunya", crowded("forty", 7), "A play gift"))
    tap(page, "2")
    assert_in_sight(page, "[data-ways]")


def test_a_refusal_opens_at_the_table_without_javascript(new_context, language):
    page = new_context(java_script_enabled=False, reduced_motion="reduce").new_page()
    visit(page, language, stored("dunya", crowded("twelve", 7)))
    page.locator('[value="A play 1"]').tap()
    page.wait_for_selector("[data-refusal]")
    page.wait_for_load_state()
    assert_in_sight(page, "[data-refusal]")


@pytest.mark.parametrize(
    "game",
    [("touti", DEAL), ("touti", DEAL, *SECOND_TRICK), ("dunya", crowded("four", 3))],
    ids=["bid", "trick", "pile"],
)
def test_a_wide_screen_is_mostly_table(page, language, game):
    visit(page, language, stored(*game), {"width": 1280, "height": 800})
    table, card = (page.locator(each).last.bounding_box() for each in (".table", ".at-bottom .zone-hand .card"))
    assert table["width"] >= 800
    assert table["height"] >= 600
    assert card["width"] >= 68
    assert_in_sight(page)
