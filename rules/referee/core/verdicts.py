"""One move, put to the engine at every table that the reader might be sitting at."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from rules.engine import NO_OPTIONS, Accepted, AnyGame, Fact, Move, Needs, Options, Outcome, Refused, Ruling
from rules.engine.ruling import P

T = TypeVar("T")


class Verdict(StrEnum):
    ALLOWED = "allowed"
    REFUSED = "refused"
    DEPENDS = "depends"


@dataclass(frozen=True)
class PossibleTable(Generic[P]):
    """One way in which the unsaid facts might stand."""

    position: P
    facts: Mapping[str, str] = field(default_factory=dict)
    """The value supposed for each. Tables that are judged together have the same keys."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """For a seat that stands in for someone whose place is unsaid, who that is: `{"A": "sender"}`."""
    listed: str = ""
    """A seat whose relevant cards were all given, so that its unknown ones bar no move."""

    def who(self, seat: str) -> str:
        return self.roles.get(seat, seat)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A move at one table."""

    table: PossibleTable[Any]
    position: Any
    """Before the move."""
    move: Move
    outcome: Outcome[Any]
    verdict: Verdict
    proviso: Needs | None
    """What the mover's unknown cards were trusted for."""

    @property
    def needs(self) -> Needs | None:
        """An unknown card that decides the verdict or, if the move is allowed, what follows from it."""
        return self.outcome if isinstance(self.outcome, Needs) else None

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        if isinstance(self.outcome, Refused):
            return (self.outcome.ruling,)
        return self.outcome.events if isinstance(self.outcome, Accepted) else ()


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move at every possible table."""

    attempts: tuple[Attempt, ...]

    @property
    def verdict(self) -> Verdict:
        return Verdict.DEPENDS if self.depends_on else self.attempts[0].verdict

    @property
    def depends_on(self) -> str:
        if fact := deciding_fact((each.table, _sure_verdict(each)) for each in self.attempts):
            return fact
        first = self.attempts[0]
        unknown = first.needs if first.verdict is Verdict.DEPENDS else first.proviso
        return unknown.fact.value if unknown and _sure_verdict(first) is Verdict.DEPENDS else ""

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return common_start([each.rulings for each in self.attempts])

    def split(self) -> dict[str, "Judgement"]:
        """By each value of the fact that it depends on. Empty unless the tables suppose that fact."""
        fact, groups = self.depends_on, dict[str, list[Attempt]]()
        for each in self.attempts:
            if fact in each.table.facts:
                groups.setdefault(each.table.facts[fact], []).append(each)
        return {value: Judgement(tuple(group)) for value, group in groups.items()}


def judge(game: AnyGame, tables: Iterable[PossibleTable[Any]], move: Move, rules: Options = NO_OPTIONS) -> Judgement:
    return Judgement(tuple(attempt(game, table, table.position, move, rules) for table in tables))


def attempt(game: AnyGame, table: PossibleTable[Any], position: object, move: Move, rules: Options) -> Attempt:
    """`position` is the table's own, or one that play has led to from there."""
    outcome, proviso = game.apply(position, move, rules), None
    if isinstance(outcome, Needs) and outcome.fact in (Fact.HELD, Fact.ALL_HELD):
        proviso = None if move.seat == table.listed else outcome
        outcome = game.apply(position, move, rules, on_trust=True)
    if isinstance(outcome, Needs):
        verdict = Verdict.ALLOWED if game.allows(position, move, rules) else Verdict.DEPENDS
    else:
        verdict = Verdict.REFUSED if isinstance(outcome, Refused) else Verdict.ALLOWED
    return Attempt(table, position, move, outcome, verdict, proviso)


def deciding_fact(results: Iterable[tuple[PossibleTable[Any], Hashable]]) -> str:
    """The first fact whose value alone changes the result; empty if the result is the same at every table."""
    listed = list(results)
    if len({result for _table, result in listed}) <= 1:
        return ""
    facts = [fact for fact in listed[0][0].facts if len({table.facts[fact] for table, _ in listed}) > 1]
    for fact in facts:
        seen: dict[tuple[str, ...], Hashable] = {}
        for table, result in listed:
            rest = tuple(value for other, value in table.facts.items() if other != fact)
            if seen.setdefault(rest, result) != result:
                return fact
    if not facts:
        raise ValueError("Tables that are ruled on differently must differ in their facts.")
    return facts[0]


def options_that_change(game: AnyGame, attempts: Sequence[Attempt], rules: Options) -> tuple[str, ...]:
    """Those whose switching would alter the verdict on a move, or what follows from it, at the first or last table."""

    def changes(before: Attempt, option: str) -> bool:
        switched = game.table_rules(rules).switched(option)
        return _effect(attempt(game, before.table, before.position, before.move, switched)) != _effect(before)

    ends = (*attempts[:1], *attempts[1:][-1:])
    return tuple(option for option in game.options if any(changes(each, option) for each in ends))


def common_start(rows: Sequence[tuple[T, ...]]) -> tuple[T, ...]:
    for length, column in enumerate(zip(*rows, strict=False)):
        if len(set(column)) > 1:
            return rows[0][:length]
    return min(rows, key=len)


def _sure_verdict(tried: Attempt) -> Verdict:
    return Verdict.DEPENDS if tried.proviso else tried.verdict


def _effect(tried: Attempt) -> object:
    """All but the reason, which is the first event."""
    if isinstance(tried.outcome, Accepted):
        return tried.verdict, tried.proviso, tried.outcome.position, tried.outcome.events[1:]
    return tried.verdict
