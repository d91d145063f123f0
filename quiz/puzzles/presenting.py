"""A question made ready for `puzzles/question.html`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Literal, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from quiz.puzzles import narration
from quiz.puzzles.common_kinds import NOT_WANTED
from quiz.puzzles.diagnosis import named
from quiz.puzzles.generator import tables_may_differ
from quiz.puzzles.marking import Attempt, Hint, Marking, mark
from quiz.puzzles.question import Question
from quiz.puzzles.solution import Form, Option, Place, Reason, Remark, Solution
from rules.agreement import in_words
from rules.content import Basis, Rule, content
from rules.display import (
    Control,
    Fact,
    Mark,
    RowView,
    RulingView,
    Spot,
    TableView,
    checkbox,
    draw_cards,
    draw_ruling,
    draw_table,
    submit,
)
from rules.display.controls import just_played
from rules.engine import Accepted
from rules.languages import capfirst

LONGEST_CHIP = 14
Value = TypeVar("Value")


class Mode(Enum):
    PRACTICE = auto()
    """Marks, hints and another try."""
    TEST = auto()
    """The form alone. Nothing in the HTML tells one option from another."""
    REVIEW = auto()
    """The answer given, its mark and the right answer, with no form."""
    WORKSHEET = auto()
    """To be answered on paper."""
    SHOWN = auto()
    """To be looked at, while it is answered somewhere else."""


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    move: str
    ticked: bool
    mark: Mark | None


@dataclass(frozen=True, slots=True)
class ReasonView:
    """A ruling, or else a remark and its rule."""

    ruling: RulingView | None = None
    remark: str = ""
    rule: str = ""
    basis: Basis | None = None


@dataclass(frozen=True)
class QuestionView:
    question: Question
    attempt: Attempt
    mode: Mode
    action: str
    method: Literal["get", "post"]
    target: str
    prompt: str
    hide: Collection[Fact]
    hidden: Mapping[str, object] = field(default_factory=dict)
    marking: Marking | None = None
    """Set in every mode once a readable answer is submitted, though a test does not show it."""
    error: str = ""
    otherwise: str = ""
    """Why a legal move outside the question's `want` is the worse one."""

    @property
    def shown_marking(self) -> Marking | None:
        return self.marking if self.mode in (Mode.PRACTICE, Mode.REVIEW) else None

    @property
    def solved(self) -> bool:
        return bool(self.shown_marking and self.shown_marking.right)

    @property
    def is_open(self) -> bool:
        """Whether it can still be answered."""
        return self.mode in (Mode.PRACTICE, Mode.TEST) and not self.solved

    @property
    def is_worksheet(self) -> bool:
        return self.mode is Mode.WORKSHEET

    @property
    def form(self) -> Form:
        return self.question.solution.form

    @property
    def check_label(self) -> str:
        return _("Answer") if self.mode is Mode.TEST else _("Check")

    @property
    def story(self) -> list[str]:
        return narration.story_so_far(self.question)

    @property
    def sequel(self) -> list[str]:
        return narration.sequel(self.question)

    @property
    def options_on(self) -> list[str]:
        return [each.text for each in in_words(self.question.game, self.question.scenario.options)]

    @property
    def tables_differ(self) -> bool:
        return not self.question.scenario.options and tables_may_differ(self.question)

    @property
    def next_hint(self) -> int:
        return self.attempt.hint + 1 if self.mode is Mode.PRACTICE and self.attempt.hint < Hint.ANSWER else 0

    @property
    def hinted_rule(self) -> Rule | None:
        if self.mode is Mode.PRACTICE and self.attempt.hint and not self.solved:
            return content(self.question.game).rules.get(self.question.chief_rule)
        return None

    @property
    def tells_answer(self) -> bool:
        given_up = self.mode is Mode.PRACTICE and self.attempt.hint is Hint.ANSWER
        return (given_up or self.mode is Mode.REVIEW) and not self.solved

    @property
    def hint_is_a_miss(self) -> bool:
        """Whether asking now would be recorded as one. Only what is posted is recorded, and only a first attempt."""
        return self.method == "post" and not (self.attempt.hint or self.marking) and bool(self.question.credits)

    @property
    def right_answer(self) -> str:
        return self._in_words(self.question.solution.answers)

    @property
    def given_answer(self) -> str:
        return self._in_words(self.marking.answer) if self.marking else ""

    @property
    def left_out(self) -> str:
        return named(self.question, self.marking.missed) if self.marking and self.marking.missed else ""

    @property
    def first_supposed(self) -> int:
        """The place, from 1, of the first of `reasons` that tells of a move which was only ticked, never made."""
        if self.form is not Form.EVERY or not (self.marking and self.question.solution.options[0].move):
            return 0
        supposed = self.question.solution.reasons_for
        return next((place for place, reason in enumerate(self.marking.reasons, start=1) if reason in supposed), 0)

    @property
    def reasons(self) -> list[ReasonView]:
        """The diagnosis of the answer given, and nothing else."""
        reasons = self.marking.reasons if self.marking else ()
        if self.otherwise and NOT_WANTED in reasons:
            return [ReasonView(remark=_("That is allowed, but think again. %(why)s") % {"why": self.otherwise})]
        return [self._reason(reason) for reason in reasons]

    @property
    def working(self) -> list[ReasonView]:
        """Why the right answer is right, where the diagnosis of a wrong one leaves that unsaid."""
        if self.is_open or (self.marking and (self.marking.move or self.form is Form.EVERY)):
            return []
        told = self.reasons
        return [view for view in map(self._reason, self.question.solution.reasons) if view not in told]

    @property
    def typed(self) -> str:
        text = self.attempt.answer[0] if self.attempt.answer else ""
        return "".join(letter for letter in text if letter.isprintable())

    @cached_property
    def choices(self) -> list[Choice]:
        """The options that are not tapped on the table."""
        if self.form is Form.NUMBER:
            return []
        return [
            Choice(
                each.value, each.label(), str(each.move or ""), each.value in self.attempt.answer, self.mark_of(each)
            )
            for each in self.question.solution.options
            if not (each.place or each.seat)
        ]

    @property
    def choices_are_short(self) -> bool:
        return all(len(choice.label) <= LONGEST_CHIP for choice in self.choices)

    @cached_property
    def picture(self) -> TableView | RowView | None:
        """The table or the row of cards. Once a move has solved the question, the table shows it made."""
        question, game, options = self.question, self.question.game, self.question.scenario.options
        controls, marks = _per_card(question, self._control_of), _per_card(question, self.mark_of)
        if question.asked.table is None:
            return draw_cards(game, question.cards, controls=controls, marks=marks) if question.cards else None
        position = question.asked.table(question)
        made = self.marking.move if self.solved and self.marking else None
        if made and not question.then and isinstance(outcome := game.apply(position, made, options), Accepted):
            position, marks = outcome.position, just_played(made.args)
        is_over = game.turn(question.sequel.position if question.asked.tells else position) is None
        seats = [option for option in question.solution.options if option.seat]
        return draw_table(
            game,
            position,
            viewer=question.learner,
            you=True,
            open_hands=question.open,
            open_down=question.open and is_over,
            controls=controls,
            marks=marks,
            seat_controls={each.seat: control for each in seats if (control := self._control_of(each))},
            seat_marks={each.seat: mark for each in seats if (mark := self.mark_of(each))},
            hide=() if self.solved and question.asked.tells else self.hide,
            options=options,
        )

    def _control_of(self, option: Option) -> Control | None:
        if not self.is_open:
            return None
        if self.form is Form.EVERY:
            return checkbox("answer", option.value, checked=option.value in self.attempt.answer)
        return submit("answer", option.value, move=str(option.move or ""))

    def mark_of(self, option: Option) -> Mark | None:
        marking = self.shown_marking
        if marking and option.value in marking.answer:
            return Mark.RIGHT if option.right else Mark.WRONG
        return Mark.HIGHLIGHTED if self.tells_answer and option.right else None

    def _in_words(self, answer: tuple[str, ...]) -> str:
        if self.form is Form.NUMBER:
            return answer[0]
        options = [each for each in self.question.solution.options if each.value in answer]
        return named(self.question, options, every=self.form is Form.EVERY) or _("None of them")

    def _reason(self, reason: Reason) -> ReasonView:
        if isinstance(reason, Remark):
            return ReasonView(remark=capfirst(reason.words()), rule=reason.rule, basis=reason.basis)
        return ReasonView(draw_ruling(self.question.game, reason, viewer=self.question.learner))


