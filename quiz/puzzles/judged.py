"""Puzzles about playing well, which a game's judge has weighed beforehand.

The judge takes too long for a page, so `manage.py mine_judgements` keeps each clear position in a file with its
evidence. No request runs the judge: a link to a position that is not in the file is refused. Links therefore last only
if the file is added to, and never rewritten.
"""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property, partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from quiz.puzzles.common_kinds import judge, move_option
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.recipes import EASY, HARD, LIKELIEST_GUESS, MEDIUM, Order, P, Play, Recipe
from quiz.puzzles.solution import Form, Option, Remark, Solution, Words, require
from rules.engine import Game, Move, Scenario
from rules.languages import LazyText
from rules.parts import PartRegistry
from rules.players.judgement import Judgement

DEALS = 200
FIRST_LOOK = 20
"""Deals that sort out most positions cheaply."""
AS_GOOD = 0.6
"""A right answer is behind the best by less than this share of what the judge thinks worth a word."""
MOSTLY_RIGHT = 2 / 3
"""The largest share of the answers that may be right."""
WINS_MORE = 4
"""In a hundred deals, than any wrong answer: the evidence must speak for itself."""
WINS_APART = 12
"""In a hundred deals, between two judgings of one move."""
WIDE = 2.5
"""Times the least margin, from which a puzzle is easy."""


@dataclass(frozen=True, slots=True)
class Evidence:
    right: bool
    won: int
    """Of a hundred deals."""
    value: int
    """The average, in the judge's unit."""
    suit: str = ""


class Trial(NamedTuple):
    option: Option
    won: int


class Gone(NamedTuple):
    seat: Words
    card: str
    led: bool


@dataclass(frozen=True, slots=True)
class History:
    """What the learner would have seen at a real table, and the drawn one no longer shows."""

    told: Sequence[Words] = ()
    tricks: Sequence[Sequence[Gone]] = ()
    """Each in the same order of seats."""
    hand: Sequence[str] = ()
    """Where no table shows it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice(Solution):
    tip: LazyText
    """The hint, in place of a rule's summary."""
    history: History | None = None
    trials: Sequence[Trial] = ()
    """The best first. There are none where the answer is certain."""
    deals: int = DEALS


