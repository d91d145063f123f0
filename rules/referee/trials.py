"""Putting a case to the engine in one world."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial
from typing import Any

from rules.engine import Accepted, AnyGame, Fact, Move, Needs, Options, Outcome, Refused, Ruling
from rules.referee.case import AnyCase
from rules.referee.topic import World, topic_of

ABOUT_THE_MOVERS_CARDS = (Fact.HELD, Fact.ALL_HELD)


class Verdict(StrEnum):
    ALLOWED = "allowed"
    BARRED = "barred"
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class Trial:
    world: World[Any]
    position: Any
    move: Move
    outcome: Outcome[Any]
    standing: Verdict
    proviso: Needs | None
    """What the mover's unknown cards were trusted for."""

    @property
    def needs(self) -> Needs | None:
        return self.outcome if isinstance(self.outcome, Needs) else None

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        if isinstance(self.outcome, Refused):
            return (self.outcome.ruling,)
        return self.outcome.events if isinstance(self.outcome, Accepted) else ()


@dataclass(frozen=True, slots=True)
class Run:
    world: World[Any]
    made: tuple[Trial, ...]
    """The moves that were accepted."""
    position: Any
    last: Trial | None
    """The last move, or the first that was not accepted."""


def try_move(game: AnyGame, world: World[Any], position: object, move: Move, options: Options) -> Trial:
    return Trial(world, position, move, *_judged(game, position, move, options, move.seat == world.vouched))


def _judged(
    game: AnyGame, position: object, move: Move, options: Options, is_vouched: bool
) -> tuple[Outcome[Any], Verdict, Needs | None]:
    outcome, proviso = game.apply(position, move, options), None
    if isinstance(outcome, Needs) and outcome.fact in ABOUT_THE_MOVERS_CARDS:
        proviso = None if is_vouched else outcome
        outcome = game.apply(position, move, options, on_trust=True)
    if isinstance(outcome, Needs):
        standing = Verdict.ALLOWED if game.allows(position, move, options) else Verdict.UNDECIDED
    else:
        standing = Verdict.BARRED if isinstance(outcome, Refused) else Verdict.ALLOWED
    return outcome, standing, proviso


replayed = lru_cache(maxsize=4096)(_judged)
"""A tap hears the case before and after it, and both times through all the moves so far."""


def options_that_change(case: AnyCase, trials: Sequence[Trial]) -> tuple[str, ...]:
    """Those whose switching would alter the verdict on a move, or what follows from it."""
    game, rules, changing = case.game, case.scenario.rules, set()
    for trial in trials[:1] if len(trials) == 1 else (trials[0], trials[-1]):
        retry = partial(try_move, game, trial.world, trial.position, trial.move)
        effect = _effect(retry(rules))
        changing |= {option for option in game.options if _effect(retry(rules.switched(option))) != effect}
    return tuple(option for option in game.options if option in changing)


def _effect(trial: Trial) -> object:
    """All but the reason, which is the first event."""
    if isinstance(trial.outcome, Accepted):
        return trial.standing, trial.proviso, trial.outcome.position, trial.outcome.events[1:]
    return trial.standing


def run(case: AnyCase, world: World[Any]) -> Run:
    topic, game, options, position = topic_of(case), case.game, case.options, world.position
    made: list[Trial] = []
    last = None
    for stored in world.moves:
        move = topic.seated(position, stored)
        position = _with_shown(case, position, len(made), move)
        last = Trial(world, position, move, *replayed(game, position, move, options, move.seat == world.vouched))
        if not isinstance(last.outcome, Accepted):
            return Run(world, tuple(made), position, last)
        made.append(last)
        position = last.outcome.position
    return Run(world, tuple(made), _with_shown(case, position, len(made), None), last)


def _with_shown(case: AnyCase, position: object, step: int, move: Move | None) -> object:
    for shown in case.shown:
        if shown.step == step:
            position = topic_of(case).reveal(position, shown, move)
    return position
