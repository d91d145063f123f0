"""What a step of a lesson puts before the reader, in the active language."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from quiz.puzzles import Attempt, Question, QuestionView
from quiz.puzzles.solution import Form
from rules.display.model import CardView, Group, Label, SeatView, TableView


def right_attempt(question: Question) -> Attempt:
    solution = question.solution
    return Attempt.final(solution.answers if solution.form is Form.EVERY else solution.answers[:1])


def every_attempt(question: Question) -> list[Attempt]:
    """None yet, the right one, and each option by itself."""
    each_option = (Attempt.final([option.value]) for option in question.solution.options)
    return list(dict.fromkeys([Attempt(), right_attempt(question), *each_option]))


def sentences(view: QuestionView) -> list[str]:
    """The question, its buttons and, once it is answered, the reasons."""
    reasons = view.reasons if view.marking else ()
    return [
        *(*view.story, *view.sequel, view.prompt),
        *(choice.label for choice in view.choices),
        *(str(reason.ruling.sentence if reason.ruling else reason.remark) for reason in reasons),
    ]


def cards_drawn(view: QuestionView) -> set[str]:
    return {part.id for part in _parts(view.picture) if isinstance(part, CardView) and part.id}


def table_words(view: QuestionView) -> Iterator[str]:
    for part in _parts(view.picture):
        match part:
            case CardView():
                yield from (part.name, part.note)
            case Label():
                yield from (part.text, part.value)
            case Group():
                yield from (part.label, "" if part.cards else part.empty)
            case SeatView():
                yield part.name
            case TableView():
                yield part.notice


def _parts(drawing: object) -> Iterator[object]:
    if isinstance(drawing, tuple):
        for each in drawing:
            yield from _parts(each)
    elif is_dataclass(drawing):
        yield drawing
        yield from _parts(tuple(getattr(drawing, field.name) for field in fields(drawing)))
