"""The slides on a phone and on a television."""

from itertools import product

import pytest
from playwright.sync_api import expect

from rules.engine import GAMES

SCREENS = [{"width": 360, "height": 640}, {"width": 1920, "height": 1080}]
OVERFLOW = (
    "() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
)
SETTLED = "(old) => !old.isConnected && !document.querySelector('.htmx-settling')"


def swipe(page, start, end):
    devtools = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


@pytest.mark.parametrize(("language", "onward"), [("ar", "ArrowLeft"), ("en", "ArrowRight")])
def test_keys_and_swipes_follow_the_reading_direction_and_no_quick_press_is_lost(page, language, onward):
    first = f"/{language}/touti/teach/"
    page.goto(first)
    for key in (onward, "PageDown", " ", "PageDown", "PageUp"):
        page.keyboard.press(key)
    page.keyboard.press("End")
    expect(page).to_have_url(f"{first}9/")
    page.keyboard.press("PageUp")
    expect(page).to_have_url(f"{first}8/2/")
    page.keyboard.press("Home")
    for _press in range(3):
        page.keyboard.press(onward)
    expect(page).to_have_url(f"{first}3/2/")
    forward = [(80, 300), (280, 310)][:: 1 if language == "ar" else -1]
    swipe(page, *forward)
    expect(page).to_have_url(f"{first}3/3/")
    swipe(page, *reversed(forward))
    expect(page).to_have_url(f"{first}3/2/")
    expect(page.locator(".slides-bar [hreflang=fr]")).to_have_attribute("href", "/fr/touti/teach/3/2/")


def test_full_screen_lasts_from_slide_to_slide(page):
    page.goto("/en/dunya/teach/")
    page.keyboard.press("f")
    expect(page.locator("[data-full-screen]")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("PageDown")
    expect(page.locator("[data-slide='2']")).to_be_visible()
    assert page.evaluate("() => document.fullscreenElement !== null")


@pytest.mark.parametrize(("game", "language"), [*product(GAMES, ("ar", "en")), ("touti", "fr")])
def test_every_slide_fits_a_phone_and_a_television_without_scrolling(page, game, language):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"/{language}/{game}/teach/")
    page.reload()  # by now the font is in the cache, and so is used
    too_large = []
    for screen in SCREENS:
        page.set_viewport_size(screen)
        while True:
            if any(overflow := page.evaluate(OVERFLOW)):
                too_large.append((page.url, screen["width"], overflow))
            onward = page.query_selector("[data-step=next]")
            old = page.query_selector("#slide")
            page.keyboard.press("PageDown" if onward else "Home")
            page.wait_for_function(SETTLED, arg=old)
            if not onward:
                break
    assert too_large == []
