"""What a game's package gives the generator: themes, and for each the ways to find a puzzle in play."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from quiz.puzzles.question import Question
from rules.engine import NO_OPTIONS, Accepted, Game, Move
from rules.languages import LazyText
from rules.parts import PartRegistry
from rules.players import Player

P = TypeVar("P")
EASY, MEDIUM, HARD = LEVELS = (1, 2, 3)
MOST_CHOICES = 4
LIKELIEST_GUESS = 1 / 3
"""At the hardest level, which therefore never asks for a yes or a no."""


@dataclass(frozen=True, slots=True)
class Order:
    """What is wanted of one puzzle. It is settled before the search, so that what is easy to find is no likelier."""

    rng: Random
    level: int
    yes: bool
    """The answer, where it is yes or no."""
    form: float
    """From 0 to 1, for `pick`."""

    def pick(self, *forms: str) -> str:
        return forms[int(self.form * len(forms))]

    def choices(self, answer: int, mistakes: Iterable[int]) -> tuple[int, ...]:
        """The answer among what misconceptions would give, in any order. At the hardest level it is typed instead."""
        if self.level == HARD:
            return ()
        numbers = list(dict.fromkeys(number for number in (answer, *mistakes) if number >= 0))[:MOST_CHOICES]
        return tuple(self.rng.sample(numbers, len(numbers))) if numbers[1:] else ()


@dataclass
class Play(Generic[P]):
    """A round so far."""

    positions: list[P]
    moves: list[Move] = field(default_factory=list)

    @property
    def now(self) -> P:
        return self.positions[-1]

    def since(self, moves: int) -> tuple[P, tuple[Move, ...]]:
        """The table so many moves ago, and those moves."""
        return self.positions[-1 - moves], tuple(self.moves[len(self.moves) - moves :])


def watch(game: Game[P], start: P, player: Player[P], rng: Random, most_moves: int) -> Iterator[Play[P]]:
    """The round before each move and after the last. Only the seat on turn is asked, which is twice as fast."""
    play = Play([start])
    yield play
    while (seat := game.turn(play.now)) and len(play.moves) < most_moves:
        decision = player(game.view(play.now, seat), seat, NO_OPTIONS, rng)
        assert decision
        outcome = game.apply(play.now, decision.move)
        assert isinstance(outcome, Accepted)
        play.positions.append(outcome.position)
        play.moves.append(decision.move)
        yield play


@dataclass(frozen=True, slots=True)
class Recipe:
    rule: str
    """What its puzzles turn on."""
    rounds: Callable[[Order], Iterable[Play[Any]]]
    """Deals, and yields the moments of that round."""
    pose: Callable[[Play[Any], Order], Question | None]
    """The puzzle at this moment, with every hidden card unknown; None if the moment does not suit."""
    levels: Sequence[int] = LEVELS
    shuns_habits: bool = True
    """Off where the rule itself makes a blind habit right, as "any card will do" does, or `rounds` sees to it."""


@dataclass(frozen=True, slots=True)
class Theme:
    id: str
    title: LazyText
    cards: tuple[str, ...]
    """Its emblem."""
    recipes: tuple[Recipe, ...]
    in_tests: bool = True
    """Whether the rules alone, and one answer, settle its puzzles, as a test, a streak and the daily puzzle need."""

    @property
    def top_level(self) -> int:
        """A rule of which nothing hard can be asked has no hard level."""
        return max(level for recipe in self.recipes for level in recipe.levels)

    @property
    def rules(self) -> set[str]:
        return {recipe.rule for recipe in self.recipes}

    @property
    def reviews(self) -> set[str]:
        """The rules that may come back among its puzzles. A theme about playing well is not interrupted."""
        return self.rules if self.in_tests else set()


@dataclass(frozen=True)
class PuzzlePart:
    themes: Sequence[Theme]
    for_review: Sequence[Recipe]
    """For rules that allow too few puzzles to make a theme."""
    heights: Mapping[str, int]
    """How high each card looks to someone who taps the highest without thinking."""


puzzle_part = PartRegistry[PuzzlePart]()
