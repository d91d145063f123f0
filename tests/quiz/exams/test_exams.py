from unittest import mock

import pytest

from quiz.exams.sitting import respond
from quiz.models import Answer, Memory, Paper, Sitting
from quiz.puzzles import mark
from quiz.puzzles.generator import is_fair
from rules.engine import GAMES
from tests.support.exams import answer_next, finish, hand_in, sitting_at, waiting_question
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
    for unfinished in ("", "?question=2", "?question=3", "?all"):
        assert not parse(visitor.get(url + unfinished)).main.select("[data-verdict], [data-result], .right, .wrong")
    assert not Answer.objects.exists()
    hand_in(visitor, url)
    main = parse(visitor.get(f"{url}?all")).main
    assert main.select_one("[data-result]")["data-result"] == "17/20"
    verdicts = main.select("[data-verdict]")
    assert [number for number, each in enumerate(verdicts, 1) if each["data-verdict"] == "wrong"] == [2, 7, 20]
    assert [bool(each.select("[data-rule]")) for each in verdicts] == [True] * 20
    assert sorted(Answer.objects.values_list("right", flat=True)) == [False] * 3 + [True] * 17
    practice = [link["href"] for link in main.select("a[href*='/puzzles/rule/']")]
    assert 1 <= len(practice) <= 3
    assert all(Memory.objects.get(rule=link.split("/")[-2]).missed for link in practice)


def test_the_cookie_comes_as_the_test_begins_and_the_test_resumes_by_it(visitor, url):
    assert parse(visitor.get(url)).select("[name=number]")
    answer_next(visitor, url)
    assert url in links(visitor.get(INDEX))
    assert url not in links(Visitor().get(INDEX))
    assert parse(visitor.get("/en/progress/continue/", headers=HTMX)).a["href"] == url
    assert visitor.post(sitting_at(url).paper.get_absolute_url()).url == url
    assert "Question 2 of 20" in visitor.get(url).text


def form_at(visitor, url, number, *, right):
    """What a tab opened now at this question would send."""
    form = parse(visitor.get(f"{url}?question={number}")).select_one("form.quiz")
    hidden = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
    return hidden | answer_to(sitting_at(url).question(number), right=right)


def marks(url):
    return [each and each["right"] for each in sitting_at(url).responses]


def test_a_question_can_be_skipped_and_an_answer_changed_until_it_is_handed_in(visitor, url):
    assert parse(visitor.get(url)).select_one("main a[rel=next]")["href"] == f"{url}?question=2"
    assert visitor.post(url, form_at(visitor, url, 2, right=False)).url == f"{url}?question=3"
    assert marks(url) == [None, False]
    assert parse(visitor.get(f"{url}?question=2")).select("[data-given]")
    visitor.post(url, form_at(visitor, url, 2, right=True))
    assert visitor.post(url, form_at(visitor, url, 1, right=False)).url == f"{url}?question=3"
    assert (marks(url), sitting_at(url).answered) == ([False, True], 2)
    assert len(parse(visitor.get(f"{url}?overview")).select(".exam-numbers .blank")) == 18
    late = form_at(visitor, url, 1, right=True)
    hand_in(visitor, url)
    visitor.post(url, late)
    assert marks(url) == [False, True] + [False] * 18
    blamed = {rule for response in sitting_at(url).responses[:2] for rule in response["rules"]}
    assert set(Memory.objects.values_list("rule", flat=True)) == blamed
    blank = parse(visitor.get(f"{url}?question=3")).select_one("#question-3")
    assert blank.select(".quiz-hint [data-rule]")
    assert not blank.select("[data-verdict]")


def test_a_double_tap_counts_once(visitor, url):
    tap = form_at(visitor, url, 1, right=True)
    assert [visitor.post(url, tap).url for _ in range(2)] == [f"{url}?question=2"] * 2
    assert (marks(url), sitting_at(url).counter) == ([True], 1)
    assert [visitor.post(url, {"hand_in": 1}).url for _ in range(2)] == [url] * 2
    assert Memory.objects.get().known == 1


def test_an_old_tab_neither_overwrites_a_newer_answer_nor_hands_in(visitor, url):
    blank_tab = form_at(visitor, url, 1, right=False)
    visitor.post(url, blank_tab)
    answered_tab, overview = form_at(visitor, url, 1, right=False), {"hand_in": sitting_at(url).counter}
    visitor.post(url, form_at(visitor, url, 1, right=True))
    for old in (blank_tab, answered_tab, overview):
        response = visitor.post(url, old)
        assert response.status_code == 409
        assert "out of date" in response.text
    assert (marks(url), sitting_at(url).finished) == ([True], False)


