import pytest
from playwright.sync_api import expect

from rules.engine import GAMES
from tests.support.exams import waiting_question
from tests.support.learners import answer_to


def answer(page, number, *, right=True):
    expect(page.locator("main [name=number]")).to_have_value(str(number))
    expect(page.locator("main progress")).to_be_in_viewport()
    expect(page.locator("[data-verdict]")).to_have_count(0)
    question = waiting_question(page.url)
    for value in answer_to(question, right=right)["answer"]:
        if question.solution.form == "number":
            page.fill("main input[name=answer]", str(value))
        else:
            page.locator(f'main [name=answer][value="{value}"]').first.press("Space")
    if question.solution.form != "one":
        page.press("main button[name=check]", "Enter")


@pytest.mark.parametrize("game", GAMES)
def test_a_learner_takes_the_test_with_a_break_and_redoes_the_miss(page, game, language):
    page.goto(f"/{language}/{game}/test/")
    page.tap("main button.primary")
    for number in range(1, 6):
        answer(page, number, right=number != 3)
    expect(page.locator("main [name=number]")).to_have_value("6")
    page.goto(f"/{language}/")
    page.locator(".continue a").first.tap()
    for number in range(6, 21):
        answer(page, number)
    page.tap("main [name=hand_in]")
    expect(page.locator("[data-result='19/20']")).to_be_visible()
    expect(page.locator("[data-verdict=wrong]")).to_be_visible()
    page.tap("#question-7 summary")
    expect(page.locator("#question-7 [data-verdict=right]")).to_be_visible()
    page.press("main button.primary", "Enter")  # A tap so soon, at the same spot, would count as a double tap.
    answer(page, 1)
    page.tap("main [name=hand_in]")
    expect(page.locator("[data-result='1/1']")).to_be_visible()


def test_progress_goes_to_a_phone_without_javascript_and_is_erased_there(page, new_context, language):
    page.goto(f"/{language}/touti/learn/start/")
    page.locator("main [name=answer]").first.press("Space")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.goto(f"/{language}/progress/")
    page.tap("main a[href$='/link/']")
    other = new_context(java_script_enabled=False).new_page()
    other.goto(page.locator(".shared-link a").inner_text())
    other.tap("main button")
    expect(other.locator("#touti .standings")).to_be_visible()
    other.tap("main a[href$='/erase/']")
    other.tap("main button")
    expect(other.locator(".notice.success")).to_be_visible()
    page.goto(f"/{language}/progress/")
    expect(page.locator(".standings")).to_have_count(0)