def present(
    question: Question,
    attempt: Attempt | None = None,
    *,
    mode: Mode = Mode.PRACTICE,
    action: str = "",
    method: Literal["get", "post"] = "post",
    target: str = "this",
    hidden: Mapping[str, object] | None = None,
    prompt: str = "",
    otherwise: str = "",
    hide: Collection[Fact] | None = None,
) -> QuestionView:
    """Mark the attempt, if there is one. htmx replaces `target` with whatever `action` answers."""
    attempt = attempt or Attempt()
    marking, error = None, ""
    if attempt.submitted:
        try:
            marking = mark(question, attempt.answer)
        except ValidationError as unreadable:
            error = unreadable.messages[0]
    if hide is None:
        # A request that stood before the moves of `then` gives nothing away, and they may answer it.
        hide = [fact for fact in question.asked.hides if not (question.then and fact is Fact.REQUEST)]
    prompt = prompt or f"{question.asked.prompt(question)} {_how_to_answer(question.solution, mode)}".strip()
    return QuestionView(
        question, attempt, mode, action, method, target, prompt, hide, hidden or {}, marking, error, otherwise
    )


def _how_to_answer(solution: Solution, mode: Mode) -> str:
    """Nothing can be tapped on paper, or once the answer is in."""
    can_tap, first = mode in (Mode.PRACTICE, Mode.TEST), solution.options[0]
    if solution.form is Form.EVERY and first.move:
        return _("Tap all that are allowed.") if can_tap else _("Choose all that are allowed.")
    if can_tap and first.seat:
        return _("Tap the player.")
    return _("Tap it.") if can_tap and first.place and not first.move and solution.form is Form.ONE else ""


def _per_card(question: Question, of_option: Callable[[Option], Value | None]) -> Callable[[Spot], Value | None]:
    placed = [(option.place, option) for option in question.solution.options if option.place]
    return lambda spot: next((of_option(option) for place, option in placed if _is_at(spot, place)), None)


def _is_at(spot: Spot, place: Place) -> bool:
    is_same = spot.card == place.card if place.index is None else spot.index == place.index
    return is_same and spot.zone is place.zone and place.seat in (None, spot.seat)
