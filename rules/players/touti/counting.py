"""Counting cards: who can still hold what, and deals that fit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from rules.engine.touti import PUBLISHED, ToutiRules
from rules.engine.touti.cards import ACE, DECK, rank_of, suit_of, winning_card
from rules.engine.touti.duties import ruled_out_by
from rules.engine.touti.ghna import PAIRS
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS

DECLARER_ODDS = 2.5
"""How much likelier than another player declarer is to hold a given trump."""
SIGNAL_ODDS = 12
"""The same for a signaller and the only ace that they can have meant. Not certain, since a signal can be false."""


def possible_holdings(view: Position, seat: str, rules: ToutiRules = PUBLISHED) -> dict[str, frozenset[str]]:
    """For each other seat, the unseen cards that no void, failure to beat or ghna has shown to be elsewhere."""
    unseen = frozenset(DECK).difference(view.hand(seat), view.played)
    possible = {other: unseen for other in SEATS if other != seat}
    for trick in (*view.tricks, *filter(None, [view.open_trick])):
        for place, (other, card) in enumerate(trick.plays):
            if place and other != seat:
                best = winning_card(trick.cards[:place], view.trump)
                possible[other] -= _ruled_out(card, trick.cards[0], best, view.trump, rules)
    for ghna in view.ghnas:
        for other in possible.keys() - {ghna.seat}:
            possible[other] -= frozenset(PAIRS[ghna.suit])
    return possible


@lru_cache(maxsize=1 << 12)
def _ruled_out(card: str, led: str, best: str, trump: str, rules: ToutiRules) -> frozenset[str]:
    return frozenset(ruled_out_by(card, (led, best), trump, DECK, rules))


def odds(view: Position, seat: str, rules: ToutiRules) -> dict[str, dict[str, float]]:
    """For each other seat and each card that it may hold, how likely the auction makes that, against 1."""
    plays = [play for trick in filter(None, (*view.tricks, view.open_trick)) for play in trick.plays]
    weights = {}
    for other, cards in possible_holdings(view, seat, rules).items():
        weights[other] = dict.fromkeys(cards, 1.0)
        if view.contract and other == view.contract.seat:
            weights[other] |= {card: DECLARER_ODDS for card in cards if suit_of(card) == view.trump}
        if other in view.signalled and not any(by == other and rank_of(card) == ACE for by, card in plays):
            aces = [card for card in cards if rank_of(card) == ACE]
            weights[other] |= {ace: SIGNAL_ODDS ** (1 / len(aces)) for ace in aces}
    return weights


def fitting_deals(view: Position, seat: str, rng: Random, rules: ToutiRules = PUBLISHED) -> Iterator[Position]:
    """Endless whole positions that look like `view` from `seat`, each drawn as often as `odds` makes it likely."""
    seen = {*view.hand(seat), *view.played}
    cards = [card for card in DECK if card not in seen]
    weights = odds(view, seat, rules)
    sizes = [len(view.hand(other)) for other in weights]
    # An ending given without its earlier tricks has unseen cards that nobody holds: a fourth, idle hand takes them.
    holders = [*weights.values(), dict.fromkeys(cards, 1.0)]

    @cache
    def chances(room: tuple[int, ...]) -> list[float]:
        """For each holder, the weight of all the ways to finish the deal that give it the next card."""
        card = cards[sum(room) - 1]
        return [
            holder[card] * ways(_one_less(room, place)) if room[place] and card in holder else 0
            for place, holder in enumerate(holders)
        ]

    def ways(room: tuple[int, ...]) -> float:
        return sum(chances(room)) if any(room) else 1

    while True:
        dealt: list[list[str]] = [[] for _ in holders]
        room = (*sizes, len(cards) - sum(sizes))
        for card in reversed(cards):
            (place,) = rng.choices(range(len(holders)), chances(room))
            dealt[place].append(card)
            room = _one_less(room, place)
        hands = dict(zip(weights, map(tuple, dealt), strict=False)) | {seat: view.hand(seat)}
        yield replace(view, hands=tuple(hands[each] for each in SEATS))


def _one_less(room: tuple[int, ...], place: int) -> tuple[int, ...]:
    return (*room[:place], room[place] - 1, *room[place + 1 :])
