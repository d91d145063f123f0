"""A learner's attempt at a question, and its mark."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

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
    right: bool
    answer: tuple[str, ...]
    """As understood: fit to store, and to mark again."""
    reasons: tuple[Reason, ...]
    rules: tuple[str, ...]
    """The rules that the answer shows to be known or, if it is wrong, not known."""
    move: Move | None = None
    """The move made, where the answer is one move."""
    missed: tuple[Option, ...] = ()
    """The right options that were not ticked."""


def mark(question: Question, answer: Sequence[str]) -> Marking:
    """Raises `ValidationError`, in the reader's language, if this is no answer to the question at all."""
    solution = question.solution
    if solution.form is Form.NUMBER:
        typed = (str(read_number(answer[0] if answer else "", least=0, most=LARGEST_ANSWER)),)
        return Marking(typed == solution.answers, typed, solution.reasons, question.credits)
    chosen = [option for option in solution.options if option.value in answer]
    if len(chosen) < len(set(answer)) or (solution.form is Form.ONE and len(chosen) != 1):
        raise ValidationError(_("That is not one of the answers on offer. Please choose again."))
    return _mark_one(question, chosen[0]) if solution.form is Form.ONE else _mark_every(question, chosen)


def _mark_one(question: Question, chosen: Option) -> Marking:
    # Another legal move has reasons of its own, as has any wrong option that the engine can fault by itself.
    own = chosen.reasons if chosen.move or not chosen.right else ()
    faulted = own if chosen.move and not chosen.right else ()
    reasons = own or question.solution.reasons
    return Marking(chosen.right, (chosen.value,), reasons, _rules(question, faulted), chosen.move)


def _mark_every(question: Question, chosen: list[Option]) -> Marking:
    solution = question.solution
    refusals_first = tuple(sorted(solution.reasons, key=solution.reasons_for.__contains__))
    marking = Marking(True, tuple(option.value for option in chosen), refusals_first, question.credits)
    if marking.answer == solution.answers:
        return marking
    missed = tuple(option for option in solution.options if option.right and option not in chosen)
    mistaken = (*(option for option in chosen if not option.right), *missed)
    reasons = one_of_each(reason for option in mistaken for reason in option.reasons)
    return replace(marking, right=False, reasons=reasons, rules=_rules(question, reasons), missed=missed)


def _rules(question: Question, faulted: tuple[Reason, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(reason.rule for reason in faulted if reason.rule)) or (
        () if faulted else question.credits
    )