@dataclass(frozen=True)
class Skill(Generic[P]):
    """One kind of choice: how its positions are found and judged, and how it is asked and explained."""

    kind: str
    game: Game[P]
    file: Path
    rule: str
    """The nearest, for the hint's link. No answer counts for or against it."""
    prompt: LazyText
    tip: LazyText
    moments: Callable[[Random], Iterator[P]]
    """Deals one round, and yields the learner's view wherever this choice comes up."""
    judge: Callable[..., Judgement]
    """Given a view, `deals` and `seed`: only the moves to be offered."""
    is_subtle: Callable[[P, Collection[Move]], bool]
    """Whether, with these right answers, the first thing that a beginner looks at is not enough."""
    explain: Callable[[P, Move, Evidence], str]
    disguise: Callable[[P, Random | None], tuple[P, Callable[[str], str]]]
    """An equivalent table (with no `Random`, the one on file), and what its moves and suits were called before."""
    history: Callable[[Question], History] | None = None

    @cached_property
    def found(self) -> Mapping[str, Mapping[str, Any]]:
        """The file's lines of this kind, by position."""
        lines = map(json.loads, self.file.read_text(encoding="utf-8").splitlines())
        return {json.dumps(line["position"]): line for line in lines if line["kind"] == self.kind}

    def read(self, line: Mapping[str, Any]) -> P:
        return Scenario.read(self.game, {"position": line["position"]}, partial=True).position

    @property
    def asked(self) -> Kind:
        return Kind(self._solve, lambda question: str(self.prompt), asks_skill=True)

    @property
    def recipes(self) -> tuple[Recipe, ...]:
        return (Recipe(self.rule, self._draw, self._pose, shuns_habits=False),)

    def _draw(self, order: Order) -> Iterator[Play[P]]:
        line = order.rng.choice([line for line in self.found.values() if line["level"] == order.level])
        yield Play([self.disguise(self.read(line), order.rng)[0]])

    def _pose(self, play: Play[P], order: Order) -> Question:
        return Question(Scenario(self.game, play.now), self.kind)

    def _solve(self, question: Question) -> Advice:
        position, seat = question.position, question.learner
        is_plain = not (question.scenario.options or question.scenario.moves or question.then or question.open)
        require(is_plain and seat == self.game.turn(position), "give the table alone, as the seat on turn sees it")
        filed, renamed = self.disguise(position, None)
        line = require(self.found.get(json.dumps(self.game.write_position(filed))), "this table has not been judged")
        trials = []
        for written, figures in line["moves"].items():
            move, evidence = self.game.read_move(renamed(written)), Evidence(*figures)
            words = partial(self.explain, position, move, replace(evidence, suit=renamed(evidence.suit)))
            option = move_option(question, move, right=evidence.right, reasons=(Remark("", words),))
            trials.append(Trial(option, evidence.won))
        # The order on file follows the hand's shape, which would be a hint.
        order = list(self.game.attempts(position))
        trials.sort(key=lambda trial: order.index(trial.option.move) if trial.option.move else 0)
        # A card that cannot be tapped would leave the learner wondering why.
        legal = self.game.legal(position)
        barred = (
            move_option(question, move, right=False, reasons=judge(question, move)[1])
            for move in self.game.attempts(position)
            if move.verb == "play" and move not in legal
        )
        options = (*(trial.option for trial in trials), *(option for option in barred if option.place))
        trials.sort(key=lambda trial: (not trial.option.right, -trial.won))
        reasons = (Remark(self.rule, partial(str, self.tip)), *trials[0].option.reasons)
        history = self.history(question) if self.history else None
        return Advice(Form.ONE, options, reasons, tip=self.tip, history=history, trials=trials)

    def mine(self, rng: Random, is_wanted: Callable[[int], bool]) -> Iterator[tuple[int, str]]:
        """The level and the line of each new, clear position in one round."""
        for moment in self.moments(rng):
            view = self.disguise(moment, None)[0]
            written = self.game.write_position(view)
            glance = self.judge(view, deals=FIRST_LOOK, seed=1)
            if json.dumps(written) in self.found or not (_is_promising(glance) and is_wanted(self.level(view, glance))):
                continue
            judgement = self.judge(view, deals=DEALS, seed=0)
            if is_clear(judgement) and self.is_confirmed(view, evidence_of(judgement), rng):
                level = self.level(view, judgement)
                moves = {str(move): astuple(evidence) for move, evidence in evidence_of(judgement).items()}
                yield level, json.dumps({"kind": self.kind, "level": level, "position": written, "moves": moves})
                return  # Later moments of the round would be much the same puzzle.

    def is_confirmed(self, view: P, evidence: Mapping[Move, Evidence], rng: Random) -> bool:
        """By other deals, in other suits or seats: of many positions tried, some look clear by luck."""
        other, renamed = self.disguise(view, rng)
        again = evidence_of(self.judge(other, deals=DEALS, seed=2))
        second = {self.game.read_move(renamed(str(move))): each for move, each in again.items()}
        return second.keys() == evidence.keys() and all(
            second[move].right == first.right and abs(second[move].won - first.won) <= WINS_APART
            for move, first in evidence.items()
        )

    def level(self, view: P, judgement: Judgement) -> int:
        right = _about_as_good(judgement)
        if not self.is_subtle(view, right):
            return EASY if _gap(judgement, right) >= WIDE * judgement.least else MEDIUM
        is_hard = len(right) / len(judgement.options) <= LIKELIEST_GUESS
        return HARD if is_hard else MEDIUM


skills = PartRegistry[Sequence[Skill[Any]]]()


def evidence_of(judgement: Judgement) -> dict[Move, Evidence]:
    accepted = judgement.accepted
    return {
        each.move: Evidence(each.move in accepted, round(100 * each.won / each.deals), round(each.value), each.suit)
        for each in judgement.options
    }


def _gap(judgement: Judgement, right: Collection[Move]) -> float:
    return judgement.best.value - max(each.value for each in judgement.options if each.move not in right)


def _about_as_good(judgement: Judgement) -> list[Move]:
    floor = judgement.best.value - AS_GOOD * judgement.least
    return [each.move for each in judgement.options if each.value > floor]


def _is_promising(judgement: Judgement) -> bool:
    """The coach's move is right, enough others are well behind, and the right ones win more often."""
    right = _about_as_good(judgement)
    if judgement.advice.move not in right or len(right) > MOSTLY_RIGHT * len(judgement.options):
        return False
    won = {move: evidence.won for move, evidence in evidence_of(judgement).items()}
    lead = min(won[move] for move in right) - max(won[move] for move in won if move not in right)
    best = judgement.best
    gains = (best.gain_over(each) for each in judgement.options if each.move not in right)
    # What the noise will have shrunk to, once all the deals are played.
    margin = min(gain._replace(noise=gain.noise * sqrt(best.deals / DEALS)).at_least for gain in gains)
    return lead >= WINS_MORE and margin >= judgement.least


def is_clear(judgement: Judgement) -> bool:
    """No answer is so near the line that other deals would put it on the other side."""
    return list(judgement.accepted) == _about_as_good(judgement) and _is_promising(judgement)
