import re
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.exceptions import ValidationError
from playwright.sync_api import expect

from rules.typed import read_sum, tidy
from tests.support.sheets import typed_sum
from tests.support.tours import switch_language

A_REFRESH = 20_000


def start(page, game, language="en", **names):
    page.goto(f"/{language}/{game}/score/")
    for field, name in names.items():
        page.fill(f"[name={field}]", name)
    page.locator("main .primary").tap()
    expect(page.locator("#round")).to_be_visible()
    page.wait_for_load_state()


def choose(page, team, bid):
    page.locator(f"[name=team][value={team}]").tap()
    page.locator(f"[name=bid][value='{bid}']").tap()


def expect_totals(page, *totals):
    expect(page.locator("[data-total]")).to_have_text(list(map(str, totals)), timeout=A_REFRESH)


def test_a_touti_round_is_three_taps_with_no_scrolling(page, language):
    start(page, "touti", language, NS="أسود الأطلس", EW="Eagles")
    for total in (90, 180):
        for control in ("[name=team][value=EW]", "[name=bid][value='90']", "[value=failed]"):
            box = page.locator(control).bounding_box()
            assert min(box["width"], box["height"]) >= 44
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect_totals(page, total, 0)
        expect(page.locator(".scoreboard")).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("180")


def test_a_double_tap_adds_one_round(page):
    start(page, "touti")
    choose(page, "NS", 80)
    page.locator("[value=made]").dblclick()
    expect_totals(page, 80, 0)
    page.reload()
    expect(page.locator(".rounds tbody tr")).to_have_count(1)


def test_a_round_whose_answer_was_lost_is_counted_once(page, browser_errors):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    start(page, "touti")
    expect(page.locator("#sheet")).to_have_attribute("data-kept", "0")
    choose(page, "NS", 80)
    page.route(page.url, lose_the_answer, times=1)
    page.locator("[value=made]").tap()
    expect(page.locator("[data-unsent]")).to_contain_text("not sent yet")
    expect(page.locator(".rounds tbody tr")).to_have_count(1, timeout=A_REFRESH)
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('unsent '))")
    page.reload()
    expect_totals(page, 80, 0)
    browser_errors.clear()


def test_a_sum_is_shown_as_it_is_typed_and_as_the_server_will_read_it(page):
    start(page, "dunya", A="Noura", B="Fahd")
    page.locator("[name=B]").press_sequentially("5 7 9")
    expect(page.locator("[data-sum-of=B]")).to_have_text("5 + 7 + 9 = 21")
    rng = Random(0)
    texts = [typed_sum(rng, rng.sample(range(1, 21), rng.randint(1, 6))) for _ in range(200)]
    texts += ["".join(rng.choices("10٢۵𝟗 ,،٬+＋.٫-x\u200f", k=rng.randint(1, 5))) for _ in range(2000)]
    shown = page.evaluate("(texts) => texts.map((value) => readSum({ value })?.terms ?? null)", texts)
    for text, terms in zip(texts, shown, strict=True):
        try:
            read = read_sum(text, most=10**6) if tidy(text) else []
        except ValidationError:
            read = None
        assert terms == read, text


def test_switching_language_keeps_a_half_entered_round(page):
    start(page, "dunya", A="Noura", B="Fahd", C="Reem")
    page.fill("[name=B]", "5 7")
    switch_language(page, "ar")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator("[name=B]")).to_have_value("5 7")


def test_no_name_is_broken_in_the_middle_of_a_word(page):
    page.goto("/ar/dunya/score/")
    page.locator("main summary").tap()
    for seat, name in zip("ABCDE", ["عبدالرحمن", "Abdelrahman", "فاطمة الزهراء", "Mohammed", "إبراهيم"], strict=True):
        page.fill(f"[name={seat}]", name)
    page.locator("main .primary").tap()
    expect(page.locator("#round")).to_be_visible()
    for seat in "BCDE":
        page.fill(f"[name={seat}]", "12")
    page.locator("[data-save]").tap()
    expect_totals(page, 0, 12, 12, 12, 12)
    spoilt = page.evaluate("""() => [...document.querySelectorAll("main bdi")].filter((name) => {
        const range = new Range();
        range.selectNodeContents(name);
        const isCut = name.scrollWidth > name.clientWidth + 1 && name.clientWidth;
        return isCut || range.getClientRects().length > name.textContent.split(" ").length;
    }).map((name) => name.textContent)""")
    assert spoilt == []


