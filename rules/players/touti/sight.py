"""What one seat knows during the play of the cards."""

from dataclasses import dataclass

from rules.engine.game import Options
from rules.engine.touti.cards import DECK, SUITS, beats, suit_of, winning_card
from rules.engine.touti.duties import playable
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS, partner_of, seat_after, team_of
from rules.players.touti.pairs import pending

SUIT_CARDS = {suit: frozenset(card for card in DECK if suit_of(card) == suit) for suit in SUITS}
ABOVE = {card: frozenset(other for other in SUIT_CARDS[suit_of(card)] if beats(other, card, "")) for card in DECK}
"""The higher cards of the same suit."""


@dataclass(frozen=True)
class Sight:
    view: Position
    seat: str
    options: Options
    hand: tuple[str, ...]
    legal: tuple[str, ...]
    unseen: frozenset[str]

    @classmethod
    def of(cls, view: Position, seat: str, options: Options) -> "Sight":
        hand = view.hand(seat)
        legal = playable(hand, view.trick, view.trump).cards
        return cls(view, seat, options, hand, legal, frozenset(DECK).difference(hand, view.played))

    @property
    def trump(self) -> str:
        return self.view.trump

    @property
    def partner(self) -> str:
        return partner_of(self.seat)

    @property
    def is_declaring(self) -> bool:
        return self.view.contract is not None and self.view.contract.team == team_of(self.seat)

    @property
    def still_to_play(self) -> tuple[str, ...]:
        return tuple(seat_after(self.seat, places) for places in range(1, len(SEATS) - len(self.view.trick)))

    @property
    def best(self) -> str:
        """The card that is winning the open trick."""
        return winning_card(self.view.trick, self.trump)

    @property
    def winner(self) -> str:
        trick = self.view.open_trick
        return trick.winner(self.trump) if trick else ""

    def held(self, suit: str) -> tuple[str, ...]:
        return tuple(card for card in self.hand if card in SUIT_CARDS[suit])

    def out(self, suit: str) -> frozenset[str]:
        return self.unseen & SUIT_CARDS[suit]

    def is_master(self, card: str) -> bool:
        return self.unseen.isdisjoint(ABOVE[card])

    def takes_lead(self, card: str) -> bool:
        return beats(card, self.best, self.trump)

    def ghnas_in_hand(self) -> dict[str, int]:
        """The worth, by suit, of each pair held that could still be announced."""
        return pending(self.view, self.seat, self.options)
