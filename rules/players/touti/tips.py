"""Choosing a card by the guide's tips."""

from rules.engine.touti.cards import POINTS, STRENGTH, suit_of
from rules.engine.touti.ghna import PAIRS
from rules.players.touti.sight import Sight


def by_tips(sight: Sight) -> str:
    pairs = {card for suit in sight.ghnas_in_hand() for card in PAIRS[suit]}
    cards = [card for card in sight.legal if card not in pairs] or list(sight.legal)
    return _follow(sight, cards) if sight.view.trick else _lead(sight, cards)


def _cheapest(sight: Sight, cards: list[str]) -> str:
    return min(cards, key=lambda card: (POINTS[card] + 5 * (suit_of(card) == sight.trump), STRENGTH[card]))


def _lead(sight: Sight, cards: list[str]) -> str:
    masters = [card for card in cards if sight.is_master(card)]
    trumps = [card for card in masters if suit_of(card) == sight.trump]
    if trumps and sight.is_declaring and sight.out(sight.trump):
        return trumps[0]
    if plain := [card for card in masters if card not in trumps]:
        return max(plain, key=lambda card: len(sight.out(suit_of(card))))
    return _cheapest(sight, cards)


def _follow(sight: Sight, cards: list[str]) -> str:
    is_last = not sight.still_to_play
    if sight.takes_lead(cards[0]):
        exposed = [card for card in cards if not sight.is_master(card)]
        if is_last or suit_of(cards[0]) != suit_of(sight.view.trick[0]):
            return max(exposed or cards, key=lambda card: (POINTS[card], -STRENGTH[card]))
        return _cheapest(sight, [card for card in cards if card not in exposed] or cards)
    if sight.winner == sight.partner and (is_last or sight.is_master(sight.best)):
        return max(cards, key=lambda card: (POINTS[card], -STRENGTH[card]))
    return _cheapest(sight, cards)
