"""The Spanish 40. A card is its rank and suit letter: `1o`, `12e`."""

from collections.abc import Iterable
from enum import Enum, auto

SUITS = ("o", "c", "e", "b")
ACE, THREE, KING, KNIGHT, JACK = 1, 3, 12, 11, 10
RANKS = (ACE, THREE, KING, KNIGHT, JACK, 7, 6, 5, 4, 2)
"""Strongest first."""
RANK_POINTS = {ACE: 11, THREE: 10, KING: 4, KNIGHT: 3, JACK: 2}


def card_of(rank: int, suit: str) -> str:
    return f"{rank}{suit}"


def suit_of(card: str) -> str:
    return card[-1]


def rank_of(card: str) -> int:
    return int(card[:-1])


DECK = tuple(card_of(rank, suit) for suit in SUITS for rank in RANKS)
STRENGTH = {card: len(RANKS) - RANKS.index(rank_of(card)) for card in DECK}
"""Within a suit, from 1 for the 2 to 10 for the ace."""
POINTS = {card: RANK_POINTS.get(rank_of(card), 0) for card in DECK}


def points_in(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)


def beats(card: str, best: str, trump: str) -> bool:
    """Whether `card` takes a trick from `best`, the card that was winning it."""
    if suit_of(card) == suit_of(best):
        return STRENGTH[card] > STRENGTH[best]
    return suit_of(card) == trump


class Defeat(Enum):
    """Why a card loses a trick."""

    WEAKER = auto()
    TRUMPED = auto()
    OFF_SUIT = auto()


def defeat(card: str, best: str, trump: str) -> Defeat:
    """Of `card`, in a trick that `best` takes."""
    if suit_of(card) == suit_of(best):
        return Defeat.WEAKER
    return Defeat.TRUMPED if suit_of(best) == trump else Defeat.OFF_SUIT


def winning_card(trick: tuple[str, ...], trump: str) -> str:
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trump):
            best = card
    return best
