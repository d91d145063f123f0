"""Choosing a card by rules of thumb: the guide's tips, and the second level's leads, which also count cards."""

from rules.engine.touti.cards import POINTS, STRENGTH, THREE, card_of, suit_of
from rules.players.touti.sight import ABOVE, Sight

TRUMP_PRICE = 5
"""In points, what a trump is worth besides its own."""
GUARD_PRICE = 3
"""The same for the last card between a 3 and the ace."""
UNDERLEAD_PRICE = 6
"""The cost of leading a low card from a suit in which a winner is held."""
WINNER_PRICE = 3
"""The same for a winner, which can still take a trick."""


def by_tips(sight: Sight, among: tuple[str, ...] = ()) -> str:
    cards = among or sight.unpaired
    if not sight.view.trick:
        return _lead(sight, cards)
    if sight.takes_lead(cards[0]):
        return _take(sight, cards)
    if sight.winner == sight.partner and sight.looks_decided:
        return max(cards, key=lambda card: (-POINTS[card] if sight.is_master(card) else POINTS[card], -STRENGTH[card]))
    return min(cards, key=lambda card: (_price(sight, card) + WINNER_PRICE * sight.is_master(card), STRENGTH[card]))


def trump_to_draw(sight: Sight, cards: tuple[str, ...]) -> str | None:
    """Declarer's team leads its top trump or a small one, but keeps its last for the last trick."""
    if not sight.is_declaring or not sight.out(sight.trump) or len(sight.held(sight.trump)) < 2:
        return None
    trumps = sorted(filter(sight.is_trump, cards), key=STRENGTH.__getitem__)
    if trumps and sight.is_master(trumps[-1]):
        return trumps[-1]
    return next((card for card in trumps if not POINTS[card] and not sight.is_last_guard(card)), None)


def is_ready_to_cash(sight: Sight, card: str) -> bool:
    """A winner, unless it is an ace that can still catch the 3: its holder may have to play it to beat a lower card."""
    return sight.is_master(card) and not sight.is_trump(card) and card_of(THREE, suit_of(card)) not in sight.unseen


def price_of_leading(sight: Sight, card: str) -> float:
    underleads = not sight.is_master(card) and any(map(sight.is_master, sight.held(suit_of(card))))
    return _price(sight, card) + UNDERLEAD_PRICE * underleads


def _price(sight: Sight, card: str) -> int:
    return POINTS[card] + TRUMP_PRICE * sight.is_trump(card) + GUARD_PRICE * sight.is_last_guard(card)


def _lead(sight: Sight, cards: tuple[str, ...]) -> str:
    if trump := trump_to_draw(sight, cards):
        return trump
    if winners := [card for card in cards if is_ready_to_cash(sight, card)]:
        return max(winners, key=lambda card: (len(sight.out(suit_of(card))), POINTS[card]))
    return min(cards, key=lambda card: (price_of_leading(sight, card), STRENGTH[card]))


def _take(sight: Sight, cards: tuple[str, ...]) -> str:
    """Every one of `cards` takes the lead, since a player who can do so must."""
    suit = suit_of(cards[0])
    masters = [card for card in cards if sight.is_master(card)]
    if not sight.still_to_play or suit != suit_of(sight.view.trick[0]):
        if at_risk := [card for card in cards if _could_be_caught(sight, card)]:
            return max(at_risk, key=lambda card: (POINTS[card], -STRENGTH[card]))
    elif not masters:
        return min(cards, key=STRENGTH.__getitem__)
    elif suit == sight.trump:
        return min(masters, key=STRENGTH.__getitem__)
    if suit == sight.trump:
        return min(cards, key=STRENGTH.__getitem__)
    return max(cards, key=lambda card: (POINTS[card], -STRENGTH[card]))


def _could_be_caught(sight: Sight, card: str) -> bool:
    """A trump is safe while there are more small ones to play in its place than higher ones out."""
    higher = len(ABOVE[card] & sight.unseen)
    guards = sum(card in ABOVE[other] for other in sight.hand) if sight.is_trump(card) else 0
    return higher > 0 and higher >= guards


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
    return choice or min(cards, key=lambda card: _price_by_count(sight, card))


def _price_by_count(sight: Sight, card: str) -> float:
    suit = suit_of(card)
    price = price_of_leading(sight, card) + EACH_CARD_OUT * len(sight.out(suit))
    if sight.opponent_who_trumps(suit):
        return price
    return price - EACH_STEP_UP * STRENGTH[card] - PARTNER_RUFF * sight.may_trump(sight.partner, suit)
