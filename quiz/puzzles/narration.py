"""A question's moves in words."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from quiz.puzzles.question import Question, question_part
from rules.engine import Move, Step
from rules.wording import Sentence, wording


def name_of(question: Question, seat: str) -> str:
    """A seat or a team as an answer to choose."""
    words = wording(question.game)
    if seat == question.learner:
        return _("You")
    return _("Your team") if question.learner in words.seats_of(seat) else words.seat(seat)


def said(question: Question, sentence: Sentence, seat: str, other: str = "", **blanks: object) -> str:
    """A sentence about `seat`, and perhaps `other`, in which the learner is "you"."""
    words = wording(question.game)
    names = {blank: words.seat(each) for blank, each in (("seat", seat), ("other", other)) if each}
    return words.addressed(sentence, question.learner, seat, other) % (names | blanks)


def told(question: Question, move: Move) -> str:
    seen = move if question.open else question.game.view_move(move, question.learner)
    return question_part(question.game).tell(seen, question)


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
