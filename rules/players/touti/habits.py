"""The card that comes to mind: by the guide's tips, and for the second level's leads, by counting cards too."""

from rules.engine.touti.cards import STRENGTH, suit_of
from rules.players.touti.bits import BIT, CARD, SUIT, leads, mask_of
from rules.players.touti.sight import Sight
from rules.players.touti.tips import Tips

# In points, as the prices of the tips are.
EACH_CARD_OUT = 0.5
EACH_STEP_UP = 0.3
"""The higher the card led, the higher the one that must be played to beat it."""
PARTNER_RUFF = 4


def by_tips(sight: Sight, among: tuple[str, ...] = ()) -> str:
    tips, cards = _tips(sight), mask_of(among or sight.unpaired)
    if not sight.view.trick:
        return CARD[tips.lead(cards, is_declaring=sight.is_declaring)]
    led = BIT[sight.view.trick[0]]
    standing = leads(sight.trump, sight.rules)[led].after[BIT[sight.best]]
    is_partners = sight.winner == sight.partner
    return CARD[tips.follow(cards, led, standing, is_last=not sight.still_to_play, is_partners=is_partners)]


def by_count(sight: Sight) -> str:
    """While the opponents may have trumps, a winner does better kept to catch a scoring card than led."""
    tips, cards = _tips(sight), mask_of(sight.unpaired)
    if any(sight.may_hold(opponent, sight.trump) for opponent in sight.opponents):
        choice = tips.trump_to_draw(cards) if sight.is_declaring else 0
    else:
        choice = max(tips.ready_to_cash(cards), default=0)
    return CARD[choice] if choice else min(sight.unpaired, key=lambda card: _price_by_count(sight, tips, card))


def _tips(sight: Sight) -> Tips:
    return Tips(mask_of(sight.hand), mask_of(sight.unseen), SUIT[sight.trump])


def _price_by_count(sight: Sight, tips: Tips, card: str) -> float:
    suit = suit_of(card)
    price = tips.price_of_leading(BIT[card]) + EACH_CARD_OUT * len(sight.out(suit))
    if sight.opponent_who_trumps(suit):
        return price
    return price - EACH_STEP_UP * STRENGTH[card] - PARTNER_RUFF * sight.may_trump(sight.partner, suit)
