"""A kind of question, and what each game's package adds to the kinds that all games share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from rules.display import Fact
from rules.engine import AnyGame, Clause, Move
from rules.wording import Names

if TYPE_CHECKING:
    from quiz.puzzles.question import Question
    from quiz.puzzles.solution import Place, Solution


def table_as_it_stands(question: Question) -> Any:
    return question.position


@dataclass(frozen=True, slots=True)
class Kind:
    solve: Callable[[Question], Solution]
    prompt: Callable[[Question], str]
    needs: tuple[str, ...] = ()
    """The parameters that must be given."""
    hides: tuple[Fact, ...] = ()
    """What the table would give away."""
    table: Callable[[Question], Any] | None = table_as_it_stands
    """The position to draw; None for a question that is about no table."""
    tells: bool = True
    """Whether the moves are told in words, beside the table."""
    asks_skill: bool = False
    """Whether it asks for the best move, where a worse one breaks no rule."""
    last_words: Callable[[Move], str | None] | None = None
    """Tells the last move of `then` in other words, where naming its seat would give the answer."""
    goes_on: Callable[[Question, Move], Question | None] | None = None
    """For a puzzle of several moves: the question that follows a right one."""


class Tableside(Protocol):
    """What `quiz.puzzles.GAME.table` provides."""

    ROUTINE: Collection[Clause]
    """Events that explain nothing when there are others."""
    REVEALING: Collection[Clause]
    """Events that tell a move better than the move does, because they name a card turned over."""

    def default_viewer(self, position: Any) -> str: ...

    def place_of(self, position: Any, move: Move) -> Place | None:
        """The card to tap for a move; None if it needs a button."""

    def out_of_turn(self, position: Any) -> Sequence[Move]:
        """A move for each seat that is not on turn. The first is refused for that reason alone."""

    def tell(self, move: Move, names: Names) -> str:
        """The move as a sentence that says nothing of what comes of it."""

    def is_evident(self, move: Move) -> bool:
        """Whether the table shows that the move was made."""


@cache
def tableside(game: AnyGame) -> Tableside:
    return cast("Tableside", import_module(f"quiz.puzzles.{game.id}.table"))


@cache
def kinds_of(game: AnyGame) -> Mapping[str, Kind]:
    modules = ("quiz.puzzles.common_kinds", f"quiz.puzzles.{game.id}.kinds")
    return {name: kind for module in modules for name, kind in import_module(module).KINDS.items()}
