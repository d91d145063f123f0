"""A question's way from a visitor's phone to the desk, and the answer's way back."""

from playwright.sync_api import expect

from rules.desk.models import Question
from tests.support.desk import sign_in
from tests.support.referee import taps_of
from tests.support.tours import press


def test_a_table_tapped_in_goes_with_a_search_to_the_editor_whose_answer_comes_back(page):
    page.goto("/en/touti/referee/")
    for name, value in taps_of("1c, 4c"):
        press(page, f'main [name={name}][value="{value}"]')
    table = page.url
    page.fill("[name=q]", "what is the weather in Fez")
    page.locator("#search-popup [data-ask] button").dblclick()
    page.wait_for_url("**/ask/*/")
    assert page.locator("[data-asked] a").evaluate("(link) => link.href") == table
    assert Question.objects.count() == 1

    sign_in(page, "en")
    page.click("#questions a")
    page.fill("[name=find]", "Following suit")
    page.press("[name=find]", "Enter")
    page.check("[name=answer][value$='/follow-suit']")
    page.fill("textarea", "")
    page.click("[value=point]")
    expect(page.locator(".notice.success")).to_contain_text("Following suit")

    page.goto("/en/progress/")
    page.click("[data-asked=answered] a")
    expect(page.locator("article h2")).to_have_text("Following suit")
