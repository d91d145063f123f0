"""Every answer to every lesson step and walkthrough stop, through the page and what progress keeps of it."""

import pytest

from quiz.models import Answer, Memory
from quiz.progress.overview import tracked_rules
from quiz.puzzles import mark
from rules.engine import GAMES
from tests.support.diagnoses import check_diagnosis, right_answer, verdict_of, wrong_answers
from tests.support.html import parse
from tutorials.courses.course import course
from tutorials.courses.progress import step_url
from tutorials.walkthroughs import views
from tutorials.walkthroughs.walkthrough import walkthroughs

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES.values(), ids=str)]
HTMX = {"HX-Request": "true"}


def steps(game):
    for lesson in course(game).values():
        for number, step in enumerate(lesson.steps, start=1):
            yield step, step_url(game, lesson, number)


def post(client, url, answer):
    """The page, and the rules that this answer added to progress."""
    Answer.objects.all().delete()
    page = parse(client.post(url, {"answer": answer, "check": 1}, headers=HTMX))
    return page, [rule for rules in Answer.objects.values_list("rules", flat=True) for rule in rules]


def test_a_wrong_answer_to_a_step_gets_its_own_reason_and_records_that_rule(client, game):
    for step, url in steps(game):
        for answer in wrong_answers(step.question):
            check_diagnosis(step.question, answer, *post(client, url, answer))


def test_a_wrong_answer_at_a_stop_gets_its_own_reason(client, game):
    for walkthrough in walkthroughs(game).values():
        for number, scene in enumerate(walkthrough.moments, start=1):
            for answer in wrong_answers(scene.question) if scene.question else ():
                url = views.step_url(game, walkthrough, number)
                page = parse(client.get(url, {"answer": answer, "check": 1}, headers=HTMX))
                check_diagnosis(scene.question, answer, page, mark(scene.question, answer).rules)
    assert not Answer.objects.exists()


def test_a_step_credits_what_it_teaches_and_a_faultless_course_tries_every_rule(client, game):
    for step, url in steps(game):
        page, credited = post(client, url, right_answer(step.question))
        assert set(credited) <= verdict_of(page)[1], url
        assert not step.teaches or credited == list(step.teaches), url
    assert set(tracked_rules(game)) <= set(Memory.objects.filter(known__gt=0, missed=0).values_list("rule", flat=True))
