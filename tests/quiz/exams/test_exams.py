from unittest import mock

import pytest

from quiz.exams.sitting import respond
from quiz.models import Answer, Memory, Paper, Sitting
from quiz.puzzles import mark
from quiz.puzzles.generator import is_fair
from rules.engine import GAMES
from tests.support.exams import answer_next, finish, sitting_at, waiting_question
from tests.support.html import parse
from tests.support.learners import Visitor, answer_to

pytestmark = pytest.mark.django_db
EVERY_GAME = pytest.mark.parametrize("game", GAMES)
INDEX = "/en/touti/test/"
HTMX = {"HX-Request": "true"}


@pytest.fixture
def visitor():
    return Visitor()


@pytest.fixture
def url(visitor):
    return visitor.post(INDEX).url


def links(response):
    return [link["href"] for link in parse(response).main.select("a[href]")]


@EVERY_GAME
def test_each_test_is_twenty_fresh_fair_questions_across_the_game(visitor, game):
    first, second = (sitting_at(visitor.post(f"/en/{game}/test/").url).paper for _ in range(2))
    questions = [first.question(place) for place in range(len(first.questions))]
    assert len(questions) == 20
    assert all(map(is_fair, questions))
    assert len({question.chief_rule for question in questions}) >= 8
    assert first.questions != second.questions


@EVERY_GAME
def test_no_marks_until_the_end_and_then_a_score_with_every_reason(visitor, game, language):
    url = visitor.post(f"/{language}/{game}/test/").url
    for number in range(1, 21):
        main = parse(visitor.get(url)).main
        assert (main.progress["value"], main.progress["max"]) == (str(number - 1), "20")
        assert not main.select("[data-verdict], [data-result], [data-rule], [name=reveal], .right, .wrong")
        assert not Memory.objects.exists()
        answer_next(visitor, url, right=number not in (2, 7, 20))
    main = parse(visitor.get(url)).main
    assert main.select_one("[data-result]")["data-result"] == "17/20"
    verdicts = main.select("[data-verdict]")
    assert [number for number, each in enumerate(verdicts, 1) if each["data-verdict"] == "wrong"] == [2, 7, 20]
    assert [bool(each.select("[data-rule]")) for each in verdicts] == [True] * 20
    assert sorted(Answer.objects.values_list("right", flat=True)) == [False] * 3 + [True] * 17
    practice = [link["href"] for link in main.select("a[href*='/puzzles/rule/']")]
    assert 1 <= len(practice) <= 3
    assert all(Memory.objects.get(rule=link.split("/")[-2]).missed for link in practice)


def test_the_cookie_comes_with_the_first_answer_and_the_test_resumes_by_it(visitor, url):
    visitor.get(url)
    assert "learner" not in visitor.cookies
    answer_next(visitor, url)
    assert url in links(visitor.get(INDEX))
    assert url not in links(Visitor().get(INDEX))
    assert parse(visitor.get("/en/progress/continue/", headers=HTMX)).a["href"] == url
    assert visitor.post(sitting_at(url).paper.get_absolute_url()).url == url
    assert "Question 2 of 20" in visitor.get(url).text


@pytest.mark.parametrize("number", ["1", "3", "", "x", "9" * 5000], ids=lambda number: number[:5])
def test_only_the_waiting_question_can_be_answered(visitor, url, number):
    corrected = answer_to(waiting_question(url))
    answer_next(visitor, url, right=False)
    response = visitor.post(url, corrected | {"number": number})
    assert response.status_code == 409
    assert parse(response).select_one("[name=number]")["value"] == "2"
    assert [each["right"] for each in sitting_at(url).responses] == [False]


def test_of_two_answers_sent_at_once_the_first_stands(visitor, url):
    question, copies = waiting_question(url), [sitting_at(url), sitting_at(url)]
    markings = [mark(question, list(map(str, answer_to(question, right=each)["answer"]))) for each in (False, True)]
    assert [visitor.calls(respond, *pair) for pair in zip(copies, markings, strict=True)] == [True, False]
    assert (sitting_at(url).answered, sitting_at(url).score) == (1, 0)


