import pytest
from playwright.sync_api import expect

from rules.engine import GAMES
from tutorials.walkthroughs.walkthrough import walkthroughs

NEAREST = """verdict => {
    const before = scrollY;
    scrollTo(0, %d);
    verdict.closest("[data-reveal]").scrollIntoView({ block: "nearest" });
    return Math.abs(scrollY - before);
}"""


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_an_answer_scrolls_no_further_than_its_verdict_needs(page, game):
    walkthrough = next(iter(walkthroughs(game).values()))
    number, stop = next((n, each.question) for n, each in enumerate(walkthrough.moments, start=1) if each.question)
    wrong = next(option.value for option in stop.solution.options if not option.right)
    page.goto(f"/ar/{game.id}/walkthroughs/{walkthrough.id}/{number}/")
    control = page.locator(f'main [name=answer][value="{wrong}"]').first
    control.scroll_into_view_if_needed()
    start = page.evaluate("scrollY")
    control.tap()
    verdict = page.locator("[data-verdict=wrong]")
    expect(verdict).to_be_in_viewport()
    expect(page.locator(".htmx-settling")).to_have_count(0)
    assert verdict.evaluate(NEAREST % start) < 10
