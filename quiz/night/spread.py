"""How a room's answers to one question fell."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from quiz.models import Response
from quiz.puzzles import Form, Question
from quiz.puzzles.diagnosis import named
from quiz.puzzles.presenting import LONGEST_CHIP
from quiz.puzzles.solution import Option
from rules.display import Zone
from rules.engine import UNKNOWN

MOST_WRONG_NUMBERS = 3


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    count: int
    right: bool
    card: str = ""


@dataclass(frozen=True, slots=True)
class Spread:
    bars: Sequence[Bar]
    right: int
    asked: int

    @property
    def is_of_cards(self) -> bool:
        return all(bar.card for bar in self.bars)

    @property
    def fits_in_columns(self) -> bool:
        return self.is_of_cards or all(len(bar.label) <= LONGEST_CHIP for bar in self.bars)


def spread_of(question: Question, responses: Sequence[Response]) -> Spread:
    """Where several options are ticked, each counts for its own bar."""
    chosen = Counter(value for response in responses for value in response["answer"])
    if question.solution.form is Form.NUMBER:
        bars = _of_numbers(question.solution.answers[0], chosen)
    else:
        bars = [_of_option(question, option, chosen[option.value]) for option in question.solution.options]
        if all(map(_is_in_hand, question.solution.options)):  # As the hand beside them is sorted.
            bars.sort(key=lambda bar: question.game.cards.index(bar.card))
    return Spread(bars, sum(response["right"] for response in responses), len(responses))


def _is_in_hand(option: Option) -> bool:
    return option.place is not None and option.place.zone is Zone.HAND and option.place.card not in (None, UNKNOWN)


def _of_option(question: Question, option: Option, count: int) -> Bar:
    card = (option.place.card or UNKNOWN) if option.place else ""
    return Bar(named(question, [option]), count, option.right, card)


def _of_numbers(answer: str, typed: Counter[str]) -> list[Bar]:
    wrong = [Bar(number, count, right=False) for number, count in typed.most_common() if number != answer]
    bars = [Bar(answer, typed[answer], right=True), *wrong[:MOST_WRONG_NUMBERS]]
    if others := sum(bar.count for bar in wrong[MOST_WRONG_NUMBERS:]):
        bars.append(Bar(_("Other numbers"), others, right=False))
    return bars
