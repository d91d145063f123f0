"""A case played through at every possible table: what they agree on, and the one thing to ask next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.engine import Move, Needs, Scenario, Step
from rules.referee.core.case import AnyCase, OpenFact
from rules.referee.core.verdicts import Attempt, PossibleTable, Verdict, attempt, deciding_fact

Attempts = tuple[Attempt, ...]
"""One move, tried at each table."""


@dataclass(frozen=True, slots=True)
class Playthrough:
    table: PossibleTable[Any]
    steps: Sequence[Step[Any]]
    """The moves that were accepted."""
    starts: Sequence[Any]
    """The position before each."""
    position: Any
    last: Attempt | None
    """The last move, or the first that was not accepted."""


def play_through(case: AnyCase, table: PossibleTable[Any]) -> Playthrough:
    """The replayer is paused wherever a card was shown, and resumed wherever a move needs another seat."""
    game, moves, position = case.game, case.subject.unknowns.moves(case), table.position
    steps: list[Step[Any]] = []
    starts: list[Any] = []
    while (done := len(steps)) < len(moves):
        first = case.subject.next_moves.seated(position, moves[done])
        position = _with_shown(case, position, done, first)
        pause = min((shown.step for shown in case.shown if shown.step > done), default=len(moves))
        replay = Scenario(game, position, (first, *moves[done + 1 : pause]), case.options).replay(on_trust=True)
        if not replay.steps:
            return Playthrough(table, steps, starts, position, attempt(game, table, position, first, case.options))
        steps += replay.steps
        starts += replay.positions[:-1]
        position = replay.position
    last = attempt(game, table, starts[-1], steps[-1].move, case.options) if steps else None
    return Playthrough(table, steps, starts, _with_shown(case, position, len(steps), None), last)


@dataclass(frozen=True)
class Analysis:
    case: AnyCase

    @cached_property
    def playthroughs(self) -> Sequence[Playthrough]:
        return [play_through(self.case, table) for table in self.case.subject.unknowns.possible_tables(self.case)]

    @property
    def plainest(self) -> Playthrough:
        return self.playthroughs[-1]

    @property
    def moves_made(self) -> int:
        return min(len(each.steps) for each in self.playthroughs)

    @cached_property
    def last_move(self) -> Attempts:
        """Empty unless there is one, and every table gives it the same verdict."""
        return () if self._doubt_of_last else tuple(each.last for each in self.playthroughs if each.last)

    @property
    def is_turn_known(self) -> bool:
        return not (self._doubt_of_last or self._doubt_of_turn)

    @property
    def turn(self) -> str | None:
        return self.case.game.turn(self.plainest.position)

    @cached_property
    def next_moves(self) -> Sequence[Attempts]:
        """Those on which every table agrees."""
        rows = [tuple(tried[key] for tried in self._tried if key in tried) for key in self._tried[-1]]
        decided = ({Verdict.ALLOWED}, {Verdict.REFUSED})
        return [row for row in rows if len(row) == len(self._tried) and {each.verdict for each in row} in decided]

    @cached_property
    def unseen_cards(self) -> tuple[str, ...]:
        if not self._goes_on or self.question:
            return ()
        return min((self.case.subject.next_moves.unseen_cards(each.position) for each in self.playthroughs), key=len)

    @cached_property
    def question(self) -> OpenFact | None:
        case, unknowns = self.case, self.case.subject.unknowns
        if not case.subject.entry.is_begun(case):
            return None
        if fact := self._doubt_of_last or self._doubt_of_turn or self._required:
            return unknowns.ask(case, fact)
        if needs := self._card_needed:
            return unknowns.ask_card(case, self.plainest.position, needs)
        # What unknown cards might allow is no reason to ask.
        verdicts = (
            frozenset((key, each.verdict) for key, each in tried.items() if not each.proviso) for tried in self._tried
        )
        fact = deciding_fact(zip((each.table for each in self.playthroughs), verdicts, strict=True))
        return unknowns.ask(case, fact) if fact else None

    @cached_property
    def reopened(self) -> AnyCase | None:
        """The latest table at which a player had cards to choose from, as a description to change."""
        played, entry = self.plainest, self.case.subject.entry
        if played.last is None:
            return entry.reopened(self.case, played.position, None)
        last = (played.last.position, played.last.move)
        earlier = zip(reversed(played.starts), (step.move for step in reversed(played.steps)), strict=True)
        return entry.reopened(self.case, *next((at for at in (last, *earlier) if entry.offers_choice(at[0])), last))

    @property
    def _card_needed(self) -> Needs | None:
        """An unknown card that the last move waits for, or on which a move to come turns at every table."""
        if self.last_move and self.last_move[0].needs:
            return self.last_move[0].needs
        needs = [[each.needs for each in tried.values() if each.verdict is Verdict.DEPENDS] for tried in self._tried]
        return needs[0][0] if all(needs) else None

    @cached_property
    def _doubt_of_last(self) -> str:
        """A verdict's condition is part of it: the cards that would bar a move must be the same at every table."""
        played = self.playthroughs
        verdicts = (
            (each.table, (len(each.steps), each.last and (each.last.verdict, each.last.needs))) for each in played
        )
        provisos = ((each.table, each.last.proviso.cards) for each in played if each.last and each.last.proviso)
        return deciding_fact(verdicts) or deciding_fact(provisos)

    @cached_property
    def _doubt_of_turn(self) -> str:
        turn = self.case.game.turn
        return deciding_fact((each.table, each.table.who(turn(each.position) or "")) for each in self.playthroughs)

    @cached_property
    def _required(self) -> str:
        must_ask = self.case.subject.unknowns.must_ask
        return min(must_ask(self.case, each.position, each.steps) for each in self.playthroughs)

    @cached_property
    def _goes_on(self) -> bool:
        is_waiting = any(each.needs for each in self.last_move)
        is_describing_a_move = bool(self.case.slot and self.last_move)
        is_ready = self.case.subject.entry.is_begun(self.case) and self.is_turn_known and not self._required
        return is_ready and not (is_waiting or is_describing_a_move)

    @cached_property
    def _tried(self) -> Sequence[dict[Hashable, Attempt]]:
        game, rules, moves = self.case.game, self.case.options, self.case.subject.next_moves
        return [
            {
                (each.table.who(move.seat), move.verb, move.args): attempt(game, each.table, each.position, move, rules)
                for move in (moves.worth_trying(each.position, rules) if self._goes_on else ())
            }
            for each in self.playthroughs
        ]


def _with_shown(case: AnyCase, position: object, step: int, move: Move | None) -> object:
    for shown in case.shown:
        if shown.step == step:
            position = case.subject.unknowns.reveal(position, shown, move)
    return position
