"""A quiz night and a class's test, with a browser for each person."""

from datetime import timedelta
from random import Random

import pytest
from django.db.models import F
from playwright.sync_api import expect

from quiz.models import Night, Reply
from quiz.puzzles.generator import exam_questions
from rules.engine import GAMES
from tests.support.exams import waiting_question
from tests.support.nights import ClassTest, Quiz
from tests.support.rooms import carry_cookie, go_away, invitation_on, offer_place, phones, walk_in  # noqa: F401
from tests.support.tours import answer, submit

SMALL_PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}
HIDDEN_PIXELS = """(boxes) => Math.max(...[...document.querySelectorAll(boxes)].flatMap((box) =>
    [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]))"""


@pytest.fixture
def opened(phones, live_server):  # noqa: F811
    """`opened(client, path)` is that person's page in a browser of their own."""

    def open_as(client, path, viewport=SMALL_PHONE, **options):
        page = carry_cookie(client, phones(**options), live_server.url)
        page.set_viewport_size(viewport)
        page.goto(path)
        return page

    return open_as


def seeded(quiz):
    quiz.paper.questions = [each.dump() for each in exam_questions(GAMES[quiz.room.game], Random(1), 5)]
    quiz.paper.save()
    return quiz


def all_at(stage, number, *pages):
    for page in pages:
        expect(page.locator(f"[data-stage={stage}][data-number='{number}']")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_follows_the_host_in_its_own_language_and_fits(opened, phones, game):  # noqa: F811
    quiz = seeded(Quiz(game))
    television = opened(quiz.host, quiz.url, viewport=TELEVISION)
    players = [walk_in(phones(each), invitation_on(television), "Sara") for each in ("ar", "en")]
    expect(television.locator("[data-member='Sara (2)']")).to_be_visible()
    for page in players:
        page.set_viewport_size(SMALL_PHONE)
    assert [page.get_attribute("html", "lang") for page in players] == ["ar", "en"]

    def shown(stage, number):
        all_at(stage, number, television, *players)
        assert television.evaluate(HIDDEN_PIXELS, "html, .night-stage, .night-explained") <= 1
        assert [page.evaluate(HIDDEN_PIXELS, "html") for page in players] == [0, 0]

    for number in range(1, 6):
        television.press("[name=step]", "Enter")
        shown("question", number)
        answer(players[0], quiz.question)
        expect(television.locator("[data-answered='1']")).to_be_visible()
        answer(players[1], quiz.question, right=number == 1)
        shown("answer", number)
        television.press("[name=step]", "Enter")
        shown("standings" if number < 5 else "podium", number)
    for page in (television, *players):
        expect(page.locator("[data-podium] bdi")).to_have_text(["Sara", "Sara (2)"])
    television.get_by_role("link", name="The results").click()
    expect(television.locator("tr[data-result='5/5'] + tr[data-result='1/5']")).to_be_visible()


def test_a_reload_a_lost_signal_and_a_lost_phone_keep_the_score(opened, phones):  # noqa: F811
    quiz = seeded(Quiz())
    phone, other = (opened(quiz.join(name), quiz.url) for name in ("Amal", "Badr"))
    quiz.ask()
    all_at("question", 1, phone)
    phone.locator(f"[name=answer][value='{quiz.question.solution.answers[0]}']").dblclick()
    expect(phone.locator("[data-given]")).to_be_visible()
    phone.reload()
    expect(phone.locator("[data-given]")).to_be_visible()
    assert Reply.objects.count() == 1
    phone.context.set_offline(True)
    expect(phone.locator("[data-out-of-touch]")).to_be_visible()
    quiz.ask()
    phone.context.set_offline(False)
    all_at("question", 2, phone)

    new = phones()
    new.goto(offer_place(quiz.host, quiz.room, "Amal"))
    submit(new, "main .primary")
    expect(other.locator("[data-room-news]")).to_contain_text("Amal")
    expect(phone.locator("[data-moved]")).to_be_visible()
    answer(new, quiz.question)
    assert quiz.move_on().status_code == 303
    assert quiz.grid() == [("Amal", "✓✓"), ("Badr", "○○")]


def test_with_the_host_gone_the_timer_still_ends_a_question_and_a_player_runs_the_rest(opened):
    quiz = seeded(Quiz(seconds=90))
    stand_in = opened(quiz.join("Amal"), quiz.url)
    scriptless = opened(quiz.join("Badr"), quiz.url, java_script_enabled=False)
    quiz.ask()
    scriptless.get_by_role("link", name="Refresh").click()
    submit(scriptless, f"[name=answer][value='{quiz.question.solution.answers[0]}']")
    quiz.room.members.update(joined=F("joined") - timedelta(seconds=95))
    Night.objects.update(asked=F("asked") - timedelta(seconds=95))
    go_away(quiz.room, "")
    stand_in.reload()
    all_at("answer", 1, stand_in)
    submit(stand_in, "[data-take-over]")
    stand_in.press("[name=step]", "Enter")
    all_at("standings", 1, stand_in)
    scriptless.get_by_role("link", name="Refresh").click()
    for page in (stand_in, scriptless):
        expect(page.locator("[data-standings] tbody th")).to_have_text(["Badr", "Amal"])
        assert quiz.room.owner_key not in page.content()


def test_a_classs_results_fill_in_as_its_learners_answer(opened, phones):  # noqa: F811
    exam = seeded(ClassTest())
    organiser = opened(exam.host, exam.results_url)
    learner = walk_in(phones("ar"), invitation_on(organiser), "<سعاد>")
    expect(organiser.locator("tr[data-attempt] bdi")).to_have_text("<سعاد>")
    submit(learner, "main .primary")
    answer(learner, waiting_question(learner.url), right=False)
    expect(organiser.locator("tr[data-result='0/1']")).to_be_visible()
    expect(organiser.locator("[data-missed]").first).to_be_visible()
    organiser.get_by_role("link", name="Close the test").click()
    submit(organiser, "main .danger")
    expect(organiser.locator("[data-closed]")).to_be_visible()
    learner.reload()
    submit(learner, "[name=hand_in]")
    expect(learner.locator("[data-result='0/5']")).to_be_visible()
    expect(organiser.locator("tr[data-result='0/5']")).to_be_visible()
