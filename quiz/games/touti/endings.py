"""Endings in which one lead is better than any other.

Finding one takes a dozen searches, too many for a page, so `manage.py mine_endings` finds them beforehand. A puzzle is
one of them with its suits shuffled and a contract that needs all that it holds. The solver still marks it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from quiz.games.touti.contract import could_announce
from quiz.games.touti.rounds import LEARNER, after_one_trick, from_seat
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from rules.engine import Scenario
from rules.engine.touti import PUBLISHED, TOUTI, Contract, Position
from rules.engine.touti.cards import DECK, STRENGTH, SUITS, card_of, points_in, rank_of, suit_of
from rules.engine.touti.score import CARD_POINTS
from rules.engine.touti.seats import TEAMS, team_of
from rules.players.touti.solver import Solver

FILE = Path(__file__).with_name("content") / "endings.txt"
TRICKS = {EASY: 3, MEDIUM: 4, HARD: 5}
CLEAR_MARGIN = 3
"""Points by which the best lead beats the next."""
MOST_NODES = 1500
"""An ending that takes the solver longer would take a person far too long."""


@dataclass(frozen=True, slots=True)
class Ending:
    """South leads."""

    trump: str
    hands: tuple[tuple[str, ...], ...]
    worth: int
    """What South's team takes from here at best."""

    def __str__(self) -> str:
        return " | ".join((self.trump, *map(" ".join, self.hands), str(self.worth)))

    @classmethod
    def read(cls, line: str) -> "Ending":
        trump, *hands, worth = line.split(" | ")
        return cls(trump, tuple(tuple(hand.split()) for hand in hands), int(worth))

    @property
    def points_gone(self) -> int:
        return CARD_POINTS - sum(map(points_in, self.hands))

    @property
    def bids(self) -> list[int]:
        """Those for which the team would have taken a likely share of the points gone."""
        return [bid for bid in PUBLISHED.bids if self.points_gone // 3 <= bid - self.worth <= self.points_gone]


def find(rng: Random, tricks: int) -> Ending:
    """The strongest card is the best lead as often as any other."""
    place = rng.randrange(tricks)
    while True:
        reached = after_one_trick(rng, tricks + 1).now
        position = from_seat(reached.turn or "", reached, open_hands=True).position
        if could_announce(position, team_of(LEARNER)):
            continue
        solver = Solver(position)
        values = solver.values()
        best, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
        is_strongest = STRENGTH[best] == max(STRENGTH[card] for card in values)
        ending = Ending(position.trump, position.hands, values[best])
        is_clear = values[best] - values[second] >= CLEAR_MARGIN and solver.nodes <= MOST_NODES
        if is_clear and is_strongest == (place == 0) and ending.bids:
            return ending


@cache
def mined(tricks: int) -> tuple[Ending, ...]:
    endings = map(Ending.read, FILE.read_text(encoding="utf-8").splitlines())
    return tuple(ending for ending in endings if len(ending.hands[0]) == tricks)


def _endings(order: Order) -> Iterator[Play[Position]]:
    ending = order.rng.choice(mined(TRICKS[order.level]))
    suits, bid = dict(zip(SUITS, order.rng.sample(SUITS, len(SUITS)), strict=True)), order.rng.choice(ending.bids)
    hands = (
        sorted((card_of(rank_of(card), suits[suit_of(card)]) for card in hand), key=DECK.index) for hand in ending.hands
    )
    ours = bid - ending.worth
    points = tuple(ours if team == team_of(LEARNER) else ending.points_gone - ours for team in TEAMS)
    contract = Contract(LEARNER, bid)
    yield Play(
        [Position(tuple(map(tuple, hands)), LEARNER, contract=contract, trump=suits[ending.trump], points=points)]
    )


def _pose(play: Play[Position], order: Order) -> Question:
    return Question(Scenario(TOUTI, play.now), "make-contract", open=True)


MAKING = (Recipe("contract", _endings, _pose, shuns_habits=False),)
