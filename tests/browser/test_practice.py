from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.practice import dunya_table, others_playing, stored, touti_ending
from tutorials.models import PracticeGame
from tutorials.practice import coach
from tutorials.practice.playthrough import Playthrough

A_SHORT_ROUND = 15
FIRST_TRICK = touti_ending(N="4c 5e 6e", E="12c 4e 7e", S="3c 2c 2e", W="5c 4b 5b")

LOST_TRICK = touti_ending(N="4c 5e 6e", E="1c 4e 7e", S="3c 2c 2e", W="5c 4b 5b")


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("tutorials.practice.setup.Random", lambda secret: Random(A_SHORT_ROUND))
    monkeypatch.setattr("tutorials.practice.taps.SystemRandom", lambda: Random(0))


def tap(page, selector):
    """Click, and wait for the table that answers. Two quick touches on one spot would count as one double tap."""
    before = page.locator("#play-form").element_handle()
    page.locator(f".play-now {selector}").first.click()
    page.wait_for_function("form => !form.isConnected", arg=before)


def finish_round(page):
    """Tap what the coach would advise."""
    while (playthrough := Playthrough(PracticeGame.objects.get())).is_playing:
        advice = coach.hint(playthrough)
        move = str(advice.move) if advice else "play-on"
        if not page.locator(f'.play-now [value="{move}"]').count():
            tap(page, f'[name=card][value="{move.split()[-1]}"]')
        tap(page, f'[value="{move}"]')
        page.evaluate("() => document.querySelector('[data-skip]')?.click()")
    expect(page.locator("[data-result] h2")).to_be_in_viewport()


def assert_accessible(page):
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def test_a_whole_round_of_touti_and_its_review(page):
    page.goto("/ar/touti/")
    page.locator("main a[href$='/play/']").first.tap()
    page.wait_for_load_state()
    tap(page, "[value=coach-off]")
    tap(page, '[value="S bid 90"]')
    page.reload()
    finish_round(page)
    page.locator("[data-result] a[href*=review]").tap()
    expect(page.locator("#stop .zone-hand [data-card]")).to_have_count(40, timeout=30_000)
    page.wait_for_load_state()
    assert_accessible(page)
    page.locator("#stop [rel=next]").tap()
    expect(page.locator("#stop .zone-trick [data-card]")).to_have_count(4)
    page.locator("#stop form button").tap()
    expect(page.locator(".play-now .zone-hand button")).to_have_count(10)


def test_a_whole_round_of_dunya_dawwara(page):
    page.goto("/en/dunya/play/")
    page.locator(".play-setup summary").tap()
    page.locator("[name=opponents][value='2']").tap()
    assert_accessible(page)
    page.locator(".play-setup .primary").tap()
    expect(page.locator(".seat")).to_have_count(3)
    page.wait_for_load_state()
    tap(page, "[value=hint]")
    finish_round(page)
    expect(page.locator("[data-result] tbody tr")).to_have_count(3)


def test_the_others_cards_appear_one_after_another_with_the_table_in_view(page):
    page.clock.install()
    page.goto(stored("touti", FIRST_TRICK, coach=False).get_absolute_url())
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))
    with others_playing("W play 5c", "N play 4c", "E play 12c"):
        tap(page, '[value="S play 3c"]')
    for cards in (1, 2, 3, 4):
        expect(page.locator(".zone-trick [data-card]:visible")).to_have_count(cards)
        expect(page.locator(".table:visible")).to_be_in_viewport(ratio=1)
        page.clock.fast_forward(10_000)
    expect(page.locator(".play-now .question")).to_be_in_viewport()
    expect(page.locator("#announcer")).to_contain_text("كوباص")
    page.clock.resume()
    assert_accessible(page)


def watching(page):
    """The learner leads to a trick, with the clock stopped at the first caption."""
    page.clock.install()
    page.goto(f"/en/touti/play/{stored('touti', LOST_TRICK, coach=False).key}/")
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))
    with others_playing("W play 5c", "N play 4c", "E play 1c", "E play 4e"):
        tap(page, '[value="S play 3c"]')
    return page.locator(".zone-trick [data-card]:visible")


def test_a_caption_stays_for_as_long_as_it_takes_to_read(page):
    cards = watching(page)
    for count in (2, 3, 4):
        page.locator(".play-stage").click(position={"x": 9, "y": 9})
        expect(cards).to_have_count(count)
    words = len(page.locator(".play-stage .play-told").inner_text().split())
    assert words > 25
    page.clock.run_for(words * 250)
    expect(cards).to_have_count(4)
    page.clock.run_for(words * 100)
    expect(page.locator(".play-now .question")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_others_moves_can_be_paused_and_stepped_through(page, motion):
    page.emulate_media(reduced_motion=motion)
    page.set_viewport_size({"width": 360, "height": 640})
    cards = watching(page)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(60_000)
    expect(cards).to_have_count(1)
    for button, count in (("Next", 2), ("Next", 3), ("Previous", 2)):
        page.get_by_role("button", name=button).press("Enter")
        page.clock.run_for(60_000)
        expect(cards).to_have_count(count)
    expect(page.locator("#announcer")).to_contain_text("5 of cups")
    expect(page.locator(".play-stage .table")).to_be_in_viewport(ratio=1)
    animation = page.locator(".play-stage .is-played").evaluate("card => getComputedStyle(card).animationName")
    assert animation == ("none" if motion == "reduce" else "played")
    page.get_by_role("button", name="Resume").click()
    page.clock.run_for(60_000)
    expect(page.locator(".play-now .question")).to_be_in_viewport()


def test_a_luck_card_is_read_and_then_played_without_javascript(new_context):
    page = new_context(java_script_enabled=False, reduced_motion="reduce").new_page()
    page.goto(f"/en/dunya/play/{stored('dunya', dunya_table(A='draw2 9', B='1 2')).key}/")
    page.locator(".play-notes summary").tap()
    expect(page.get_by_text("The next player takes two cards from the stock")).to_be_in_viewport(ratio=1)
    page.locator(".play-notes summary").tap()
    page.locator('[value="A play draw2"]').tap()
    expect(page.locator(".play-recent li").first).to_contain_text("Draw 2")


def test_a_hand_of_forty_cards_fits_a_phone_with_full_sized_targets(page, language):
    hand = [*map(str, range(1, 17))] * 2 + [
        "deny",
        "reflect",
        "stop",
        "gift",
        "draw2",
        "draw3",
        "infinity",
        "bottom-up",
    ]
    row = stored("dunya", dunya_table(pile="9", A=" ".join(hand) + " / 3 4 / 5 6", B="1 2", C="3", D="4"))
    page.goto(f"/{language}/dunya/play/{row.key}/")
    boxes = page.locator(".at-bottom .zone-hand button").evaluate_all("all => all.map(b => b.getBoundingClientRect())")
    assert len(boxes) == 24
    assert all(box["width"] >= 44 and box["left"] >= 0 and box["right"] <= 360 for box in boxes)
    tap(page, '[value="A play 1"]')
    expect(page.locator("[data-refusal]")).to_be_in_viewport()
    expect(page.locator(".is-wrong")).to_be_in_viewport()


def test_a_card_is_played_without_javascript(new_context):
    page = new_context(java_script_enabled=False, reduced_motion="reduce").new_page()
    page.goto(stored("touti", FIRST_TRICK, coach=False).get_absolute_url())
    page.locator('[value="S play 3c"]').tap()
    expect(page.locator(".play-recent li")).to_have_count(4)
    expect(page.locator(".play-now .zone-hand button")).to_have_count(2)
