"""Choosing a card by the guide's tips. It works on bits, because the judge plays a thousand rounds by it for a hint."""

from rules.engine.touti import cards as deck
from rules.players.touti.bits import BIT, CARD, SUIT, WORTH, TrickSoFar, in_order

TRUMP_PRICE = 5
"""In points, what a trump is worth besides its own."""
GUARD_PRICE = 3
"""The same for the last card between a 3 and the ace."""
UNDERLEAD_PRICE = 6
"""The cost of leading a low card from a suit in which a winner is held."""
WINNER_PRICE = 3
"""The same for a winner, which can still take a trick."""

STRENGTH = {bit: deck.STRENGTH[card] for bit, card in CARD.items()}
SUIT_OF = {bit: SUIT[deck.suit_of(card)] for bit, card in CARD.items()}
ABOVE = {bit: SUIT_OF[bit] & -(bit << 1) for bit in CARD}
THREE_OF = {bit: BIT[deck.card_of(deck.THREE, deck.suit_of(card))] for bit, card in CARD.items()}
DEAREST = {bit: (WORTH[bit], -STRENGTH[bit]) for bit in CARD}


class Tips:
    """For one hand and the cards that it has not seen. `cards` are those to choose from, and the answer is one bit."""

    __slots__ = ("hand", "trumps", "unseen")

    def __init__(self, hand: int, unseen: int, trumps: int) -> None:
        self.hand, self.unseen, self.trumps = hand, unseen, trumps

    def lead(self, cards: int, *, is_declaring: bool) -> int:
        if is_declaring and (trump := self.trump_to_draw(cards)):
            return trump
        if winners := self.ready_to_cash(cards):
            return max(winners, key=lambda card: ((self.unseen & SUIT_OF[card]).bit_count(), WORTH[card]))
        return min(in_order(cards), key=lambda card: (self.price_of_leading(card), STRENGTH[card]))

    def follow(self, cards: int, led: int, standing: TrickSoFar, *, is_last: bool, is_partners: bool) -> int:
        if cards & standing.taken_by:
            return self._take(in_order(cards), can_be_topped=not is_last and bool(cards & SUIT_OF[led]))
        unseen = self.unseen
        looks_decided = is_last or not unseen & ABOVE[standing.best] or not standing.best & SUIT_OF[led]
        if is_partners and looks_decided:
            return max(
                in_order(cards), key=lambda card: (WORTH[card] * (1 if unseen & ABOVE[card] else -1), -STRENGTH[card])
            )
        return min(
            in_order(cards),
            key=lambda card: (self._price(card) + (0 if unseen & ABOVE[card] else WINNER_PRICE), STRENGTH[card]),
        )

    def trump_to_draw(self, cards: int) -> int:
        """Declarer's team leads its top trump or a small one, but keeps its last for the last trick. 0 for none."""
        trumps = in_order(cards & self.trumps)
        if not trumps or not self.unseen & self.trumps or (self.hand & self.trumps).bit_count() < 2:
            return 0
        if not self.unseen & ABOVE[trumps[0]]:
            return trumps[0]
        return next((card for card in reversed(trumps) if not WORTH[card] and not self._is_last_guard(card)), 0)

    def ready_to_cash(self, cards: int) -> list[int]:
        """Winners, but no ace that can still catch the 3: its holder may have to play it to beat a lower card."""
        return [card for card in in_order(cards & ~self.trumps) if not self.unseen & (ABOVE[card] | THREE_OF[card])]

    def price_of_leading(self, card: int) -> int:
        out = self.unseen & SUIT_OF[card]
        # Within a suit, the mask with the highest card is the greater number.
        underleads = card < out < self.hand & SUIT_OF[card]
        return self._price(card) + UNDERLEAD_PRICE * underleads

    def _price(self, card: int) -> int:
        return WORTH[card] + (TRUMP_PRICE if card & self.trumps else 0) + GUARD_PRICE * self._is_last_guard(card)

    def _is_last_guard(self, card: int) -> bool:
        three = THREE_OF[card]
        return self.hand & SUIT_OF[card] == card + three and bool(self.unseen & ABOVE[three])

    def _take(self, cards: tuple[int, ...], *, can_be_topped: bool) -> int:
        """Every one of `cards` takes the lead, since a player who can do so must."""
        is_trump = cards[0] & self.trumps
        if not can_be_topped:
            if at_risk := [card for card in cards if self._could_be_caught(card)]:
                return max(at_risk, key=DEAREST.__getitem__)
        elif not (masters := [card for card in cards if not self.unseen & ABOVE[card]]):
            return cards[-1]
        elif is_trump:
            return masters[-1]
        return cards[-1] if is_trump else max(cards, key=DEAREST.__getitem__)

    def _could_be_caught(self, card: int) -> bool:
        """A trump is safe while there are more small ones to play in its place than higher ones out."""
        higher = (ABOVE[card] & self.unseen).bit_count()
        guards = (self.hand & self.trumps & card - 1).bit_count() if card & self.trumps else 0
        return higher > 0 and higher >= guards
