"""Choosing what to put on the pile. Merits are in the unit of one step between numbers, and were tuned in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.dunya import DUNYA, cards
from rules.engine.dunya.cards import COPIES, DECK, DRAWS, VALUES, is_number
from rules.engine.dunya.pile import HIGHEST, Requirement, known_requirement
from rules.engine.dunya.position import Player, Position, Zone
from rules.engine.move import Move
from rules.engine.ruling import Accepted
from rules.engine.table_rules import Options
from rules.players.decision import Reason
from rules.players.dunya.motives import Why

MIDDLE, HIGH_NUMBER_KEPT = 8, 0.25
"""A number above the middle is worth keeping, by the square of the steps between them."""
EACH_COPY = 0.5
BEST_CARD_LEFT = 1.0
"""For each step of the highest card left, with which the next turn must be met."""
SPARE_FROM = 13
"""Copies of a number this high go one at a time, while lower cards wait for their chance."""
BLOCK_ON_TABLE, BLOCK_LEADER = 5.0, 5.0
"""For leaving the next player nothing to play, if they are on table cards, and if they lead."""
LETTING_OUT = 60.0
"""Against a play on which the next player can be seen to put their last card."""

WORTH_KEEPING = dict.fromkeys(DRAWS, 23.0) | {
    cards.DENY: 38.0,
    cards.REFLECT: 38.0,
    cards.GIVE_PILE: 23.5,
    cards.GIFT: 18.0,
    cards.FIVE_OR_LESS: 20.0,
    cards.SIX_OR_MORE: 23.0,
    cards.INFINITY: 18.0,
    cards.HIT_OR_MISS: 27.0,
    cards.BOTTOM_UP: 16.0,
    cards.PLAY_TABLE: 34.0,
    cards.STOP: 24.0,
}
DRAW_AT_THREAT = 76.0
"""Shared among the next player's cards: the fewer they have, the more a draw hurts."""
EACH_CARD_HANDED_OVER = 0.3
TABLE_CARD_FREED = 14.0
DECLINING = -14.0
"""What an extra play must be worth to be made."""
FEW_CARDS = 6
SMALL_PILE = 2