@pytest.mark.parametrize("number", ["0", "21", "-1", "", "x", "9" * 5000], ids=lambda number: number[:5])
def test_a_number_that_is_no_question_leads_to_the_one_waiting(visitor, url, number):
    sent = visitor.post(url, answer_to(waiting_question(url)) | {"number": number})
    assert (sent.status_code, marks(url)) == (409, [])
    for response in (sent, visitor.get(url, {"question": number})):
        assert parse(response).select_one("[name=number]")["value"] == "1"


def test_of_two_answers_sent_at_once_the_first_stands(visitor, url):
    question, copies = waiting_question(url), [sitting_at(url), sitting_at(url)]
    markings = [mark(question, list(map(str, answer_to(question, right=each)["answer"]))) for each in (False, True)]
    counted = [visitor.calls(respond, copy, 1, each, version="0") for copy, each in zip(copies, markings, strict=True)]
    assert counted == [True, False]
    assert (sitting_at(url).answered, sitting_at(url).score) == (1, 0)


@pytest.mark.parametrize("has_progress", [False, True])
def test_someone_else_is_offered_the_same_paper_and_can_neither_see_nor_change_the_test(visitor, url, has_progress):
    friend = Visitor().answers("beat", True) if has_progress else Visitor()
    change = form_at(visitor, url, 2, right=True)
    answer_next(visitor, url)
    for query in ("", "?question=1", "?overview", "?all"):
        main = parse(friend.get(url + query)).main
        assert main.select("[data-someone-elses]")
        assert not main.select(".quiz, [data-given], progress")
    for post in (change, {"hand_in": 1}):
        friend.post(url, post)
    assert (marks(url), sitting_at(url).finished) == ([True], False)
    theirs = sitting_at(friend.post(main.form["action"]).url)
    assert (theirs.paper, theirs.answered) == (sitting_at(url).paper, 0)
    assert "Question 2 of 20" in visitor.get(url).text


def test_the_owner_resumes_on_a_joined_device(visitor, url):
    answer_next(visitor, url)
    laptop = Visitor().answers("beat", True)
    visitor.post(parse(laptop.get("/en/progress/link/")).select_one(".shared-link a")["href"])
    answer_next(laptop, url)
    assert "Question 3 of 20" in visitor.get(url).text


def test_a_sitting_that_release_1_left_without_a_learner_goes_to_whoever_answers(url):
    Sitting.objects.update(learner=None)
    owner = Visitor()
    assert parse(owner.get(url)).select("[name=number]")
    answer_next(owner, url)
    assert parse(Visitor().get(url)).select("[data-someone-elses]")
    assert sitting_at(finish(owner, url)).score == 20


def test_a_result_draws_the_first_miss_and_any_other_question_on_request(visitor, url):
    finish(visitor, url, missing=(4, 9))
    main = parse(visitor.get(url)).main
    assert [each.find_parent("details")["id"] for each in main.select(".quiz")] == ["question-4"]
    ninth = main.select_one("#question-9")
    by_link = parse(visitor.get(url + ninth.a["href"].partition("#")[0])).select_one("#question-9")
    for opened in (by_link, parse(visitor.get(url + ninth.p["hx-get"], headers=HTMX))):
        shown = [each["data-rule"] for each in opened.select("[data-verdict=wrong] [data-rule]")]
        assert set(shown) == set(sitting_at(url).response(9)["rules"])
    theirs = parse(Visitor().get(url)).main
    assert theirs.select("[data-someone-elses]")
    assert not theirs.select(".quiz, form")


@pytest.mark.parametrize("answer", ["nonsense", "\0", "9" * 500], ids=len)
def test_an_unreadable_answer_is_explained_and_costs_nothing(visitor, url, answer):
    response = visitor.post(url, {"number": 1, "answer": answer}, headers=HTMX)
    assert response.status_code == 422
    assert parse(response).select("#exam .error")
    assert sitting_at(url).answered == 0


def test_htmx_gets_the_next_question_and_then_the_overview(visitor, url):
    for _ in range(19):
        assert not parse(answer_next(visitor, url, headers=HTMX)).main
    last = answer_next(visitor, url, headers=HTMX)
    assert last["HX-Push-Url"] == f"{url}?overview"
    assert visitor.post(url, {"hand_in": parse(last).select_one("[name=hand_in]")["value"]}).url == url
    assert visitor.post(url, {"number": 20, "version": 1, "answer": "1"}).url == url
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
    assert parse(page).select("[data-someone-elses]")
    assert not parse(visitor.get(share_url)).select("[data-someone-elses]")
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
        first, second = (each.post(link).url for each in (visitor, Visitor()))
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
