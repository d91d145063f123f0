"""A match between its rounds: the totals, who is at the table, who deals, and whether it is over."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from rules.engine.game import AnyGame
from rules.engine.table_rules import TableRules


@dataclass(frozen=True, slots=True)
class MatchState:
    game: AnyGame
    rules: TableRules
    seats: tuple[str, ...]
    """Those at the table now, in the order of play."""
    dealer: str
    totals: Mapping[str, int]
    """By side, with those who have left."""
    rounds_left: int | None = None
    gone: frozenset[str] = frozenset()
    """The sides that have left."""
    is_finished: bool = False
    """Whether the table has stopped, short of any target or length."""

    @classmethod
    def opening(cls, game: AnyGame, rules: TableRules, seats: tuple[str, ...], dealer: str, length: int | None) -> Self:
        return cls(game, rules, seats, dealer, dict.fromkeys(map(game.side, seats), 0), length)

    @property
    def contenders(self) -> Mapping[str, int]:
        """The totals of the sides that can win: someone who has left cannot."""
        return {side: total for side, total in self.totals.items() if side not in self.gone}

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.game.leaders(self.contenders)

    @property
    def winners(self) -> tuple[str, ...]:
        if self.is_finished:
            return self.leaders
        return self.game.match_winners(self.contenders, self.rounds_left, self.rules)

    @property
    def is_level_past_target(self) -> bool:
        target = self.game.match_target(self.rules)
        return target is not None and not self.winners and max(self.contenders.values()) >= target

    @property
    def has_room(self) -> bool:
        return len(self.seats) + 1 in self.game.player_counts

    @property
    def can_spare_one(self) -> bool:
        return len(self.seats) - 1 in self.game.player_counts

    def seat_after(self, seat: str, places: int = 1) -> str:
        return self.seats[(self.seats.index(seat) + places) % len(self.seats)]

    def after_round(self, score: Mapping[str, int]) -> Self:
        return replace(
            self,
            totals=self.game.totals((self.totals, score)),
            dealer=self.seat_after(self.dealer),
            rounds_left=None if self.rounds_left is None else self.rounds_left - 1,
        )

    def adjusted(self, points: Mapping[str, int]) -> Self:
        """An adjustment is no round: the deal stays, and so does the number of rounds left."""
        return replace(self, totals=self.game.totals((self.totals, points)))

    def joined(self, seat: str, *, after: str, start: int | None = None) -> Self:
        """A latecomer starts from the highest total so far, unless the table says otherwise."""
        place = self.seats.index(after) + 1
        total = max(self.totals.values()) if start is None else start
        seats = (*self.seats[:place], seat, *self.seats[place:])
        side = self.game.side(seat)
        return replace(self, seats=seats, totals={**self.totals, side: total}, gone=self.gone - {side})

    def left(self, seat: str) -> Self:
        dealer = self.seat_after(seat) if seat == self.dealer else self.dealer
        seats = tuple(each for each in self.seats if each != seat)
        return replace(self, seats=seats, dealer=dealer, gone=self.gone | {self.game.side(seat)})