def test_two_phones_and_a_follower_keep_up_with_each_other(page, new_context):
    start(page, "touti")
    second, follower = new_context().new_page(), new_context().new_page()
    second.goto(page.url)
    follower.goto(page.url + "share/")
    follower.locator("[data-follow] a").tap()
    choose(second, "EW", 100)
    choose(page, "NS", 70)
    page.locator("[value=made]").tap()
    expect_totals(second, 70, 0)
    second.locator("[value=made]").tap()
    for screen in (second, page, follower):
        expect_totals(screen, 70, 100)


def test_a_follower_is_told_when_the_score_may_be_stale(page, browser_errors):
    start(page, "touti")
    warning = page.locator("[data-out-of-touch]")
    page.context.set_offline(True)
    expect(warning).to_be_visible(timeout=A_REFRESH)
    page.context.set_offline(False)
    expect(warning).to_be_hidden(timeout=A_REFRESH)
    browser_errors.clear()


def test_the_count_appears_as_it_is_entered(page):
    start(page, "touti")
    choose(page, "NS", 80)
    page.get_by_text("Count it for us").tap()
    page.fill("[name=points]", "٦٥")
    page.locator("[name=last_trick][value=NS]").tap()
    expect(page.locator("#working [data-sum]")).to_have_text("65 + 10 = 75")
    page.get_by_text("Was a ghna announced?").tap()
    page.locator("[name=forty]").tap()
    expect(page.locator("#working [data-rule=ghna-threshold]")).to_be_visible()
    page.get_by_text("Or tap the scoring cards").tap()
    page.locator("[name=cards][value='1o']").tap()
    expect(page.locator("#working [data-sum]")).to_have_text("11 + 10 = 21")
    page.locator("[data-save]").tap()
    expect_totals(page, 0, 80)


@pytest.mark.parametrize("scripted", [True, False])
def test_a_dunya_round_from_tapped_cards_is_corrected_and_undone(new_context, scripted):
    page = new_context(java_script_enabled=scripted, reduced_motion="reduce").new_page()
    start(page, "dunya", A="Noura", B="Fahd")
    page.locator("[name=draft][value=B]").tap()
    for key, total in (("7", "7"), ("7", "14"), ("3", "17"), ("erase", "14"), ("20", "34")):
        page.locator(f"[name=tap][value='{key}']").tap()
        expect(page.locator("output")).to_have_text(total)
    page.locator("[data-save]").tap()
    expect_totals(page, 0, 34)
    page.get_by_label("Correct the round 1").tap()
    expect(page.locator("h1")).to_have_text("Correct round 1")
    page.fill("[name=B]", "٣٥")
    page.press("[name=B]", "Enter")
    expect_totals(page, 0, 35)
    page.get_by_role("button", name="Undo").tap()
    expect_totals(page, 0, 0)


def test_a_touti_match_without_javascript(new_context):
    page = new_context(java_script_enabled=False, reduced_motion="reduce").new_page()
    start(page, "touti", NS="Lions")
    for total in (200, 400, 600):
        choose(page, "NS", 200)
        page.locator("[value=made]").tap()
        expect_totals(page, total, 0)
    page.reload()
    expect(page.locator("[data-result]")).to_contain_text("Lions")
    page.get_by_role("button", name="Rematch").tap()
    expect_totals(page, 0, 0)


def test_the_screen_is_kept_awake_again_after_the_browser_lets_go(page):
    page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => { locks.push(new EventTarget()); return locks.at(-1); };
    """)
    start(page, "touti")
    choose(page, "NS", 70)
    assert page.evaluate("() => locks.length") == 1
    page.evaluate("""() => {
        locks[0].dispatchEvent(new Event("release"));
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert page.evaluate("() => locks.length") == 2


def test_long_names_fit_a_phone_and_the_sheet_is_accessible(page):
    def check():
        assert page.evaluate("() => document.documentElement.scrollWidth - innerWidth") == 0
        found = Axe().run(page, context="main")
        assert not found.violations_count, found.generate_report()

    start(page, "touti", "ar", NS="W" * 40, EW="ش" * 40)
    choose(page, "NS", 70)
    page.locator("[value=failed]").tap()
    expect_totals(page, 0, 70)
    check()
    page.locator("button[value=counted]").tap()
    page.locator(".scoring-cards summary").tap()
    check()
    start(page, "dunya", "ar", **{seat: seat * 40 for seat in "ABCD"})
    for seat in "BCD":
        page.fill(f"[name={seat}]", "12")
    page.locator("[data-save]").tap()
    expect_totals(page, 0, 12, 12, 12)
    page.locator("[name=draft][value=B]").tap()
    expect(page.locator(".count").nth(1)).to_have_class(re.compile("picking"))
    check()
