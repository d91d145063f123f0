import re

import pytest

from quiz.models import Answer
from quiz.progress.answers import record_step
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import Visitor, answer_to
from tutorials.courses.course import course
from tutorials.courses.progress import step_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("language")]
TOUTI = GAMES["touti"]
LESSONS = list(course(TOUTI).values())
FIRST = LESSONS[0]


def answer(visitor, lesson, number, *, right=True):
    visitor.post(step_url(TOUTI, lesson, number), answer_to(lesson.steps[number - 1].question, right=right))


def mark_finished(visitor, lessons):
    for lesson in lessons:
        visitor.calls(record_step, TOUTI, lesson.id, 1, steps=1, solved=True)


def offered(visitor, language):
    return parse(visitor.get(f"/{language}/progress/continue/", headers={"HX-Request": "true"})).a["href"]


def test_reading_the_course_stores_nothing(language, django_assert_num_queries):
    visitor = Visitor()
    with django_assert_num_queries(0):
        assert not visitor.get(f"/{language}/touti/learn/").cookies
        visitor.get(step_url(TOUTI, FIRST), answer_to(FIRST.steps[0].question))
    assert "learner" not in visitor.cookies


def test_a_lesson_resumes_at_its_first_unsolved_step_and_then_gives_way_to_the_next(language):
    visitor = Visitor()
    for number in range(1, len(FIRST.steps)):
        answer(visitor, FIRST, number)
        assert offered(visitor, language) == step_url(TOUTI, FIRST, number + 1)
    answer(visitor, FIRST, len(FIRST.steps))
    index = parse(visitor.get(f"/{language}/touti/learn/")).main
    assert [tile["href"] for tile in index.select("[data-finished]")] == [step_url(TOUTI, FIRST)]
    assert offered(visitor, language) == index.select_one(".primary")["href"] == step_url(TOUTI, LESSONS[1])


def test_a_second_try_solves_the_step_but_the_miss_stands(language):
    visitor = Visitor()
    answer(visitor, FIRST, 1, right=False)
    assert offered(visitor, language) == step_url(TOUTI, FIRST)
    answer(visitor, FIRST, 1)
    assert offered(visitor, language) == step_url(TOUTI, FIRST, 2)
    assert not Answer.objects.get().right


def test_an_answer_after_a_hint_is_not_known():
    visitor = Visitor()
    visitor.post(step_url(TOUTI, FIRST), {"reveal": "1"})
    answer(visitor, FIRST, 1)
    assert not Answer.objects.get().shows_knowledge


def test_passing_over_advice_is_no_missed_rule():
    steps = ((lesson, number, step) for lesson in LESSONS for number, step in enumerate(lesson.steps, start=1))
    lesson, number, _ = next(each for each in steps if each[2].question.want)
    answer(Visitor(), lesson, number, right=False)
    assert not Answer.objects.exists()


def test_after_the_last_lesson_comes_one_that_was_skipped_and_then_the_test(language):
    visitor = Visitor()
    mark_finished(visitor, LESSONS[1:])
    assert offered(visitor, language) == step_url(TOUTI, FIRST)
    mark_finished(visitor, [FIRST])
    index = parse(visitor.get(f"/{language}/touti/learn/")).main
    assert offered(visitor, language) == index.select_one(".primary")["href"] == f"/{language}/touti/test/"


def test_learn_by_playing_resumes_and_is_never_cached(language):
    visitor, start = Visitor(), f"/{language}/touti/learn/start/"
    assert visitor.get(start).url == step_url(TOUTI, FIRST)
    mark_finished(visitor, LESSONS[:2])
    answer(visitor, LESSONS[2], 1)
    response = visitor.get(start)
    assert (response.url, response["Cache-Control"]) == (step_url(TOUTI, LESSONS[2], 2), "private, no-store")
    mark_finished(visitor, LESSONS)
    assert visitor.get(start).url == f"/{language}/touti/learn/"


def test_the_last_step_alone_earns_no_trophy(language):
    visitor, last = Visitor(), len(FIRST.steps)
    end = step_url(TOUTI, FIRST, last + 1)
    answer(visitor, FIRST, last)
    assert parse(visitor.get(step_url(TOUTI, FIRST, last))).progress["value"] == "1"
    for number in range(1, last):
        page = parse(visitor.get(end)).main
        assert not page.select("[data-result]")
        left = [link["href"] for link in page.select("[data-unfinished] a")]
        assert left == [step_url(TOUTI, FIRST, each) for each in range(number, last)]
        answer(visitor, FIRST, number)
    assert parse(visitor.get(end)).select("[data-result=done]")
    assert not parse(Visitor().get(end)).select("[data-result]")


def test_progress_counts_the_lessons_finished(language):
    visitor = Visitor()
    mark_finished(visitor, LESSONS[:2])
    answer(visitor, LESSONS[2], 1)
    tally = parse(visitor.get(f"/{language}/progress/")).select_one("#touti [data-tally=lessons]")
    assert re.findall(r"\d+", tally.text) == ["2", str(len(LESSONS))]
