"""The shapes that answers come in, and the questions that can be asked of any game."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from quiz.puzzles.diagnosis import in_general, saying
from quiz.puzzles.narration import name_of, told
from quiz.puzzles.question import Kind, Question, question_part
from quiz.puzzles.solution import Form, Option, Place, Reason, Remark, Solution, Words, one_of_each, require
from rules.display import Fact
from rules.engine import Accepted, Move, Refused, Ruling
from rules.wording import wording

NOBODY = "nobody"


def a_number(question: Question, number: int, reasons: Sequence[Reason]) -> Solution:
    """To be typed or, where the question offers choices, to be chosen."""
    require(not question.choices or number in question.choices, f"the answer, {number}, is not among `choices`")
    options = (Option(str(each), each == number, partial(str, each)) for each in question.choices or (number,))
    return Solution(Form.ONE if question.choices else Form.NUMBER, tuple(options), tuple(reasons))


def a_seat(
    question: Question,
    right: Collection[str],
    reasons: Sequence[Reason],
    *,
    nobody: Words | None = None,
    why_not: Mapping[str, tuple[Reason, ...]] | None = None,
) -> Solution:
    """With `nobody`, a button beside the seats is right when none of them is."""
    game = question.game
    options = [
        Option(seat, seat in right, partial(name_of, question, seat), (why_not or {}).get(seat, ()), seat=seat)
        for seat in game.seats(question.position)
    ]
    if nobody:
        options.append(Option(NOBODY, not right, nobody))
    return Solution(Form.ONE, tuple(options), tuple(reasons))


def witnessed(question: Question, events: Sequence[Ruling]) -> tuple[Ruling, ...]:
    return tuple(event if question.open else question.game.view_event(event, question.learner) for event in events)


def what_followed(question: Question) -> tuple[Ruling, ...]:
    """The events that explain something: those of `then` or, without it, of the scenario's last move."""
    events = question.sequel.events or (question.story.steps[-1].events if question.story.steps else ())
    routine = question_part(question.game).routine
    return witnessed(question, [event for event in events if event.clause not in routine] or events)


MOST_REASONS = 3
NOT_WANTED = Remark("", lambda: _("That move is allowed, but it is not the one asked for."))


def judge(question: Question, move: Move) -> tuple[bool, tuple[Reason, ...]]:
    """Whether the move is legal, and why."""
    game, position, options = question.game, question.sequel.position, question.scenario.options
    outcome = game.apply(position, move, options)
    if isinstance(outcome, Refused):
        return False, (outcome.ruling,)
    if isinstance(outcome, Accepted):
        return True, witnessed(question, outcome.events)
    require(game.allows(position, move, options), f"`{move}` turns on a card that is not known")
    return True, ()


def move_option(question: Question, move: Move, *, right: bool, reasons: tuple[Reason, ...]) -> Option:
    label = partial(wording(question.game).move, move)
    return Option(str(move), right, label, reasons, _place(question, move), move=move)


def _place(question: Question, move: Move) -> Place | None:
    """Only the learner's own cards are there to be tapped."""
    return question_part(question.game).place_of(question.position, move) if move.seat == question.learner else None


def _own_attempts(question: Question) -> tuple[Move, ...]:
    attempts = question.game.attempts(question.sequel.position, question.scenario.options)
    return tuple(move for move in attempts if move.seat == question.learner)


def _make_a_move(question: Question) -> Solution:
    options = []
    for move in question.among or _own_attempts(question):
        legal, reasons = judge(question, move)
        wanted = not question.want or move in question.want
        if legal and not wanted:
            reasons = (NOT_WANTED,)
        options.append(move_option(question, move, right=legal and wanted, reasons=reasons))
    first_right = next((option.reasons for option in options if option.right), ())
    return Solution(Form.ONE, tuple(options), first_right)


def _make_a_move_prompt(question: Question) -> str:
    if all(option.place for option in question.solution.options):
        return _("Play any card that the rules allow.")
    return _("Make any move that the rules allow.")


def _why_allowed(question: Question, move: Move, events: tuple[Reason, ...]) -> tuple[Reason, ...]:
    """What the move goes on to cause is beside the point."""
    remark = question_part(question.game).why_allowed(question, move)
    return (remark,) if remark else events[:1]


def _first_ruling(reasons: Sequence[Reason]) -> tuple[Ruling, ...]:
    return tuple(reason for reason in reasons[:1] if isinstance(reason, Ruling))


def _every_legal_move(question: Question) -> Solution:
    options: list[Option] = []
    rulings: list[Ruling] = []
    for move in question.among or [move for move in _own_attempts(question) if _place(question, move)]:
        legal, reasons = judge(question, move)
        rulings.extend(_first_ruling(reasons))
        why = _why_allowed(question, move, reasons) if legal else reasons
        options.append(move_option(question, move, right=legal, reasons=why))
    allowed = one_of_each(reason for option in options if option.right for reason in option.reasons)
    refused = one_of_each(reason for option in options if not option.right for reason in option.reasons)
    return Solution(Form.EVERY, tuple(options), allowed[:1] + refused[:MOST_REASONS], tuple(rulings))


def _every_legal_move_prompt(question: Question) -> str:
    if all(option.place for option in question.solution.options):
        return _("Which cards may you play?")
    return _("Which of these moves may you make?")


def _is_allowed(question: Question) -> Solution:
    assert question.move
    legal, reasons = judge(question, question.move)
    yes = Option("yes", legal, lambda: pgettext("answer", "Yes"))
    no = Option("no", not legal, lambda: pgettext("answer", "No"))
    why = _why_allowed(question, question.move, reasons) if legal else reasons
    return Solution(Form.ONE, (yes, no), why, _first_ruling(reasons))


def _misjudged(question: Question, answer: str) -> Sequence[Reason]:
    """Whoever bars a legal move has misapplied the rule that the question was set on."""
    reasons = question.solution.reasons
    if answer == "yes":
        return saying("", _("It is not allowed.")), *reasons
    on_point = [reason for reason in reasons if reason.rule == question.chief_rule]
    return saying("", _("It is allowed.")), *(on_point or in_general(question, question.chief_rule) or reasons)


def _is_allowed_prompt(question: Question) -> str:
    assert question.move
    return _("%(move)s Is that allowed?") % {"move": told(question, question.move)}


def _whose_turn(question: Question) -> Solution:
    game, position = question.game, question.sequel.position
    turn = require(game.turn(position), "the round is over")
    # The engine's own word on whose turn it is: its refusal of a move by someone else.
    (refusal,) = judge(question, question_part(game).out_of_turn(position)[0])[1]
    events = what_followed(question)
    return a_seat(question, [turn], events if events and question.rule != refusal.rule else (*events, refusal))


def _not_on_turn(question: Question, answer: str) -> Sequence[Reason]:
    moves = question_part(question.game).out_of_turn(question.sequel.position)
    return judge(question, next(move for move in moves if move.seat == answer))[1]


KINDS = {
    "move": Kind(_make_a_move, _make_a_move_prompt, hides=(Fact.NUMBER,)),
    "playable": Kind(_every_legal_move, _every_legal_move_prompt, hides=(Fact.NUMBER,)),
    "allowed": Kind(_is_allowed, _is_allowed_prompt, needs=("move",), hides=(Fact.NUMBER,), diagnose=_misjudged),
    "turn": Kind(
        _whose_turn,
        lambda question: _("Whose turn is it now?"),
        hides=(Fact.TURN, Fact.WINNER, Fact.REQUEST),
        diagnose=_not_on_turn,
    ),
}
