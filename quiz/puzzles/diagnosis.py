"""Why a wrong answer is wrong. The sentences shown, the rules linked and the rules recorded all come from here.

A kind looks for the misconception that yields the answer. These are the pieces, and what is said when none does.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from quiz.puzzles.question import Question
from quiz.puzzles.solution import Form, Option, Reason, Remark
from rules.content import content
from rules.wording import listed, wording


def diagnose(question: Question, answer: str) -> tuple[Reason, ...]:
    """Of one mistake: a wrong number or option or, where several are ticked, a right one left out."""
    kind, option = question.asked, option_of(question, answer)
    found = kind.diagnose(question, answer) if kind.diagnose else ()
    return tuple(found or (option.reasons if option else ()) or unexplained(question, answer, question.chief_rule))


def unexplained(question: Question, answer: str, rule: str) -> tuple[Reason, ...]:
    """For an answer that no misconception yields: how it is wrong, and the working that `rule` governs."""
    working = question.solution.reasons
    governed = [reason for reason in working if reason.rule == rule]
    return denial(question, answer), *(governed[-2:] or working[-1:] or in_general(question, rule))


def denial(question: Question, answer: str) -> Remark:
    """It cites no rule: a reason must follow it."""
    right, option = question.solution.answers[0], option_of(question, answer)
    if option and (option.place or not answer.isdecimal()):
        return saying("", _("“%(answer)s” is not the answer.") % {"answer": option.label()})
    too = _("%(answer)s is too high.") if int(answer) > int(right) else _("%(answer)s is too low.")
    return saying("", too % {"answer": answer})


def saying(rule: str, sentence: str) -> Remark:
    """A diagnosis is made for one reader, so it may be worded at once."""
    return Remark(rule, lambda: sentence)


def in_general(question: Question, rule: str) -> tuple[Remark, ...]:
    """The rule's own summary, where no move at this table brings it out."""
    found = content(question.game).rules.get(rule)
    return (Remark(rule, lambda: str(found.summary), found.basis),) if found else ()


def option_of(question: Question, answer: str) -> Option | None:
    solution = question.solution
    offered = () if solution.form is Form.NUMBER else solution.options
    return next((option for option in offered if option.value == answer), None)


def named(question: Question, options: Sequence[Option], *, every: bool = True) -> str:
    """Options as a list in words."""
    game = question.game
    if all(each.place and each.place.card for each in options):
        options = sorted(options, key=lambda each: game.cards.index(each.place.card) if each.place else 0)
    # "Play 7, Play 9" reads worse than the cards alone.
    cards = wording(game).cards
    labels = [cards([each.place.card]) if each.place and each.place.card else each.label() for each in options]
    return listed(labels, "standard" if every else "or")