@pytest.mark.parametrize("answer", ["nonsense", "\0", "9" * 500], ids=len)
def test_an_unreadable_answer_is_explained_and_costs_nothing(visitor, url, answer):
    response = visitor.post(url, {"number": 1, "answer": answer}, headers=HTMX)
    assert response.status_code == 422
    assert parse(response).select("#exam .error")
    assert sitting_at(url).answered == 0


def test_htmx_gets_the_next_question_and_then_the_result_page(visitor, url):
    for _ in range(19):
        assert not parse(answer_next(visitor, url, headers=HTMX)).main
    assert answer_next(visitor, url, headers=HTMX)["HX-Redirect"] == url
    assert visitor.post(url, {"number": 21, "answer": "1"}).url == url
    assert sitting_at(url).score == 20


def test_the_misses_are_redone_without_changing_the_score_or_the_progress(visitor, url):
    assert visitor.post(f"{url}redo/").status_code == 404
    finish(visitor, url, missing=(3, 9))
    memories = list(Memory.objects.values())
    again = visitor.post(f"{url}redo/").url
    assert visitor.post(f"{url}redo/").url == again
    assert waiting_question(again).dump() == sitting_at(url).paper.questions[2]
    assert parse(visitor.get(finish(visitor, again))).select("[data-result='2/2']")
    assert visitor.post(f"{again}redo/").url == again
    assert sitting_at(url).score == 18
    assert list(Memory.objects.values()) == memories


def test_the_shared_result_shows_the_score_and_opens_nothing_else(visitor, url):
    share_url, friend = sitting_at(url).share_url, Visitor()
    assert friend.get(share_url).status_code == 404
    sitting = sitting_at(finish(visitor, url, missing=(1,)))
    assert share_url in links(visitor.get(url))
    page = friend.get(share_url)
    assert parse(page).select("[data-result='19/20']")
    assert links(page) == [sitting.paper.get_absolute_url()]
    assert sitting.key not in page.text
    assert not parse(page).main.select("[data-card], [data-verdict], form")
    assert not page.cookies
    assert friend.post(share_url).status_code == 405
    assert friend.post(f"{INDEX}{sitting.share_key}/redo/").status_code == 404


def test_a_link_gives_the_very_same_twenty_whatever_becomes_of_the_generator(visitor):
    link = visitor.post(INDEX, {"for_others": "1"}).url
    with mock.patch("quiz.exams.sitting.exam_questions", side_effect=AssertionError):
        assert Visitor().get(link).status_code == 200
        assert not Sitting.objects.exists()
        first, second = (Visitor().post(link).url for _ in range(2))
    answer_next(visitor, first)
    assert (sitting_at(first).answered, sitting_at(second).answered) == (1, 0)
    assert sitting_at(first).paper == sitting_at(second).paper == Paper.objects.get()


def test_taking_a_paper_again_adds_nothing_to_progress(visitor, url):
    link = sitting_at(finish(visitor, url, missing=range(1, 21))).paper.get_absolute_url()
    assert sitting_at(finish(visitor, visitor.post(link).url)).score == 20
    assert not Memory.objects.filter(known__gt=0).exists()


@EVERY_GAME
def test_the_worksheet_has_every_question_and_no_answer(visitor, game, language):
    link = visitor.post(f"/{language}/{game}/test/", {"for_others": "1"}).url
    main = parse(visitor.get(f"{link}worksheet/")).main
    assert len(main.select(".question")) == 20
    assert not main.select("form, [data-verdict], [data-rule], .right, .wrong")


def test_a_key_opens_only_its_own_game_and_kind_of_page(visitor, url):
    paper = sitting_at(url).paper
    for wrong in (url.replace("touti", "dunya"), url[:-2] + "/", f"{INDEX}{paper.key}/", f"{INDEX}result/{paper.key}/"):
        assert visitor.get(wrong).status_code == 404
