"""axe, the width of a phone and the keyboard's focus, on every kind of page in each of its main states."""

from itertools import count
from random import Random

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings

from rules.engine import GAMES
from tests.support.chromium import PHONE, SMALL_TEXT
from tests.support.tours import TOURS, failing, learning, refereeing, scoring

NARROWEST = {"width": 320, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
LANGUAGES = [code for code, _name in settings.LANGUAGES]
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A floating bar half covers whatever lies at the fold, which axe takes for a small target. Scrolling uncovers it.
AXE = """async (tags) => {
    const bars = document.querySelectorAll(".step-onward, .keyboard, .night-foot");
    for (const bar of bars) bar.style.position = "static";
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    for (const bar of bars) bar.style.position = "";
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
# What is wrong with the focus: "" if nothing, and null once it has left the page's own content.
FOCUS = """() => {
    const control = document.activeElement;
    if (!control.closest("main")) return null;
    const name = control.outerHTML.slice(0, 120);
    const parts = [control, control.closest("label"), control.closest(".slot")?.querySelector(".card")];
    const hasRing = parts.some((part) => part && getComputedStyle(part).outlineStyle !== "none");
    if (!hasRing && control.tabIndex >= 0) return `no ring on ${name}`;
    const { left, top, width, height } = control.getClientRects()[0];
    const onTop = document.elementFromPoint(left + Math.min(width / 2, 12), top + Math.min(height / 2, 20));
    return (control.closest("label") ?? control).contains(onTop) ? "" : `out of sight: ${name}`;
}"""


@pytest.fixture(autouse=True)
def _the_same_questions_and_deals(monkeypatch):
    """A page's height depends on them, and so does what axe sees at the fold."""
    seeds = count()
    for module in ("exams.setting", "exams.sitting", "puzzles.fresh", "puzzles.streak"):
        monkeypatch.setattr(f"quiz.{module}.Random", lambda seed=None: Random(next(seeds) if seed is None else seed))
    for module in ("practice.taps", "friends.actions"):
        monkeypatch.setattr(f"tutorials.{module}.SystemRandom", lambda: Random(next(seeds)))


def faults(page, states, pairing):
    """Each state in one of the four pairs of a width and a scheme. Every state must also fit a phone."""
    viewport, scheme = (PHONE["viewport"], DESKTOP)[pairing % 2], ("light", "dark")[pairing // 2 % 2]
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    for state in states:
        if overflow := page.evaluate(OVERFLOW):
            yield f"{state}: {overflow} px wider than a phone"
        page.set_viewport_size(NARROWEST)
        yield from (f"{state}: {fault}" for fault in page.evaluate(SMALL_TEXT))
        page.set_viewport_size(viewport)
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        yield from (f"{state}, {viewport['width']} px, {scheme}: {fault}" for fault in page.evaluate(AXE, STANDARDS))
        page.set_viewport_size(PHONE["viewport"])


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("game", GAMES)
def test_no_page_has_a_violation_or_scrolls_sideways(page, tour, game, language):
    # Two games and two languages show a kind of page four times: once in each pairing.
    in_game, in_language = list(GAMES).index(game), LANGUAGES.index(language)
    pairing = 2 * in_game + (in_game + in_language) % 2
    found = list(faults(page, tour(page, language, game), pairing))
    assert not found, "\n".join(found)


@pytest.mark.urls("tests.support.probes")
def test_no_error_page_has_a_violation_or_scrolls_sideways(page, language, browser_errors):
    found = list(faults(page, failing(page, language), pairing=3 * LANGUAGES.index(language)))
    assert not found, "\n".join(found)
    browser_errors[:] = [error for error in browser_errors if "500" not in error and "503" not in error]


@pytest.mark.parametrize("tour", [learning, refereeing, scoring], ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("game", GAMES)
def test_the_keyboards_focus_is_never_lost_or_hidden(page, tour, game):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("addEventListener('htmx:afterSwap', () => { window.swapped = true; })")
    found = []
    for state in tour(page, "ar", game):
        if page.evaluate("() => window.swapped") and (fault := page.evaluate(FOCUS)) != "":
            found.append(f"{state}, after the swap: {fault or 'lost'}")
        page.focus("main")
        page.keyboard.press("Tab")
        while (fault := page.evaluate(FOCUS)) is not None:
            found += [f"{state}: {fault}"] if fault else []
            page.keyboard.press("Tab")
    assert not found, "\n".join(found)


def test_the_check_finds_faint_text_and_a_page_too_wide(page):
    page.goto("/en/")
    page.locator("h1").evaluate("(title) => { title.style.color = '#bbb'; }")
    page.locator(".lead").evaluate("(lead) => { lead.style.width = '500px'; }")
    too_wide, faint = faults(page, ["spoilt"], pairing=0)
    assert "wider than a phone" in too_wide
    assert "color-contrast" in faint
