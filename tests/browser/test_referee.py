"""The referee under a thumb."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.referee import taps_of
from tests.support.tours import switch_language

MOST_TAPS = 6
SMALL_PHONE = {"width": 360, "height": 640}

# The argument, the taps from the referee's page, the verdict, and the rule that settles it.
ARGUMENTS = {
    "Draw 2 on my Draw 2?": ("dunya", "draw2, answer=aimed:yes, draw2", "barred", "no-stacking"),
    "Do two 4s go on a 7?": ("dunya", "7, 4, 4", "barred", "same-number"),
    "Is the pile empty after a luck card?": ("dunya", "deny, 9, 5", "barred", "luck-no-value"),
    "Can I refuse Stop?": ("dunya", "slot=request, stop, deny", "allowed", "deny"),
    "Is a 5 good on Five or Less?": ("dunya", "five-or-less, 5", "allowed", "five-or-less"),
    "May I stop after denying?": ("dunya", "deny, draw2, 9, 3, answer=aimed:extra", "allowed", "after-answer"),
    "Must I trump my partner?": ("touti", "1c, 4c, slot=hand, 5o, 7e, answer=trump:o", "barred", "must-trump"),
    "Must I beat the king?": ("touti", "12c, slot=hand, 3c, 2c", "barred", "beat"),
    "Must I overtrump?": ("touti", "1c, 5o, slot=hand, 2o, 7o, answer=trump:o", "barred", "overtrump"),
    "Does the 40 count at 80?": (
        "touti",
        "topic=ghna, answer=bid:80, answer=suit:o, answer=trumps:yes",
        "barred",
        "ghna-threshold",
    ),
    "Can I bid after passing?": ("touti", "topic=auction, move=S pass, move=S bid 70", "barred", "pass-final"),
}
COUNT_TAPS = "window.taps = 0; addEventListener('click', () => { window.taps += 1; }, true);"


def button(page, name, value):
    return page.locator(f'button[name="{name}"][value="{value}"]').first


def tap(page, taps):
    for name, value in taps_of(taps):
        before = page.locator("form.referee").get_attribute("action")
        page.wait_for_timeout(400)  # or two taps on one spot would be a double tap
        button(page, name, value).tap()
        expect(page.locator("form.referee")).not_to_have_attribute("action", before)


def hold_next_request(page):
    held = []

    def hold(route):
        held.append(route)

    page.route("**/referee/**", hold, times=1)
    return held


def is_in_plain_view(locator):
    """On the screen as it stands, and not under the keyboard."""
    return locator.evaluate(
        """(element) => {
            const box = element.getBoundingClientRect();
            return box.top >= 0 && box.bottom <= document.querySelector(".keyboard").getBoundingClientRect().top;
        }"""
    )


@pytest.mark.parametrize("argument", ARGUMENTS)
def test_a_common_argument_is_settled_in_six_taps_and_shown_without_scrolling(page, argument):
    game, taps, verdict, rule = ARGUMENTS[argument]
    page.set_viewport_size(SMALL_PHONE)
    page.add_init_script(COUNT_TAPS)
    page.goto(f"/ar/{game}/referee/")
    tap(page, taps)
    expect(page.locator(f"h1 .is-{verdict}")).to_be_visible()
    expect(page.locator(f':is(.verdict-box, [data-standing={verdict}]) [data-rule="{rule}"]').first).to_be_visible()
    assert 0 < page.evaluate("window.taps") <= MOST_TAPS
    page.wait_for_function("() => scrollY === 0")
    assert is_in_plain_view(page.locator("h1"))
    assert is_in_plain_view(page.locator(".ruling-sentence").first)


@pytest.mark.parametrize("game", ["touti", "dunya"])
def test_every_key_is_a_full_target_on_screen_and_stays_still(page, game):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"/ar/{game}/referee/")
    keys = page.locator(".keys button[name=add].slot")
    boxes = "(keys) => keys.map((key) => key.getBoundingClientRect().toJSON())"
    before = keys.evaluate_all(boxes)
    assert all(min(box["width"], box["height"]) >= 44 and box["bottom"] <= 640 for box in before)
    tap(page, {"touti": "12c, slot=hand, 3c, 2c, 5o", "dunya": "7, 4, 9, deny"}[game])
    assert keys.evaluate_all(boxes) == before
    assert not Axe().run(page).violations_count


def test_taps_that_outrun_the_network_are_all_kept_in_order(page):
    page.goto("/en/touti/referee/")
    held = hold_next_request(page)
    for name, value in taps_of("12c, slot=hand, 3c, 2c"):
        button(page, name, value).tap()
    held[0].continue_()
    expect(page.locator("h1")).to_contain_text("Not allowed: playing the 2 of cups")


def test_the_address_bar_holds_the_ruling_for_back_reload_and_the_other_language(page):
    page.goto("/en/dunya/referee/")
    tap(page, "7, 4, 9")
    assert "Not allowed: playing 4" in page.title()
    expect(page.locator("#announcer")).to_contain_text("Not allowed: playing 4")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("The only move: taking the pile")
    page.reload()
    switch_language(page, "ar")
    expect(page.locator("h1")).to_contain_text("لا خيار إلا أخذ الكومة")


def test_it_works_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/en/dunya/referee/")
    tap(page, "7, 9, 4, move=B play 9")
    expect(page.locator("h1")).to_have_text("Allowed: playing 9")


def cards_in(page, slot):
    return page.locator(f"button[name=slot][value={slot}] [data-card]")


def test_once_the_request_is_over_the_next_card_goes_to_the_hand(page):
    page.goto("/ar/dunya/referee/")
    tap(page, "draw2, 9, answer=aimed:no, 3")
    expect(cards_in(page, "hand")).to_have_attribute("data-card", "3")
    expect(cards_in(page, "pile")).to_have_count(2)


@pytest.mark.parametrize(("game", "first", "card", "count"), [("dunya", "7", "4", 2), ("touti", "slot=hand", "4c", 1)])
def test_two_quick_taps_are_two_cards_where_the_deck_has_two(page, game, first, card, count):
    page.goto(f"/ar/{game}/referee/")
    tap(page, first)
    page.wait_for_timeout(400)
    button(page, "add", card).dblclick()
    page.wait_for_timeout(600)  # for a request that must not come
    expect(cards_in(page, "hand")).to_have_count(count)


@pytest.mark.parametrize("has_script", [True, False])
def test_a_bid_off_the_scale_or_out_of_turn_can_be_entered(new_context, has_script):
    page = new_context(java_script_enabled=has_script).new_page()
    page.goto("/en/touti/referee/")
    tap(page, "topic=auction")
    for player, bid, rule in (1, "85", "bid-range"), (1, "240", "bid-range"), (3, "70", "bid-order"):
        page.get_by_text("Another bid, or a call out of turn").click()
        page.locator("select[name=seat]").select_option(index=player - 1)
        page.get_by_label("The bid").fill(bid)
        page.get_by_label("The bid").press("Enter")
        expect(page.locator("h1")).to_have_text(f"Not allowed: bidding {bid}")
        expect(page.locator(f".verdict-box [data-rule={rule}]")).to_be_visible()


def test_a_new_question_keeps_the_house_rules_of_a_shared_ruling(page, new_context):
    page.goto("/en/dunya/referee/")
    tap(page, "7, 9, switch=free_pickup")
    friend = new_context().new_page()
    friend.goto(page.url)
    friend.get_by_role("link", name="New").tap()
    expect(friend.locator("h1")).to_have_text("What is on the table?")
    tap(friend, "3, 5")
    expect(friend.locator("h1")).to_have_text("Allowed: playing 5 · taking the pile")
