"""The cards. A number card's id is its number."""

from collections.abc import Iterable

from rules.engine.game import UNKNOWN

VALUES = {str(number): number for number in range(1, 17)}
NUMBERS = tuple(VALUES)

DRAWS = {"draw2": 2, "draw3": 3, "draw4": 4}
DENY, REFLECT = "deny", "reflect"
GIVE_PILE, GIFT = "give-pile", "gift"
FIVE_OR_LESS, SIX_OR_MORE = "five-or-less", "six-or-more"
INFINITY, HIT_OR_MISS, BOTTOM_UP, PLAY_TABLE, STOP = "infinity", "hit-or-miss", "bottom-up", "play-table", "stop"

ANSWERS = (DENY, REFLECT)
LIMITS = (FIVE_OR_LESS, SIX_OR_MORE)
AIMED_AT_NEXT = (*DRAWS, STOP, HIT_OR_MISS)
AIMED_AT_ANYONE = (GIVE_PILE, GIFT)
REQUESTS = AIMED_AT_NEXT + AIMED_AT_ANYONE
REFLECTABLE = (*DRAWS, *AIMED_AT_ANYONE)
LUCK = (*DRAWS, *ANSWERS, *AIMED_AT_ANYONE, *LIMITS, INFINITY, HIT_OR_MISS, BOTTOM_UP, PLAY_TABLE, STOP)
CARDS = NUMBERS + LUCK
LUCK_COUNT = 20
"""What a luck card left over counts against its holder."""

COPIES = dict.fromkeys(NUMBERS, 6) | dict.fromkeys(LUCK, 2) | {DENY: 4, REFLECT: 4, "draw2": 3, "draw4": 1}
"""The make-up of the practice deck."""
DECK = tuple(card for card, copies in COPIES.items() for _ in range(copies))


def is_number(card: str) -> bool:
    return card in VALUES


def is_luck(card: str) -> bool:
    return card not in VALUES and card != UNKNOWN


def count(cards: Iterable[str]) -> int:
    """What known cards count at the end of a round."""
    return sum(VALUES.get(card, LUCK_COUNT) for card in cards)
