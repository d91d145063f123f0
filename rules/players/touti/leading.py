"""The second level's leads early in a round, which heed who is out of a suit or of trumps."""

from rules.engine.touti.cards import STRENGTH, suit_of
from rules.players.touti.sight import Sight
from rules.players.touti.tips import is_ready_to_cash, price_of_leading, trump_to_draw

# In points, as the prices of the tips are.
EACH_CARD_OUT = 0.5
EACH_STEP_UP = 0.3
"""The higher the card led, the higher the one that must be played to beat it."""
PARTNER_RUFF = 4


def by_count(sight: Sight) -> str:
    """While the opponents may have trumps, a winner does better kept to catch a scoring card than led."""
    cards = sight.unpaired
    if any(sight.may_hold(opponent, sight.trump) for opponent in sight.opponents):
        choice = trump_to_draw(sight, cards)
    else:
        choice = next((card for card in cards if is_ready_to_cash(sight, card)), None)
    return choice or min(cards, key=lambda card: _price(sight, card))


def _price(sight: Sight, card: str) -> float:
    suit = suit_of(card)
    price = price_of_leading(sight, card) + EACH_CARD_OUT * len(sight.out(suit))
    if sight.opponent_who_trumps(suit):
        return price
    return price - EACH_STEP_UP * STRENGTH[card] - PARTNER_RUFF * sight.may_trump(sight.partner, suit)
