import re

import pytest
from playwright.sync_api import expect

from quiz.models import Streak
from quiz.puzzles import Form, Question


@pytest.fixture(params=["htmx", "no script"])
def phone(request, page, new_context):
    return page if request.param == "htmx" else new_context(java_script_enabled=False).new_page()


def verdict(page):
    return page.locator("[data-verdict]")


def test_a_wrong_card_then_a_hint_then_the_right_one_then_the_next_puzzle(phone, language):
    phone.goto(f"/{language}/touti/puzzles/")
    phone.locator("main summary").first.click()
    phone.locator("a[href$='/king-on-the-table/']").click()
    phone.locator("[data-move='S play 6c']").click()
    expect(verdict(phone)).to_have_attribute("data-verdict", "wrong")
    expect(verdict(phone).locator("[data-rule=beat]")).to_be_visible()
    phone.locator("[name=reveal]").click()
    expect(phone.locator(".quiz-hint [data-rule=beat]")).to_be_visible()
    phone.locator("[data-move='S play 3c']").click()
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")
    phone.reload()
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")
    phone.locator("main [rel=next]").click()
    expect(phone).to_have_url(re.compile("/ace-out-of-reach/$"))
    expect(phone.locator("main h1")).to_have_count(1)
    phone.go_back()
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")


def test_ticking_every_playable_card(phone, language):
    phone.goto(f"/{language}/dunya/puzzles/set/five-on-twelve/")
    phone.locator("[value='A play 2']").check()
    phone.locator("[name=check]").click()
    expect(verdict(phone)).to_have_attribute("data-verdict", "wrong")
    expect(phone.locator("[value='A play 2']")).to_be_checked()
    phone.locator("[value='A play 5']").check()
    phone.locator("[name=check]").click()
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")


def test_typing_a_number_and_tapping_a_seat(phone, language):
    phone.goto(f"/{language}/touti/puzzles/set/over-eighty/")
    phone.locator("input[name=answer]").fill("٩٠")
    phone.keyboard.press("Enter")
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")
    phone.goto(f"/{language}/dunya/puzzles/set/two-pits/")
    phone.locator("[data-seat=B] button").click()
    expect(verdict(phone)).to_have_attribute("data-verdict", "right")


def test_endless_puzzles_keep_their_own_link_in_the_address_bar(phone, language):
    phone.goto(f"/{language}/touti/puzzles/")
    phone.locator("a[href$='/theme/signal/']").click()
    expect(phone).to_have_url(re.compile("/puzzles/p/"))
    first = phone.url
    phone.locator("a[href$='/theme/signal/']").click()
    expect(phone).not_to_have_url(first)
    expect(phone).to_have_url(re.compile("/puzzles/p/"))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_rules_puzzle_opens_in_place(page, language):
    page.goto(f"/{language}/touti/rules/signal/")
    page.locator("#rule-puzzle a").click()
    page.locator("#rule-puzzle [value=yes]").click()
    expect(page.locator("#rule-puzzle [data-verdict]")).to_be_visible()
    expect(page).to_have_url(re.compile("/rules/signal/$"))


def test_a_streak_starts_and_takes_an_answer(phone, language):
    phone.goto(f"/{language}/dunya/puzzles/streak/")
    phone.locator(".streak-on button").click()
    expect(phone.locator("form.quiz")).to_be_visible()
    solution = Question.load(Streak.objects.get().question["asked"]).solution
    if solution.form is Form.ONE:
        phone.locator(f"[name=answer][value='{solution.answers[0]}']").first.click()
    else:
        for value in solution.answers:
            if solution.form is Form.NUMBER:
                phone.locator("[name=answer]").fill(value)
            else:
                phone.locator(f"[value='{value}']").first.check()
        phone.locator("[name=check]").click()
    expect(phone.locator("[data-streak]")).to_have_text("1")
