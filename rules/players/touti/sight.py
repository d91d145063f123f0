"""What one seat knows during the play of the cards."""

from functools import cached_property

from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules
from rules.engine.touti.cards import DECK, STRENGTH, SUITS, THREE, beats, card_of, suit_of, winning_card
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import PAIRS, unannounced
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS, partner_of, seat_after, team_of
from rules.players.touti.counting import possible_holdings

SUIT_CARDS = {suit: frozenset(card for card in DECK if suit_of(card) == suit) for suit in SUITS}
ABOVE = {card: frozenset(other for other in SUIT_CARDS[suit_of(card)] if beats(other, card, "")) for card in DECK}
"""The higher cards of the same suit."""


class Sight:
    """For the seat on turn. It reads no hand but that seat's."""

    def __init__(self, view: Position, seat: str, options: Options) -> None:
        self.view = view
        self.seat = seat
        self.rules = ToutiRules.of(options)
        self.trump = view.trump
        self.partner = partner_of(seat)
        self.opponents = seat_after(seat), seat_after(self.partner)
        self.is_declaring = view.contract is not None and view.contract.team == team_of(seat)
        self.hand = view.hand(seat)
        self.legal = playable(self.hand, view.trick, view.trump, self.rules).cards
        self.unseen = frozenset(DECK).difference(self.hand, view.played)

    @property
    def ghnas_in_hand(self) -> dict[str, int]:
        return unannounced(self.view, self.seat, self.rules)

    @property
    def unpaired(self) -> tuple[str, ...]:
        """The legal cards that break no pair still to be announced, or all of them if each does."""
        paired = {card for suit in self.ghnas_in_hand for card in PAIRS[suit]}
        return tuple(card for card in self.legal if card not in paired) or self.legal

    def held(self, suit: str) -> tuple[str, ...]:
        return tuple(card for card in self.hand if card in SUIT_CARDS[suit])

    def out(self, suit: str) -> frozenset[str]:
        return self.unseen & SUIT_CARDS[suit]

    def is_trump(self, card: str) -> bool:
        return suit_of(card) == self.trump

    def is_master(self, card: str) -> bool:
        return self.unseen.isdisjoint(ABOVE[card])

    def exposed_three(self, suit: str) -> str:
        """The suit's 3, if it is held while the ace is out."""
        three = card_of(THREE, suit)
        return three if three in self.hand and not self.is_master(three) else ""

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

    def may_beat(self, card: str) -> str:
        """An opponent still to play who may be able to take the trick from `card`, or nobody."""
        led = suit_of((*self.view.trick, card)[0])
        able = (
            seat
            for seat in self.still_to_play
            if seat != self.partner
            and any(
                suit_of(held) in (led, self.trump) and beats(held, card, self.trump) for held in self.possible[seat]
            )
        )
        return next(able, "")

    def may_meet(self, card: str) -> bool:
        """Whether an opponent still to play may hold it."""
        return any(card in self.possible[seat] for seat in self.still_to_play if seat != self.partner)

    def next_above(self, card: str) -> str:
        """The lowest card still out that tops it in its suit, if any."""
        return min(ABOVE[card] & self.unseen, key=STRENGTH.__getitem__, default="")

    def takes_lead(self, card: str) -> bool:
        return beats(card, self.best, self.trump)

    @cached_property
    def possible(self) -> dict[str, frozenset[str]]:
        return possible_holdings(self.view, self.seat, self.rules)

    def may_hold(self, seat: str, suit: str) -> bool:
        return not self.possible[seat].isdisjoint(SUIT_CARDS[suit])

    def may_trump(self, seat: str, suit: str) -> bool:
        """Whether the seat is known to be out of the suit, and not known to be out of trumps."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def opponent_who_trumps(self, suit: str) -> str:
        return next((seat for seat in self.opponents if seat in self.still_to_play and self.may_trump(seat, suit)), "")
