"""Which cards a hand may play to a trick: follow, beat, trump, overtrump."""

from enum import Enum, auto
from typing import NamedTuple

from rules.engine.game import UNKNOWN
from rules.engine.touti.cards import beats, suit_of, winning_card
from rules.engine.touti.table_rules import PUBLISHED, ToutiRules


class Duty(Enum):
    LEAD = auto()
    BEAT = auto()
    FOLLOW = auto()
    FOLLOW_TRUMPED = auto()
    TRUMP = auto()
    OVERTRUMP = auto()
    UNDERTRUMP = auto()
    FREE = auto()
    """Any card, at a table that does not ask for a trump that would lose."""
    DISCARD = auto()


class Playable(NamedTuple):
    duty: Duty
    cards: tuple[str, ...]


def playable(hand: tuple[str, ...], trick: tuple[str, ...], trump: str, rules: ToutiRules = PUBLISHED) -> Playable:
    """The duty that binds the known cards of `hand`, and those of them that meet it."""
    known = tuple(card for card in hand if card != UNKNOWN)
    if not trick:
        return Playable(Duty.LEAD, known)
    led, best = suit_of(trick[0]), winning_card(trick, trump)
    trumped = suit_of(best) != led
    if following := tuple(card for card in known if suit_of(card) == led):
        if trumped:
            return Playable(Duty.FOLLOW_TRUMPED, following)
        higher = tuple(card for card in following if beats(card, best, trump))
        return Playable(Duty.BEAT, higher) if higher else Playable(Duty.FOLLOW, following)
    if trumped and rules.free_undertrump and not any(beats(card, best, trump) for card in known):
        return Playable(Duty.FREE, known)
    if trumps := tuple(card for card in known if suit_of(card) == trump):
        if not trumped:
            return Playable(Duty.TRUMP, trumps)
        higher = tuple(card for card in trumps if beats(card, best, trump))
        return Playable(Duty.OVERTRUMP, higher) if higher else Playable(Duty.UNDERTRUMP, trumps)
    return Playable(Duty.DISCARD, known)


def ruled_out_by(
    card: str, trick: tuple[str, ...], trump: str, candidates: tuple[str, ...], rules: ToutiRules = PUBLISHED
) -> tuple[str, ...]:
    """The candidates that a player cannot have held if they lawfully played `card` to `trick`."""
    return tuple(other for other in candidates if card not in playable((card, other), trick, trump, rules).cards)
