"""Rounds of Dunya Dawwara for the generator to watch, and carrying one on along a line that a theme needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, Order, Play, watch
from rules.engine import UNKNOWN, Accepted, Move, Scenario
from rules.engine.dunya import DUNYA, Player, Position, Zone
from rules.engine.dunya.cards import BOTTOM_UP, DECK, NUMBERS, REFLECT, STOP, VALUES, is_number
from rules.engine.dunya.pile import Requirement, known_requirement
from rules.engine.dunya.position import SEATS
from rules.engine.table_rules import NO_OPTIONS
from rules.players.dunya import shed_lowest

Sizes = tuple[int, int, int]
"""Cards in hand, face up and face down."""

PLAIN_DECK = tuple(card for card in DECK if is_number(card) or card in (STOP, REFLECT, BOTTOM_UP))
"""Without the luck cards that swell a hand or bring in a house ruling. A line adds those that it needs."""
STOCK = 12
LARGEST_HAND = 6
MOVES_WATCHED = 8
USUAL: Sizes = (5, 2, 2)


def deal(order: Order, sizes: Sizes, deck: Sequence[str] = PLAIN_DECK) -> Position:
    """Fewer cards than a real deal: a table well into its round, which fits a phone."""
    rng = order.rng
    seats = SEATS[: 3 if order.level == EASY else rng.randint(3, 4)]
    cards = iter(rng.sample(deck, len(seats) * sum(sizes) + STOCK))
    players = tuple(Player(seat, *(tuple(islice(cards, size)) for size in sizes)) for seat in seats)
    return Position(players, rng.choice(seats), stock=tuple(cards))


def turns(order: Order, sizes: Sizes = USUAL, *, after: range = range(1, 5)) -> Iterator[Play[Position]]:
    """The start of each ordinary turn, once some moves have been made."""
    first = order.rng.choice(after)
    for play in islice(watch(DUNYA, deal(order, sizes), shed_lowest, order.rng, MOVES_WATCHED), first, None):
        now = play.now
        if now.turn and not now.pending and all(len(player.hand) <= LARGEST_HAND for player in now.players):
            yield play


@dataclass(frozen=True, slots=True)
class Stage:
    """A table that the players reached, and the moves made from it."""

    start: Position
    now: Position
    moves: tuple[Move, ...] = ()

    @property
    def seat(self) -> str:
        return self.now.turn or ""

    @property
    def needed(self) -> Requirement:
        return known_requirement(self.now.pile, NO_OPTIONS)

    def holding(self, *cards: str) -> "Stage":
        """The same, had the seat on turn been dealt these cards too. It must be playing from its hand."""
        lacking = list(cards)
        for card in self.now.player(self.seat).hand:
            if card in lacking:
                lacking.remove(card)
        start, now = (position.giving(self.seat, tuple(lacking)) for position in (self.start, self.now))
        return Stage(start, now, self.moves)

    def along(self, line: Sequence[str], rng: Random) -> "Stage | None":
        """Each step is a card to play ("a|b" for either), `number` for the lowest that will do, or another verb."""
        stage = self
        for step in line:
            word = rng.choice(step.split("|"))
            if not stage.seat or (word in DUNYA.cards and not stage.now.player(stage.seat).hand):
                return None
            if word in DUNYA.cards:
                stage = stage.holding(word)
            move = stage._move(word, rng)
            outcome = move and DUNYA.apply(stage.now, move)
            if not (move and isinstance(outcome, Accepted)):
                return None
            stage = Stage(stage.start, outcome.position, (*stage.moves, move))
        return stage

    def _move(self, word: str, rng: Random) -> Move | None:
        if word in DUNYA.cards:
            return Move(self.seat, "play", (word,))
        if word == "number":
            numbers = self.needed.playable(tuple(filter(NUMBERS.__contains__, self.now.zone_cards(self.seat))))
            return Move(self.seat, "play", (min(numbers, key=VALUES.__getitem__),)) if numbers else None
        moves = [move for move in DUNYA.attempts(self.now) if move.verb == word]
        return rng.choice(moves) if moves else None

    def shown(self, kind: str, **parameters: Any) -> Question:
        """A question for the seat on turn about the table after the moves."""
        return Question(Scenario(DUNYA, DUNYA.view(self.start, self.seat), self.moves), kind, **parameters)

    def told(self, kind: str, **parameters: Any) -> Question:
        """A question about what comes of the moves, for the seat that makes the first."""
        viewer = self.start.turn or ""
        return Question(Scenario(DUNYA, self._seen_by(viewer)), kind, then=self.moves, **parameters)

    def _seen_by(self, viewer: str) -> Position:
        """The card that the last move turns over stays known: it is told, and the answer hangs on it."""
        view, last = DUNYA.view(self.start, viewer), self.moves[-1]
        if last.verb not in ("flip", "pick"):
            return view
        owner = self.start.player(last.seat if last.verb == "flip" else self.start.seat_after(last.seat))
        if owner.zone is Zone.UP:
            return view
        cards = tuple(
            card if index == int(last.args[0]) else UNKNOWN for index, card in enumerate(owner.cards_in(owner.zone))
        )
        return view.with_player(view.player(owner.seat).holding(owner.zone, cards))

    def settled(self) -> "Stage":
        """With the moves forgotten, and only the table that they left."""
        return replace(self, start=self.now, moves=())
