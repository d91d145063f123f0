"""A question's moves in words."""

from collections.abc import Iterable
from typing import Any

from quiz.puzzles.question import Question, question_part
from rules.engine import Move, Step
from rules.wording import Names, as_you, wording


def _names(question: Question) -> Names:
    seat = question.learner
    return {seat: as_you(wording(question.game).seat(seat))}


def name_of(question: Question, seat: str) -> str:
    return wording(question.game).seat(seat, _names(question))


def told(question: Question, move: Move) -> str:
    game = question.game
    return question_part(game).tell(move if question.open else game.view_move(move, question.learner), _names(question))


def story_so_far(question: Question) -> list[str]:
    """The scenario's moves, but for those that the table shows."""
    if question.asked.goes_on:  # whole tricks may have gone by since the learner's last move
        return _narrated(question, question.story.steps)
    is_evident = question_part(question.game).is_evident
    return _narrated(question, (step for step in question.story.steps if not is_evident(step.move)))


def sequel(question: Question) -> list[str]:
    kind = question.asked
    sentences = _narrated(question, question.sequel.steps) if kind.tells else []
    if sentences and kind.last_words:
        sentences[-1] = kind.last_words(question.then[-1]) or sentences[-1]
    return sentences


def _narrated(question: Question, steps: Iterable[Step[Any]]) -> list[str]:
    words, revealing = wording(question.game), question_part(question.game).revealing
    sentences = []
    for step in steps:
        reveal = next((event for event in step.events if event.clause in revealing), None)
        sentences.append(words.sentence(reveal, viewer=question.learner) if reveal else told(question, step.move))
    return sentences
