"""A case heard in every world that its open facts allow: what they agree on, and the one thing to ask next."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.engine import Move, Needs
from rules.referee.case import AnyCase
from rules.referee.topic import Question, Topic, World, topic_of
from rules.referee.trials import Run, Trial, Verdict, run, try_move
from rules.wording import wording

Trials = tuple[Trial, ...]
"""One move, tried in each world."""


def deciding_fact(results: Iterable[tuple[World[Any], Hashable]]) -> str:
    """The first fact whose value alone changes the result; empty if the result is the same in every world."""
    listed = list(results)
    if len({result for _world, result in listed}) <= 1:
        return ""
    facts = [fact for fact in listed[0][0].supposed if len({world.supposed[fact] for world, _ in listed}) > 1]
    for fact in facts:
        seen: dict[tuple[str, ...], Hashable] = {}
        for world, result in listed:
            rest = tuple(value for other, value in world.supposed.items() if other != fact)
            if seen.setdefault(rest, result) != result:
                return fact
    return facts[0]


@dataclass(frozen=True)
class Hearing:
    case: AnyCase

    @property
    def topic(self) -> Topic[Any]:
        return topic_of(self.case)

    @cached_property
    def runs(self) -> Sequence[Run]:
        return [run(self.case, world) for world in self.topic.worlds(self.case)]

    @property
    def plainest(self) -> Run:
        return self.runs[-1]

    @property
    def steps(self) -> int:
        return min(len(each.made) for each in self.runs)

    @cached_property
    def last(self) -> Trials:
        """Empty unless there is a last move and every world gives it the same verdict."""
        return () if self._doubt_of_last else tuple(each.last for each in self.runs if each.last)

    @cached_property
    def is_table_known(self) -> bool:
        """Whether every world agrees who is to act."""
        return not (self._doubt_of_last or self._doubt_of_turn)

    @property
    def turn(self) -> str | None:
        return self.case.game.turn(self.plainest.position)

    def name_of(self, seat: str) -> str:
        return wording(self.case.game).seat(seat, self.plainest.world.names)

    @cached_property
    def attempts(self) -> Sequence[Trials]:
        """The moves that could come next, on which every world agrees."""
        rows = [tuple(tried[key] for tried in self._tried if key in tried) for key in self._tried[-1]]
        return [row for row in rows if len(row) == len(self.runs) and _is_decided(row)]

    @cached_property
    def unseen_cards(self) -> tuple[str, ...]:
        if not self._goes_on or self.question:
            return ()
        return min((self.topic.unseen_cards(each.position) for each in self.runs), key=len)

    @cached_property
    def question(self) -> Question | None:
        if not self.topic.is_begun(self.case):
            return None
        if fact := self._doubt_of_last or self._doubt_of_turn or self._insisted_on:
            return self.topic.question(self.case, fact)
        if needs := self.wanted:
            return self.topic.card_question(needs)
        fact = deciding_fact(
            (each.world, _standings(tried)) for each, tried in zip(self.runs, self._tried, strict=True)
        )
        return self.topic.question(self.case, fact) if fact else None

    @cached_property
    def wanted(self) -> Needs | None:
        """An unknown card that the last move waits for, or on which a move to come turns in every world."""
        if self.last and self.last[0].needs:
            return self.last[0].needs
        undecided = [
            [trial.needs for trial in tried.values() if trial.standing is Verdict.UNDECIDED] for tried in self._tried
        ]
        return undecided[0][0] if all(undecided) else None

    @cached_property
    def _doubt_of_last(self) -> str:
        """A verdict's condition is part of it: the cards that would bar a move must be the same in every world."""
        verdicts = (
            (each.world, (len(each.made), each.last and (each.last.standing, each.last.needs))) for each in self.runs
        )
        provisos = ((each.world, each.last.proviso.cards) for each in self.runs if each.last and each.last.proviso)
        return deciding_fact(verdicts) or deciding_fact(provisos)

    @cached_property
    def _doubt_of_turn(self) -> str:
        turns = ((each.world, self.case.game.turn(each.position) or "") for each in self.runs)
        return deciding_fact((world, world.names.get(turn, turn)) for world, turn in turns)

    @cached_property
    def _insisted_on(self) -> str:
        return min(self.topic.must_ask(self.case, each.position) for each in self.runs)

    @cached_property
    def _goes_on(self) -> bool:
        is_waiting = any(trial.needs for trial in self.last)
        is_describing_a_move = bool(self.case.slot and self.last)
        is_ready = self.topic.is_begun(self.case) and self.is_table_known and not self._insisted_on
        return is_ready and not (is_waiting or is_describing_a_move)

    @cached_property
    def _tried(self) -> Sequence[dict[Hashable, Trial]]:
        game, options = self.case.game, self.case.options
        return [
            {
                _named(move, each.world): try_move(game, each.world, each.position, move, options)
                for move in (self.topic.attempts(each.position, options) if self._goes_on else ())
            }
            for each in self.runs
        ]


def _named(move: Move, world: World[Any]) -> Hashable:
    return world.names.get(move.seat, move.seat), move.verb, move.args


def _is_decided(trials: Trials) -> bool:
    return {trial.standing for trial in trials} in ({Verdict.ALLOWED}, {Verdict.BARRED})


def _standings(tried: dict[Hashable, Trial]) -> Hashable:
    """What unknown cards might allow is no reason to ask."""
    return frozenset((key, trial.standing) for key, trial in tried.items() if not trial.proviso)
