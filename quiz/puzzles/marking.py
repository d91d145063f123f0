"""A learner's attempt at a question, and its mark."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from quiz.puzzles.diagnosis import diagnose, in_general
from quiz.puzzles.question import LONGEST_LIST, Question
from quiz.puzzles.solution import Form, Option, Reason, one_of_each
from rules.engine import Move
from rules.typed import read_number

LARGEST_ANSWER = 9999
LONGEST_ANSWER = 100


class Hint(IntEnum):
    NONE = 0
    RULE = 1
    ANSWER = 2


@dataclass(frozen=True, slots=True)
class Attempt:
    """The state of a question's form."""

    answer: tuple[str, ...] = ()
    submitted: bool = False
    hint: Hint = Hint.NONE

    @classmethod
    def read(cls, data: QueryDict) -> "Attempt":
        """From `request.GET` or `request.POST`. Asking for a hint submits nothing."""
        answer = _bounded(data.getlist("answer"))
        stages = {str(hint.value): hint for hint in Hint}
        hint = max(stages.get(data.get(name, ""), Hint.NONE) for name in ("hint", "reveal"))
        return cls(answer, "reveal" not in data and (bool(answer) or "check" in data), hint)

    @classmethod
    def final(cls, answer: Sequence[str]) -> "Attempt":
        """An answer where there are no hints, such as one sent in a test or stored by it."""
        return cls(_bounded(answer), submitted=True)

    @property
    def query(self) -> str:
        """The query string that `read` reads back."""
        fields = [("answer", value) for value in self.answer]
        if self.submitted and not self.answer:
            fields.append(("check", "1"))
        if self.hint:
            fields.append(("hint" if self.submitted else "reveal", str(self.hint.value)))
        return urlencode(fields, errors="replace")


def _bounded(answer: Sequence[str]) -> tuple[str, ...]:
    return tuple(value[:LONGEST_ANSWER] for value in answer[:LONGEST_LIST])


@dataclass(frozen=True, slots=True)
class Marking:
    """The one diagnosis of an answer: the page shows its `reasons`, and progress records its `rules`."""

    right: bool
    answer: tuple[str, ...]
    """As understood: fit to store, and to mark again."""
    reasons: tuple[Reason, ...]
    rules: tuple[str, ...]
    """Of a wrong answer, just those that its reasons cite. Of a right one, those credited, which they cite too."""
    move: Move | None = None
    """The move made, where the answer is one move."""
    missed: tuple[Option, ...] = ()
    """The right options that were not ticked."""


def mark(question: Question, answer: Sequence[str]) -> Marking:
    """Raises `ValidationError`, in the reader's language, if this is no answer to the question at all."""
    solution = question.solution
    if solution.form is Form.NUMBER:
        typed = (str(read_number(answer[0] if answer else "", least=0, most=LARGEST_ANSWER)),)
        return (
            _right(question, typed, solution.reasons) if typed == solution.answers else _wrong(question, typed, typed)
        )
    chosen = [option for option in solution.options if option.value in answer]
    if len(chosen) < len(set(answer)) or (solution.form is Form.ONE and len(chosen) != 1):
        raise ValidationError(_("That is not one of the answers on offer. Please choose again."))
    return _mark_one(question, chosen[0]) if solution.form is Form.ONE else _mark_every(question, chosen)


def _mark_one(question: Question, chosen: Option) -> Marking:
    answer = (chosen.value,)
    if not chosen.right:
        return replace(_wrong(question, answer, answer), move=chosen.move)
    own = chosen.reasons if chosen.move else ()  # Each legal move has reasons of its own.
    return replace(_right(question, answer, own or question.solution.reasons), move=chosen.move)


def _mark_every(question: Question, chosen: list[Option]) -> Marking:
    solution, answer = question.solution, tuple(option.value for option in chosen)
    if answer == solution.answers:
        return _right(question, answer, sorted(solution.reasons, key=solution.reasons_for.__contains__))
    missed = tuple(option for option in solution.options if option.right and option not in chosen)
    mistakes = [option.value for option in (*(option for option in chosen if not option.right), *missed)]
    return replace(_wrong(question, answer, mistakes), missed=missed)


def _right(question: Question, answer: tuple[str, ...], reasons: Sequence[Reason]) -> Marking:
    # A move that is allowed cites no rule that might have barred it, though that is what was asked.
    uncited = [rule for rule in question.credits if all(reason.rule != rule for reason in reasons)]
    general = [remark for rule in uncited for remark in in_general(question, rule)]
    return Marking(True, answer, (*reasons, *general), question.credits)


def _wrong(question: Question, answer: tuple[str, ...], mistakes: Sequence[str]) -> Marking:
    reasons = [reason for mistake in mistakes for reason in diagnose(question, mistake)]
    told = one_of_each(reasons) if mistakes[1:] else tuple(reasons)
    rules = () if question.asked.asks_skill else dict.fromkeys(reason.rule for reason in told if reason.rule)
    return Marking(False, answer, told, tuple(rules))
