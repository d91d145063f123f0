"""Make the contract: an open ending where one lead is better than any other. The solver plays the other three hands.

Finding one takes a dozen searches, too many for a page, so `manage.py mine_endings` finds them beforehand. A puzzle is
one of them with its suits shuffled and a contract that needs all that it holds. The solver still marks it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random

from django.utils.translation import gettext as _

from quiz.games.touti.rounds import LEARNER, from_seat, played, short_deal
from quiz.puzzles.common_kinds import judge, move_option
from quiz.puzzles.narration import told
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from quiz.puzzles.solution import Form, Remark, Solution, require
from rules.engine import UNKNOWN, Move, Scenario
from rules.engine.touti import PUBLISHED, TOUTI, Contract, Phase, Position
from rules.engine.touti.cards import DECK, STRENGTH, SUITS, card_of, points_in, rank_of, suit_of
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import suits_paired
from rules.engine.touti.score import CARD_POINTS
from rules.engine.touti.seats import SEATS, TEAMS, team_of
from rules.languages import capfirst
from rules.players.touti.solver import Solver
from rules.wording import wording

MOST_TRICKS = 5


def could_announce(position: Position, team: str) -> bool:
    return any(suits_paired(position.hand(seat)) for seat in SEATS if team_of(seat) == team)


def _solve(question: Question) -> Solution:
    position: Position = question.position
    seat, hand = question.learner, question.position.hand(question.learner)
    require(position.phase is Phase.PLAY and position.turn == seat and not question.then, "the learner must be to play")
    require(position.contract and position.contract.team == team_of(seat), "the learner's team must have the contract")
    require(
        len(hand) <= MOST_TRICKS and not any(UNKNOWN in each for each in position.hands), "give a short, open ending"
    )
    require(not could_announce(position, team_of(seat)), "a ghna would change the count")
    solver = Solver(position)
    winning, options = solver.winning_cards(), []
    for card in hand:
        move = Move(seat, "play", (card,))
        words = partial(_keeps_it if card in winning else _loses_it, question, move)
        reasons = (Remark("contract", words),) if card in solver.cards else judge(question, move)[1]
        options.append(move_option(question, move, right=card in winning, reasons=reasons))
    return Solution(Form.ONE, tuple(options), next((option.reasons for option in options if option.right), ()))


def _best_move(position: Position) -> Move:
    values = Solver(position).values()
    return Move(position.turn or "", "play", (max(values, key=values.__getitem__),))


def _figures(question: Question, move: Move) -> dict[str, object]:
    position: Position = question.position
    assert position.contract
    total = position.points_of(position.contract.team) + Solver(position).value(move.args[0])
    return {"card": wording(TOUTI).cards(move.args), "total": total, "bid": position.contract.bid}


def _keeps_it(question: Question, move: Move) -> str:
    words = _("After %(card)s your team can reach %(total)d against any defence, and the contract is %(bid)d.")
    return words % _figures(question, move)


def _loses_it(question: Question, move: Move) -> str:
    """The rest of the trick as the defence would play it, and what is then left to be had."""
    line = Scenario(TOUTI, question.position, (move,))
    while (position := line.replay().position).trick:
        line = line.then(_best_move(position))
    words = _("After %(card)s the best defence holds your team to %(total)d, short of %(bid)d.")
    return " ".join((words % _figures(question, move), *(capfirst(told(question, each)) for each in line.moves[1:])))


def _next_choice(question: Question, move: Move) -> Question | None:
    """Play on until the learner has a choice again."""
    line = Scenario(TOUTI, question.position, (move,))
    while seat := (position := line.replay().position).turn:
        if seat == question.learner and playable(position.hand(seat), position.trick, position.trump).cards[1:]:
            return replace(question, scenario=line)
        line = line.then(_best_move(position))
    return None


def _prompt(question: Question) -> str:
    position: Position = question.position
    assert position.contract
    about = {"taken": position.points_of(position.contract.team), "bid": position.contract.bid}
    words = _("Your team has %(taken)d of the %(bid)d that it needs. Play the card that makes sure of the contract.")
    return words % about


KIND = Kind(_solve, _prompt, needs=("open",), asks_skill=True, goes_on=_next_choice)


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
        *_earlier, play = played(short_deal(rng, tricks + 1), rng, 1)
        position = from_seat(play.now.turn or "", play.now, open_hands=True).position
        if could_announce(position, team_of(LEARNER)):
            continue
        solver = Solver(position)
        values = solver.values()
        best, second, *_rest = sorted(values, key=values.__getitem__, reverse=True)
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
