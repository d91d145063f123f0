"""A move in words: what holds in every world, and then what holds only on a condition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules.engine import Fact
from rules.referee.case import AnyCase
from rules.referee.claims import Claim, stated
from rules.referee.hearing import Trials, deciding_fact
from rules.referee.topic import World, topic_of
from rules.referee.trials import Trial, options_that_change

Claims = tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Branch:
    condition: str
    claims: Claims


@dataclass(frozen=True, slots=True)
class Proviso:
    """The mover must hold none of the cards or, for a combination, all of them."""

    cards: tuple[str, ...]
    must_hold: bool


@dataclass(frozen=True, slots=True)
class Account:
    claims: Claims
    branches: tuple[Branch, ...] = ()
    proviso: Proviso | None = None
    options: tuple[str, ...] = ()
    """The house rules that would change it."""

    @property
    def all_claims(self) -> Claims:
        return self.claims + tuple(claim for branch in self.branches for claim in branch.claims)


def account_of(case: AnyCase, trials: Trials) -> Account:
    told = [_claims(case, trial) for trial in trials]
    agreed = _agreed(told)
    rests = [(trial.world, claims[len(agreed) :]) for trial, claims in zip(trials, told, strict=True)]
    return Account(agreed, tuple(_branches(case, rests)), _proviso(case, trials), options_that_change(case, trials))


def _claims(case: AnyCase, trial: Trial) -> Claims:
    topic = topic_of(case)
    if trial.needs:
        return tuple(stated(case.game, clause) for clause in topic.foreseen(trial.move))
    return tuple(claim for each in trial.rulings for claim in topic.claims(case, trial.world, trial.position, each))


def _agreed(told: Sequence[Claims]) -> Claims:
    for length, claims in enumerate(zip(*told, strict=False)):
        if len(set(claims)) > 1:
            return told[0][:length]
    return min(told, key=len)


def _branches(case: AnyCase, rests: Sequence[tuple[World[Any], Claims]]) -> Iterator[Branch]:
    """By the first fact that matters. What turns on a second fact as well is left for when the move is made."""
    fact = deciding_fact(rests)
    if not fact:
        return
    values_of: dict[Claims, list[str]] = {}
    for value in dict.fromkeys(world.supposed[fact] for world, _claims in rests):
        claims = _agreed([claims for world, claims in rests if world.supposed[fact] == value])
        values_of.setdefault(claims, []).append(value)
    for claims, values in values_of.items():
        if claims:
            yield Branch(topic_of(case).condition(fact, values), claims)


def _proviso(case: AnyCase, trials: Trials) -> Proviso | None:
    provisos = [trial.proviso for trial in trials if trial.proviso]
    if not provisos:
        return None
    cards = tuple(card for card in case.game.cards if any(card in proviso.cards for proviso in provisos))
    return Proviso(cards, must_hold=provisos[0].fact is Fact.ALL_HELD)
