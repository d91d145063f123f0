"""What the pile asks of the next number."""

from dataclasses import dataclass

from rules.engine.dunya.cards import (
    DENY,
    FIVE_OR_LESS,
    INFINITY,
    LIMITS,
    NUMBERS,
    SIX_OR_MORE,
    VALUES,
    is_luck,
    is_number,
)
from rules.engine.dunya.clauses import Event, Refusal
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.game import UNKNOWN
from rules.engine.ruling import Fact, MissingFactError, Needs
from rules.engine.table_rules import NO_OPTIONS, Options

LOWEST, HIGHEST = VALUES[NUMBERS[0]], VALUES[NUMBERS[-1]]
ANY_NUMBER = range(LOWEST, HIGHEST + 1)
RANGES = {card: range(value, HIGHEST + 1) for card, value in VALUES.items()} | {
    FIVE_OR_LESS: range(LOWEST, 6),
    SIX_OR_MORE: range(6, HIGHEST + 1),
}


@dataclass(frozen=True, slots=True)
class Requirement:
    card: str
    """The number or limit that binds; `infinity` where it resets the pile; empty where nothing binds."""
    above: tuple[str, ...]
    """The luck cards looked past, bottom first."""

    @property
    def numbers(self) -> range:
        return RANGES.get(self.card, ANY_NUMBER)

    def admits(self, card: str) -> bool:
        return is_luck(card) or VALUES.get(card) in self.numbers

    def playable(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        """Each once."""
        return tuple(card for card in dict.fromkeys(cards) if card != UNKNOWN and self.admits(card))

    def why_admitted(self) -> Event:
        if any(card in LIMITS for card in self.above):
            return Event.PLAYED_LIMIT_LIFTED
        if self.card in _MET:
            return _MET[self.card]
        if self.card:
            return Event.PLAYED_OVER_LUCK if self.above else Event.PLAYED
        return Event.PLAYED_ON_LUCK_ALONE if self.above else Event.PLAYED_ON_EMPTY

    def why_barred(self, cards: tuple[str, ...]) -> Refusal:
        """Where the refusal stands only by a house ruling, it cites that ruling."""
        if INFINITY in self.above:
            return Refusal.TOO_LOW_UNDER_INFINITY if is_number(self.card) else Refusal.LIMIT_UNDER_INFINITY
        if self.card in LIMITS:
            if self.above[:1] == (DENY,):
                return Refusal.LIMIT_NOT_LIFTED
            return Refusal.OVER_FIVE if self.card == FIVE_OR_LESS else Refusal.UNDER_SIX
        if sum(VALUES[card] for card in cards) >= VALUES[self.card]:
            return Refusal.TOO_LOW_TOGETHER
        return Refusal.TOO_LOW_UNDER_LUCK if self.above else Refusal.TOO_LOW


_MET = {FIVE_OR_LESS: Event.PLAYED_UNDER_FIVE, SIX_OR_MORE: Event.PLAYED_OVER_SIX, INFINITY: Event.PLAYED_AFTER_RESET}


def requirement(pile: tuple[str, ...], options: Options = NO_OPTIONS) -> Requirement | None:
    """Look down the pile past luck cards. None if an unknown card is met first."""
    rules = DunyaRules.of(options)
    for depth in reversed(range(len(pile))):
        card = pile[depth]
        if card == UNKNOWN:
            return None
        if card in LIMITS and rules.deny_lifts_limit and pile[depth + 1 : depth + 2] == (DENY,):
            continue
        if card in RANGES or (card == INFINITY and rules.infinity_resets):
            return Requirement(card, pile[depth + 1 :])
    return Requirement("", pile)


def known_requirement(pile: tuple[str, ...], options: Options) -> Requirement:
    found = requirement(pile, options)
    if found is None:
        raise MissingFactError(Needs(Fact.PILE_TOP))
    return found


def lowest_number_depth(pile: tuple[str, ...]) -> int | None:
    """The index of the number card nearest the bottom."""
    for depth, card in enumerate(pile):
        if card == UNKNOWN:
            raise MissingFactError(Needs(Fact.PILE_BOTTOM, index=depth))
        if is_number(card):
            return depth
    return None
