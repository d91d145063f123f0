"""Moves in words: briefly beside the table, and with their rules in the log."""

from dataclasses import dataclass
from typing import Any

from rules.content import Basis, content
from rules.display import StepView, draw_steps
from rules.engine import Replay, Scenario, Step
from rules.wording import wording
from tutorials.practice.playthrough import Playthrough

MOVES_A_PAGE = 40


@dataclass(frozen=True)
class Told:
    sentence: str
    is_house: bool


@dataclass(frozen=True)
class LogPage:
    steps: list[StepView]
    """The latest first."""
    first: int
    """The index of the earliest of them."""


def tell(playthrough: Playthrough, step: Step[Any]) -> Told:
    words, book = wording(playthrough.game), content(playthrough.game)
    sentences = [words.sentence(event, viewer=playthrough.learner) for event in step.events]
    return Told(" ".join(sentences), any(book.basis(event.clause) == Basis.HOUSE for event in step.events))


def log_page(playthrough: Playthrough, before: int) -> LogPage:
    end = min(before, len(playthrough.record))
    first = max(end - MOVES_A_PAGE, 0)
    steps = tuple(playthrough.witnessed(index) for index in reversed(range(first, end)))
    view = playthrough.view
    drawn = draw_steps(Scenario(playthrough.game, view), Replay(view, steps, None), playthrough.learner)
    return LogPage([step for step in drawn if step.rulings], first)
