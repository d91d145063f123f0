from dataclasses import dataclass, replace
from enum import Enum
from operator import attrgetter, indexOf
from typing import TypeAlias

SEATS = tuple("ABCDEFGH")
_SEAT = attrgetter("seat")


class Zone(Enum):
    """In the order in which they are played."""

    HAND = "hand"
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class Player:
    seat: str
    hand: tuple[str, ...] = ()
    up: tuple[str, ...] = ()
    down: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.hand + self.up + self.down

    @property
    def zone(self) -> Zone:
        return Zone.HAND if self.hand else self.table_zone

    @property
    def table_zone(self) -> Zone:
        return Zone.UP if self.up else Zone.DOWN

    def cards_in(self, zone: Zone) -> tuple[str, ...]:
        if zone is Zone.HAND:
            return self.hand
        return self.up if zone is Zone.UP else self.down

    def holding(self, zone: Zone, cards: tuple[str, ...]) -> "Player":
        if zone is Zone.HAND:
            return Player(self.seat, cards, self.up, self.down)
        if zone is Zone.UP:
            return Player(self.seat, self.hand, cards, self.down)
        return Player(self.seat, self.hand, self.up, cards)

    def receiving(self, cards: tuple[str, ...]) -> "Player":
        return Player(self.seat, self.hand + cards, self.up, self.down)


@dataclass(frozen=True, slots=True)
class ExtraPlay:
    """After an answer: one more play, or a pass."""


@dataclass(frozen=True, slots=True)
class TablePlay:
    """After `play-table`: one table card, or a pass."""


@dataclass(frozen=True, slots=True)
class Aim:
    """After `give-pile` or `gift`: its player names a target."""

    card: str


@dataclass(frozen=True, slots=True)
class Request:
    """It faces the seat on turn: `target`, or `by` once it has been reflected."""

    card: str
    by: str
    target: str
    gift: str = ""
    """The card on its way."""

    def opposite(self, seat: str) -> str:
        return self.by if seat == self.target else self.target


@dataclass(frozen=True, slots=True)
class Pick:
    """After `hit-or-miss` is accepted: its player picks one of the next player's cards."""


Pending: TypeAlias = ExtraPlay | TablePlay | Aim | Request | Pick


@dataclass(frozen=True, slots=True)
class Position:
    players: tuple[Player, ...]
    """In the order of play."""
    turn: str | None
    pile: tuple[str, ...] = ()
    """Bottom first."""
    stock: tuple[str, ...] = ()
    """Top first."""
    pending: Pending | None = None
    """What the seat on turn is in the middle of; None on an ordinary turn."""

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(map(_SEAT, self.players))

    @property
    def request(self) -> Request | None:
        return self.pending if isinstance(self.pending, Request) else None

    def player(self, seat: str) -> Player:
        return self.players[indexOf(map(_SEAT, self.players), seat)]

    def seat_after(self, seat: str) -> str:
        seats = self.seats
        return seats[(seats.index(seat) + 1) % len(seats)]

    def with_player(self, player: Player) -> "Position":
        players = tuple([player if each.seat == player.seat else each for each in self.players])
        return Position(players, self.turn, self.pile, self.stock, self.pending)

    def with_pile(self, pile: tuple[str, ...]) -> "Position":
        return Position(self.players, self.turn, pile, self.stock, self.pending)

    def awaiting(self, seat: str | None, pending: Pending | None = None) -> "Position":
        return Position(self.players, seat, self.pile, self.stock, pending)

    def turn_after(self, seat: str) -> "Position":
        return self.awaiting(self.seat_after(seat))

    def giving(self, seat: str, cards: tuple[str, ...]) -> "Position":
        return self.with_player(self.player(seat).receiving(cards))

    def pile_taken_by(self, seat: str) -> "Position":
        return replace(self.giving(seat, self.pile), pile=())

    def gift_in_transit(self, seat: str) -> bool:
        pending = self.pending
        return isinstance(pending, Request) and bool(pending.gift) and pending.by == seat

    def zone_of(self, seat: str) -> Zone:
        """Where the seat's next card must come from."""
        if isinstance(self.pending, TablePlay) and seat == self.turn:
            return self.player(seat).table_zone
        return Zone.HAND if self.gift_in_transit(seat) else self.player(seat).zone

    def zone_cards(self, seat: str) -> tuple[str, ...]:
        return self.player(seat).cards_in(self.zone_of(seat))
