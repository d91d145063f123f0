"""How long lessons take: their words at a steady pace, and a few seconds for each tap.

It supposes that every answer is right at the first try. The paces are our assumptions, not measured on learners.
"""

from collections.abc import Iterable
from functools import cache

from django.utils import translation

from quiz.puzzles.solution import Form
from rules.content import content
from rules.engine import AnyGame
from tutorials.courses.course import Lesson, LessonStep, course
from tutorials.courses.shown import right_attempt, sentences

WORDS_A_MINUTE = {"ar": 140}
"""Arabic says as much in fewer words, each of which takes longer to read."""
USUAL_WORDS_A_MINUTE = 200
SECONDS_A_TAP = 4
"""With the look at the table that comes before it."""


def pace() -> int:
    return WORDS_A_MINUTE.get(translation.get_language() or "", USUAL_WORDS_A_MINUTE)


def seconds_for(words: int, taps: int) -> float:
    return 60 * words / pace() + SECONDS_A_TAP * taps


def minutes(game: AnyGame, lessons: Iterable[Lesson]) -> int:
    seconds = sum(_seconds(game, lesson.id, translation.get_language()) for lesson in lessons)
    return max(1, round(seconds / 60))


@cache
def _seconds(game: AnyGame, lesson_id: str, language: str) -> float:
    """Its steps, and its end page with the tap that leaves it."""
    lesson = course(game)[lesson_id]
    with translation.override(language):
        texts = [text for step in lesson.steps for text in _read(step)]
        texts += [str(lesson.title), *(str(content(game).rules[rule].summary) for rule in lesson.teaches)]
        return seconds_for(len(" ".join(texts).split()), sum(map(_taps, lesson.steps)) + 1)


def _read(step: LessonStep) -> list[str]:
    return [str(step.say), *sentences(step.present(right_attempt(step.question))), str(step.after or "")]


def _taps(step: LessonStep) -> int:
    """The answer, "Check" where it is ticked or typed, and "Go on"."""
    return len(right_attempt(step.question).answer) + (step.question.solution.form is not Form.ONE) + 1
