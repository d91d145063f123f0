import csv
from collections import Counter
from io import StringIO

import pytest
from django.test import Client

from quiz.exams.classes import MOST_ATTEMPTS
from quiz.models import Answer, Paper, Sitting
from quiz.puzzles import Mode, present
from quiz.puzzles.generator import is_fair, themes
from rules.engine import GAMES
from rules.rooms.models import Room
from tests.support.exams import answer_next, finish, hand_in, sitting_at
from tests.support.html import parse
from tests.support.nights import ClassTest
from tests.support.rooms import go_away, hand_over, people_url

pytestmark = pytest.mark.django_db


@pytest.fixture
def exam():
    return ClassTest()


def sits(exam, name, missing=()):
    learner = exam.join(name)
    finish(learner, exam.begin(learner), missing)
    return learner


def control(exam, ending):
    return exam.results().select_one(f"a[href$='{ending}']")["href"]


def test_the_organiser_chooses_topics_and_length_and_finds_the_test_again():
    exam = ClassTest(length=10, topics=["ghna", "counting"], title="3B <i>")
    questions = [exam.paper.question(place) for place in range(len(exam.paper.questions))]
    allowed = themes(GAMES["touti"])["ghna"].rules | themes(GAMES["touti"])["counting"].rules
    assert len(questions) == 10
    assert all(is_fair(question) and question.rule in allowed for question in questions)
    (link,) = parse(exam.host.get("/en/touti/test/")).select("[data-organised] a")
    assert (link["href"], link.bdi.text) == (exam.results_url, "3B <i>")
    assert exam.host.get(exam.url).url == exam.results_url
    assert not parse(exam.join("Amal").get("/en/touti/test/")).select("[data-organised]")


def test_a_learner_is_told_who_will_see_their_name_and_is_shown_no_private_link(exam):
    invitation = exam.results().select_one("[data-invite]")["data-invite"]
    door = Client().get(invitation, follow=True, headers={"Accept-Language": "en"})
    assert "Only the organiser will see your name" in door.text
    sits(exam, "Badr")
    learner = exam.join("Amal")
    go_away(exam.room, "")
    learner.post(f"{people_url(exam.room)}take-over/")
    assert not exam.room.people().get(name="Amal").hosts
    url = finish(learner, exam.begin(learner))
    for page in (door, *map(learner.get, (exam.url, url, people_url(exam.room), "/en/join/"))):
        assert not any(secret in page.text for secret in (exam.room.owner_key, exam.paper.key, "Badr"))


@pytest.mark.parametrize("game", GAMES)
def test_the_results_fill_in_with_each_answer_and_tell_first_attempts_from_later(game, language):
    exam = ClassTest(game, language)
    learner = exam.join("Amal")
    assert exam.grid() == [("Amal", "·····")]
    url = exam.begin(learner)
    assert exam.begin(learner) == url
    shown = exam.results().select_one("#results")["data-live-version"]
    answer_next(learner, url, right=False)
    assert exam.grid() == [("Amal", "✗····")]
    assert int(exam.results().select_one("#results")["data-live-version"]) > int(shown)
    finish(learner, url, missing=[3])
    finish(learner, learner.post(f"{url}redo/").url)
    finish(learner, exam.begin(learner))
    sits(exam, "Badr", missing=[3])
    results = exam.results()
    rows = [(row["data-attempt"], row["data-result"]) for row in results.select("tr[data-attempt]")]
    assert rows == [("1", "3/5"), ("2", "5/5"), ("1", "4/5")]
    assert [each.text for each in results.select("[data-column]")] == ["1/2", "2/2", "0/2", "2/2", "2/2"]
    assert Answer.objects.count() == 10


def test_the_rules_most_missed_are_those_the_learners_were_told_each_with_its_lesson(exam):
    told = Counter()
    for name, missing in {"Amal": [1], "Badr": [1, 2]}.items():
        learner = sits(exam, name, missing)
        result = parse(learner.get(f"{Sitting.objects.latest('pk').get_absolute_url()}?all"))
        told.update({each["data-rule"] for each in result.select("[data-verdict=wrong] [data-rule]")})
    listed = exam.results().select("[data-missed]")
    counts = [int(each.progress["value"]) for each in listed]
    assert counts == sorted(told.values(), reverse=True)[:5]
    assert [told[each["data-missed"]] for each in listed] == counts
    assert "/learn/" in listed[0].select_one(".button")["href"]


