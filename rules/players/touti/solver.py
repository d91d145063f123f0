"""Exact play of Touti with all four hands open."""

import math

from rules.engine.game import UNKNOWN
from rules.engine.table_rules import NO_OPTIONS, Options
from rules.engine.touti import ToutiRules
from rules.engine.touti.cards import points_in
from rules.engine.touti.duties import playable
from rules.engine.touti.position import Phase, Position
from rules.engine.touti.score import LAST_TRICK
from rules.engine.touti.seats import SEATS, team_of
from rules.players.touti.bits import BIT, distinct, mask_of
from rules.players.touti.search import OutOfWorkError, Pairs, Search

MOST_TRICKS = 8
"""Beyond this, a hard position takes longer than anyone waits."""

__all__ = ["MOST_TRICKS", "OutOfWorkError", "Solver"]


class Solver:
    """Answers for the player on turn, at the start of a trick or within one, when all four play their best.

    A value is the points that their team takes from here on, the open trick and the last trick's 10 included. With
    `ghna`, the pairs announced after this trick and later ones are added for declarer's team, and taken off for the
    defenders. Past `most_nodes` positions, all questions together, it raises `OutOfWorkError`.
    """

    def __init__(
        self, position: Position, options: Options = NO_OPTIONS, *, ghna: bool = False, most_nodes: float = math.inf
    ) -> None:
        if position.phase is not Phase.PLAY or any(UNKNOWN in hand for hand in position.hands):
            raise ValueError("The solver needs a position in play, with every card known.")
        rules = ToutiRules.of(options)
        hands, pairs = tuple(map(mask_of, position.hands)), Pairs(position, options, counted=ghna)
        self._position = position
        self._search = Search(hands, position.trump, rules, pairs, most_nodes)
        self._seat = SEATS.index(str(position.turn))
        self._live = sum(hands) | pairs.flags
        self._trick = tuple(BIT[card] for card in position.trick)
        self._total = sum(map(points_in, (*position.hands, position.trick))) + LAST_TRICK
        self._last_margin = 0
        self.cards = playable(position.hands[self._seat], position.trick, position.trump, rules).cards
        """The legal ones."""

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def values(self) -> dict[str, int]:
        """Of each legal card."""
        unlike = distinct(mask_of(self.cards), self._live | sum(self._trick))
        values, value = {}, 0
        for card in sorted(self.cards, key=BIT.__getitem__):
            if BIT[card] & unlike:
                value = self.value(card)
            values[card] = value
        return {card: values[card] for card in self.cards}

    def value(self, card: str) -> int:
        """Close in from the last answer, which is seldom far off."""
        at_least, at_most, margin = -math.inf, math.inf, self._last_margin
        while at_least < at_most:
            need = margin + 1 if margin == at_least else margin
            margin = self._margin(card, need)
            if margin >= need:
                at_least = margin
            else:
                at_most = margin
        self._last_margin = margin
        return (margin + self._total) // 2

    def reaches(self, card: str, value: int) -> bool:
        """Whether the card's value is at least this. Several times quicker than finding the value."""
        need = 2 * value - self._total
        return self._margin(card, need) >= need

    @property
    def needed(self) -> int:
        """The least value with which the team on turn makes its contract, or defeats the other's."""
        contract = self._position.contract
        if contract is None:
            raise ValueError("The position has no contract.")
        short = contract.bid - self._position.points_of(contract.team)
        return short if contract.team == team_of(SEATS[self._seat]) else self._total - short + 1

    def winning_cards(self) -> tuple[str, ...]:
        """Those after which the team on turn wins the round against any play."""
        return tuple(card for card in self.cards if self.reaches(card, self.needed))

    def _margin(self, card: str, need: int) -> int:
        return self._search.margin(self._live, self._seat, self._trick, BIT[card], self._total, need)