@dataclass(frozen=True)
class Turn:
    """What the seat on turn can see that bears on its play."""

    view: Position
    me: Player
    options: Options

    @property
    def zone(self) -> tuple[str, ...]:
        return self.view.zone_cards(self.me.seat)

    @property
    def next(self) -> Player:
        return self.view.player(self.view.seat_after(self.me.seat))

    @property
    def is_stuck(self) -> bool:
        """Holding numbers, none of which fits."""
        numbers = tuple(filter(is_number, self.zone))
        return bool(numbers) and not known_requirement(self.view.pile, self.options).playable(numbers)

    def merit(self, played: tuple[str, ...]) -> float:
        card, left = played[0], list(self.zone)
        for each in played:
            left.remove(each)
        best_left = max(map(height, left), default=HIGHEST + 1)
        own = self._number_merit(played) if is_number(card) else self._luck_merit(card)
        is_leader = self.next == target(self.view, self.me.seat)
        blocking = BLOCK_ON_TABLE * (self.next.zone is not Zone.HAND) + BLOCK_LEADER * is_leader
        merit = own + BEST_CARD_LEFT * best_left + blocking * self._chance_next_is_stuck(card)
        return merit - LETTING_OUT * (
            len(played) < len(self.me.cards) and self._lets_next_out(card) and self._can_block()
        )

    @property
    def pile_is_worth_having(self) -> bool:
        """A card or two, each of which will go on nearly anything, for a player who holds a hand anyway."""
        pile = self.view.pile
        return bool(self.me.hand) and 0 < len(pile) <= SMALL_PILE and min(map(height, pile)) >= HIGHEST - 1

    def sensible(self, plays: Sequence[Move]) -> list[Move]:
        """Of each card, the one play with the right number of copies."""
        most = {move.args[0]: move for move in sorted(plays, key=lambda move: len(move.args))}
        return [Move(move.seat, move.verb, (card,)) if self._is_spare(card) else move for card, move in most.items()]

    def explain(self, played: tuple[str, ...], plays: Sequence[Move]) -> Reason:
        card, numbers = played[0], [move.args[0] for move in plays if is_number(move.args[0])]
        if len(played) == len(self.me.cards):
            return Reason(Why.GO_OUT, played)
        if not is_number(card):
            return self._explain_luck(card)
        if any(move.args[0] == card and len(move.args) > len(played) for move in plays):
            return Reason(Why.KEEP_SPARE, played)
        lowest = min(numbers, key=height)
        if card == lowest:
            return Reason(Why.SHED_LOWEST, played)
        if len(played) > self.zone.count(lowest):
            return Reason(Why.SHED_TOGETHER, played)
        return Reason(Why.BLOCK_NEXT, played, self.next.seat)

    def _explain_luck(self, card: str) -> Reason:
        if card == cards.GIVE_PILE and len(self.view.pile) > SMALL_PILE:
            return Reason(Why.HAND_OVER_PILE, (card,), number=len(self.view.pile))
        if card == cards.GIFT and len(self.me.hand) > 1:
            return Reason(Why.GIVE_A_CARD, (card,))
        if card == cards.PLAY_TABLE and self._has_face_up_number():
            return Reason(Why.FREE_TABLE_CARD, (card,))
        is_needed = self.is_stuck and self.view.pending is None
        hinders = card in cards.AIMED_AT_NEXT and (card not in DRAWS or bool(self.view.stock))
        if not is_needed and hinders and len(self.next.cards) <= FEW_CARDS:
            return Reason(Why.SLOW_LEADER, (card,), self.next.seat, number=len(self.next.cards))
        return Reason(Why.LUCK_FOR_NEED if is_needed else Why.LUCK_TO_SPARE, (card,))

    def _is_spare(self, card: str) -> bool:
        return SPARE_FROM <= height(card) > min(map(height, self.zone))

    def _number_merit(self, played: tuple[str, ...]) -> float:
        number = VALUES[played[0]]
        return EACH_COPY * (len(played) - 1) - number - HIGH_NUMBER_KEPT * max(0, number - MIDDLE) ** 2

    def _luck_merit(self, card: str) -> float:
        merit = -WORTH_KEEPING[card]
        if card in DRAWS and self.view.stock:
            return merit + DRAW_AT_THREAT / (len(self.next.cards) + 1)
        if card == cards.GIVE_PILE:
            return merit + EACH_CARD_HANDED_OVER * len(self.view.pile)
        return merit + TABLE_CARD_FREED * (card == cards.PLAY_TABLE and self._has_face_up_number())

    def _has_face_up_number(self) -> bool:
        return any(map(is_number, known_requirement(self.view.pile, self.options).playable(self.me.up)))

    def _lets_next_out(self, card: str) -> bool:
        last = self.next.cards
        if last != self.next.up or len(last) > 1 or card in (*DRAWS, cards.STOP, cards.GIVE_PILE):
            return False
        return self._needed_after(card).admits(last[0])

    def _can_block(self) -> bool:
        playable = known_requirement(self.view.pile, self.options).playable(self.zone)
        return not all(map(self._lets_next_out, playable))

    def _chance_next_is_stuck(self, card: str) -> float:
        if card in (*DRAWS, cards.STOP, cards.GIVE_PILE):
            return 0
        needed, player = self._needed_after(card), self.next
        if player.zone is Zone.UP:
            return not needed.playable(player.up)
        misses = sum(COPIES[number] for number in VALUES if not needed.admits(number)) / len(DECK)
        return misses ** (len(player.hand) or 1)

    def _needed_after(self, card: str) -> Requirement:
        outcome = DUNYA.apply(self.view, Move(self.me.seat, "play", (card,)), self.options)
        assert isinstance(outcome, Accepted)
        return known_requirement(outcome.position.pile, self.options)


def height(card: str) -> int:
    """How much a card can be played on. A luck card goes on anything."""
    return VALUES.get(card, HIGHEST + 1)


def target(view: Position, seat: str) -> Player:
    """The rival with the fewest cards, unless an answer lies ready among their face-up cards."""
    place = view.seats.index(seat)
    rivals = view.players[place + 1 :] + view.players[:place]
    ready = [rival for rival in rivals if rival.zone is Zone.UP and any(card in cards.ANSWERS for card in rival.up)]
    return min(rivals, key=lambda rival: (rival in ready, len(rival.cards)))
