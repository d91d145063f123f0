"""Stated times against the pages themselves, counted again from their HTML."""

import re

import pytest
from django.utils import translation

from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import answer_to
from tutorials.courses.course import Part, course
from tutorials.courses.progress import step_url
from tutorials.courses.timing import seconds_for

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES.values(), ids=str)]
READ = ".step-say, .quiz-moves li, .question, .choice, .ruling-sentence, .step-onward p"


def words_in(elements):
    return sum(len(each.get_text(" ").split()) for each in elements)


def test_the_first_part_takes_about_a_quarter_of_an_hour_as_its_page_says(client, game, language):
    words = taps = 0
    for lesson in (each for each in course(game).values() if each.part is Part.FIRST):
        for number, step in enumerate(lesson.steps, start=1):
            answer = answer_to(step.question)
            words += words_in(parse(client.post(step_url(game, lesson, number), answer, follow=True)).select(READ))
            taps += len(answer["answer"]) + (step.question.solution.form != "one") + 1
        words += words_in(parse(client.get(step_url(game, lesson, number + 1))).select(READ))
        taps += 1
    said = parse(client.get(f"/{language}/{game.id}/learn/")).select_one("[data-part=first] [data-time]").text
    stated = int(re.search(r"\d+", said)[0])
    assert stated == pytest.approx(words / {"ar": 140, "en": 200}[language] + taps * 4 / 60, abs=1)
    assert 13 <= stated <= 17


def test_the_game_in_five_minutes_is_no_longer_by_the_same_method(client, game, language):
    guide = parse(client.get(f"/{language}/{game.id}/")).main
    with translation.override(language):
        assert seconds_for(words_in([guide]), len(guide.select("[data-step=next]"))) <= 5 * 60
