"""Cards as bits, and the engine's rules of play as tables of masks. Nothing here knows a rule: it asks the engine."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.engine.touti import ToutiRules
from rules.engine.touti.cards import DECK, POINTS, SUITS, beats, suit_of
from rules.engine.touti.duties import playable

BIT = {card: 1 << index for index, card in enumerate(reversed(DECK))}
"""Within a suit, a stronger card has a higher bit."""
CARD = {bit: card for card, bit in BIT.items()}
WORTH = {bit: POINTS[card] for card, bit in BIT.items()}


def mask_of(cards: Iterable[str]) -> int:
    return sum(BIT[card] for card in cards)


ALL = mask_of(DECK)
BLANKS = mask_of(card for card in DECK if not POINTS[card])
SUIT = {suit: mask_of(card for card in DECK if suit_of(card) == suit) for suit in SUITS}


@lru_cache(maxsize=1 << 15)
def in_order(mask: int) -> tuple[int, ...]:
    """That of the deck: suit by suit, the strongest first."""
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return tuple(reversed(bits))


@lru_cache(maxsize=1 << 15)
def cheapest_first(mask: int) -> tuple[int, ...]:
    return tuple(sorted(in_order(mask), key=lambda bit: (WORTH[bit], bit)))


@lru_cache(maxsize=1 << 15)
def dearest_first(mask: int) -> tuple[int, ...]:
    return tuple(sorted(cheapest_first(mask), key=lambda bit: -WORTH[bit]))


@lru_cache(maxsize=1 << 12)
def worth_of(mask: int) -> int:
    return sum(WORTH[bit] for bit in cheapest_first(mask))


def distinct(mine: int, in_play: int) -> int:
    """Keep one of each run of blanks that no card in play separates: whichever is played, the game is the same."""
    blanks = mine & BLANKS
    # Adding one just above each blank carries through the departed blanks, and lands on the next card in play.
    return mine & ~(((blanks << 1) + (BLANKS & ~in_play)) & blanks)


class TrickSoFar(NamedTuple):
    """How a trick stands. All that matters to the next player is the suit led and the card that is winning."""

    best: int
    duties: tuple[int, ...]
    """A hand must play from the first of these masks that it has a card in."""
    taken_by: int
    """The cards that would win the trick from `best`."""
    after: dict[int, "TrickSoFar"]
    """How the trick stands once each of those is played."""


def legal_in(hand: int, standing: TrickSoFar) -> int:
    for duty in standing.duties:
        if hand & duty:
            return hand & duty
    return 0


@lru_cache(maxsize=64)
def leads(trump: str, rules: ToutiRules) -> dict[int, TrickSoFar]:
    """How a trick stands after each first card."""
    standing: dict[int, TrickSoFar] = {}
    for suit in SUITS:
        after: dict[int, TrickSoFar] = {}
        lowest = CARD[SUIT[suit] & -SUIT[suit]]
        for best in DECK:
            if best == lowest or beats(best, lowest, trump):
                taken_by = mask_of(card for card in DECK if beats(card, best, trump))
                after[BIT[best]] = TrickSoFar(BIT[best], _duties((lowest, best), trump, rules), taken_by, after)
        standing |= {bit: after[bit] for bit in cheapest_first(SUIT[suit])}
    return standing


def _duties(trick: tuple[str, ...], trump: str, rules: ToutiRules) -> tuple[int, ...]:
    """Ask what a hand of the whole deck may play, take those cards away, and ask again."""
    tiers, rest = [], DECK
    while rest:
        allowed = playable(rest, trick, trump, rules).cards
        tiers.append(mask_of(allowed))
        rest = tuple(card for card in rest if card not in allowed)
    return tuple(tiers)