def test_the_export_opens_in_excel_with_arabic_whole_and_no_formula():
    exam = ClassTest(language="ar")
    sits(exam, "سعاد", missing=[2])
    for name in ("=1+1", "x;@SUM(A1)", 'a,"b"'):
        exam.join(name)
    response = Client().get(f"{exam.results_url}export.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response["Cache-Control"] == "private, no-store"
    heading, *rows = csv.reader(StringIO(response.content.decode("utf-8-sig")))
    assert (heading[0], len(heading)) == ("الاسم", 10)
    assert [row[0] for row in rows] == ["'=1+1", 'a,"b"', "x;'@SUM(A1)", "سعاد"]
    assert rows[0][1:] == ["1", "0", "0", "0", "", "", "", "", ""]
    assert rows[3][1:] == ["1", "1", "4", "5", "1", "0", "1", "1", "1"]


def test_the_answer_sheet_has_the_engines_answers_and_the_worksheet_none(exam):
    sheet = parse(Client().get(control(exam, "/answers/")))
    answers = [present(exam.paper.question(place), mode=Mode.REVIEW).right_answer for place in range(5)]
    assert [each.text for each in sheet.select(".quiz-hint > p > strong")] == answers
    blank = parse(Client().get(control(exam, "/worksheet/")))
    assert (len(blank.select(".question")), blank.select(".quiz-hint, [data-rule], .right")) == (5, [])


def test_the_paper_and_a_result_open_for_nobody_else(exam):
    sits(exam, "Amal", missing=[1])
    sitting, classmate = Sitting.objects.get(), exam.join("Badr")
    url = sitting.get_absolute_url()
    for other in (classmate, Client()):
        assert [other.get(f"{url}?all").url, other.post(f"{url}redo/").url] == [exam.url] * 2
        for page in (sitting.share_url, f"{sitting.share_url}preview.png", f"/en/touti/test/paper/{exam.paper.key}/"):
            assert other.get(page).status_code == 404


def test_a_closed_test_takes_no_answer_but_what_was_answered_can_be_handed_in(exam):
    learner, idle = exam.join("Amal"), exam.join("Badr")
    url = exam.begin(learner)
    answer_next(learner, url)
    Client().post(control(exam, "/close/"))
    assert [answer_next(learner, url).status_code, idle.post(exam.url).status_code] == [409, 409]
    page = parse(learner.get(url))
    assert page.select("[data-closed]")
    assert not page.select(".quiz")
    hand_in(learner, url)
    assert parse(learner.get(url)).select("[data-result='1/5']")
    assert exam.grid() == [("Amal", "✓○○○○"), ("Badr", "·····")]


def test_removing_someone_deletes_their_answers_and_deleting_the_test_deletes_all(exam):
    sits(exam, "Amal")
    rude = exam.join("Rude")
    url = exam.begin(rude)
    Client().post(exam.results().select("tr[data-attempt] a")[1]["href"], {"action": "remove"})
    assert (rude.get(url).status_code, exam.grid()) == (404, [("Amal", "✓✓✓✓✓")])
    Client().post(control(exam, "/delete/"))
    assert [model.objects.count() for model in (Room, Paper, Sitting)] == [0, 0, 0]
    assert Client().get(exam.results_url).status_code == 404
    assert Answer.objects.count() == 5  # A learner's progress is their own.


def test_an_attempt_follows_its_learner_to_a_new_phone(exam):
    old = exam.join("Amal")
    url = exam.begin(old)
    answer_next(old, url)
    new = hand_over(exam.host, exam.room, "Amal")
    answer_next(old, url, right=False)
    assert (exam.begin(new), sitting_at(url).answered) == (url, 1)
    finish(new, url)
    assert exam.grid() == [("Amal", "✓✓✓✓✓")]
    assert parse(new.get("/en/progress/")).select("#touti .standings")


def test_erasing_progress_makes_no_later_attempt_a_first_and_attempts_run_out(exam):
    learner = sits(exam, "Amal", missing=[1, 2])
    finish(learner, learner.post("/en/touti/test/").url, missing=[1])
    learner.post("/en/progress/erase/")
    assert (Answer.objects.count(), Sitting.objects.count()) == (0, 1)
    for _attempt in range(MOST_ATTEMPTS - 1):
        hand_in(learner, exam.begin(learner))
    assert exam.grid()[0] == ("Amal", "✗✗✓✓✓")
    refused = learner.post(exam.url)
    assert (refused.status_code, "all your attempts" in refused.text) == (409, True)


def test_a_released_paper_stays_anonymous(client):
    link = client.post("/en/touti/test/", {"for_others": "1"}).url
    assert sitting_at(Client().post(link).url).member is None
    assert not Room.objects.exists()
