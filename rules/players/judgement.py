"""What a game's judge answers: each move that a seat could make, tried on the same deals that fit what it has seen."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf, sqrt
from typing import NamedTuple, Self

from rules.engine.move import Move
from rules.players.decision import Decision

STANDARD_ERRORS = 2.5
"""How far beyond the noise a difference must be. More than the usual 2, since the best of several is picked out."""


class Estimate(NamedTuple):
    mean: float
    noise: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        mean, count = sum(values) / len(values), len(values)
        return cls(mean, sqrt(sum((each - mean) ** 2 for each in values) / (count - 1) / count) if count > 1 else inf)

    @property
    def at_least(self) -> float:
        return self.mean - STANDARD_ERRORS * self.noise


@dataclass(frozen=True)
class Option:
    """One move and its evidence: "won in `won` of `deals` deals like this"."""

    move: Move
    values: tuple[int, ...]
    """What it came to in each deal, in the unit that the game's judge states. More is better."""
    won: int
    """In how many of them the seat's side won the round. For a bid or trumps, that is the contract made."""
    suit: str = ""
    """For a bid, the trumps in mind."""

    @classmethod
    def of(cls, move: Move, endings: Iterable[tuple[int, bool]], suit: str = "") -> Self:
        values, wins = zip(*endings, strict=True)
        return cls(move, values, sum(wins), suit)

    @property
    def deals(self) -> int:
        return len(self.values)

    @property
    def value(self) -> float:
        return sum(self.values) / self.deals

    @property
    def noise(self) -> float:
        """Of `value`. To compare two options use `gain_over`, in which the luck of each deal cancels out."""
        return Estimate.of(self.values).noise

    def gain_over(self, other: Self) -> Estimate:
        return Estimate.of([mine - theirs for mine, theirs in zip(self.values, other.values, strict=True)])


@dataclass(frozen=True)
class Judgement:
    options: tuple[Option, ...]
    advice: Decision
    """The coach's move, with a reason that is true of the table."""
    least: float
    """The smallest difference of value that is worth a word."""

    def __getitem__(self, move: Move) -> Option:
        return {option.move: option for option in self.options}[move]

    def among(self, moves: Collection[Move]) -> Self:
        """For a question that offers only these."""
        return replace(self, options=tuple(option for option in self.options if option.move in moves))

    @property
    def best(self) -> Option:
        return max(self.options, key=lambda option: option.value)

    def is_clearly_better(self, option: Option, other: Option) -> bool:
        gain = option.gain_over(other)
        return gain.mean >= self.least and gain.at_least > 0

    @property
    def accepted(self) -> tuple[Move, ...]:
        """The best, every move within its noise, and always the coach's own."""
        best = self.best
        return tuple(
            option.move
            for option in self.options
            if option.move == self.advice.move or not self.is_clearly_better(best, option)
        )

    @property
    def margin(self) -> float:
        """What the best surely gains, noise taken off, over the nearest move not accepted. 0 if all are accepted."""
        best, accepted = self.best, self.accepted
        return min((best.gain_over(each).at_least for each in self.options if each.move not in accepted), default=0)
