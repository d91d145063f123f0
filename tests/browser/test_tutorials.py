import re

import pytest
from playwright.sync_api import expect

from rules.engine import GAMES
from tutorials.courses.course import course
from tutorials.walkthroughs.walkthrough import walkthroughs

EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def answer(page, question):
    solution = question.solution
    if solution.form == "number":
        page.fill("main input[name=answer]", solution.answers[0])
    else:
        for value in solution.answers if solution.form == "every" else solution.answers[:1]:
            page.locator(f'main [name=answer][value="{value}"]').first.press("Space")
    if solution.form != "one":
        page.click("main button[name=check]")
    expect(page.locator("[data-verdict=right]")).to_be_in_viewport()


@EVERY_GAME
def test_a_learner_goes_from_the_home_page_through_a_lesson(page, game, language):
    lesson = next(iter(course(game).values()))
    page.goto(f"/{language}/")
    page.locator(f'main a[href="/{language}/{game.id}/learn/start/"]').first.tap()
    expect(page.locator("main [name=answer] [data-card]").first).to_be_in_viewport()
    for number, step in enumerate(lesson.steps, start=1):
        expect(page.locator("#step-count")).to_contain_text(re.compile(rf"{number} \D"))
        answer(page, step.question)
        page.click("main a[rel=next]")
    expect(page.locator("[data-result]")).to_be_visible()


@EVERY_GAME
def test_a_walkthrough_steps_on_and_back_and_each_step_has_its_address(page, game, language):
    walkthrough = list(walkthroughs(game).values())[-1]
    start = f"/{language}/{game.id}/walkthroughs/{walkthrough.id}/"
    page.goto(start)
    for number, moment in enumerate(walkthrough.moments[1:], start=2):
        page.press("main a[rel=next]", "Enter")
        expect(page).to_have_url(f"{start}{number}/")
        expect(page.locator(".step-say")).to_contain_text(str(moment.step.say))
        if moment.question:
            answer(page, moment.question)
    expect(page.locator("[data-result]")).to_be_visible()
    page.press("main a[rel=prev]", "Enter")
    expect(page.locator(".step-say")).to_contain_text(str(walkthrough.steps[-2].say))
    page.go_back()
    expect(page.locator("[data-result]")).to_be_visible()
    expect(page.locator(".site-header")).to_be_visible()
