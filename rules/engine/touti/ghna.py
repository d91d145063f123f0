"""Announcing the king and knight of a suit."""

from dataclasses import replace

from rules.engine.game import UNKNOWN, Options
from rules.engine.move import Move
from rules.engine.ruling import Accepted, Fact, MissingFactError, Needs, Ruling
from rules.engine.touti.auction import unfinished_objection
from rules.engine.touti.cards import KING, KNIGHT, SUITS, card_of
from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.position import Ghna, Position
from rules.engine.touti.seats import team_of

GHNA_CAP = "ghna_cap"
IN_TRUMPS, IN_PLAIN_SUIT = 40, 20
LOWEST_BID = {IN_PLAIN_SUIT: 80, IN_TRUMPS: 90}
"""The contract from which a ghna of each worth counts."""
CAPS = {80: 20, 90: 40}
PAIRS = {suit: (card_of(KING, suit), card_of(KNIGHT, suit)) for suit in SUITS}


def suits_paired(hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(suit for suit, (king, knight) in PAIRS.items() if king in hand and knight in hand)


def worth(suit: str, trump: str) -> int:
    return IN_TRUMPS if suit == trump else IN_PLAIN_SUIT


def threshold_objection(seat: str, bid: int, points: int, announced: int, options: Options) -> Ruling | None:
    """Why a ghna worth `points` would not count at this bid, when the team has `announced` so much already."""
    if bid < LOWEST_BID[IN_PLAIN_SUIT]:
        return Ruling(Refusal.GHNA_AT_70, seat, number=points, bound=bid)
    if bid < LOWEST_BID[points]:
        return Ruling(Refusal.GHNA_FORTY_AT_80, seat, number=points, bound=bid)
    if GHNA_CAP in options and bid in CAPS and announced + points > CAPS[bid]:
        return Ruling(Refusal.GHNA_OVER_CAP, seat, number=announced + points, bound=CAPS[bid])
    return None


def objection(position: Position, move: Move, options: Options) -> Ruling | None:
    if early := unfinished_objection(position, move):
        return early
    seat, suit, contract = move.seat, move.args[0], position.contract
    if contract and team_of(seat) != contract.team:
        return Ruling(Refusal.GHNA_BY_DEFENDER, seat, contract.seat)
    if barred := _pair_objection(position, seat, suit) or _timing_objection(position, seat):
        return barred
    if contract is None:
        raise MissingFactError(Needs(Fact.CONTRACT))
    announced = sum(worth(ghna.suit, position.trump) for ghna in position.ghnas)
    return threshold_objection(seat, contract.bid, worth(suit, position.trump), announced, options)


def doubt(position: Position, move: Move) -> Needs | None:
    unseen = _unseen(position, move.seat, move.args[0])
    return Needs(Fact.ALL_HELD, move.seat, unseen) if unseen else None


def announce(position: Position, move: Move) -> Accepted[Position]:
    seat, suit = move.seat, move.args[0]
    points = worth(suit, position.trump)
    after = replace(
        position,
        ghnas=(*position.ghnas, Ghna(seat, suit, len(position.tricks))),
        points=position.points_plus(team_of(seat), points),
    )
    return Accepted(after, (Ruling(Event.GHNA, seat, cards=PAIRS[suit], suit=suit, number=points),))


def _unseen(position: Position, seat: str, suit: str) -> tuple[str, ...]:
    return tuple(card for card in PAIRS[suit] if card not in position.hand(seat))


def _pair_objection(position: Position, seat: str, suit: str) -> Ruling | None:
    if any(ghna.suit == suit for ghna in position.ghnas):
        return Ruling(Refusal.GHNA_TWICE, seat, suit=suit)
    unseen = _unseen(position, seat, suit)
    if gone := tuple(card for card in unseen if card in position.played):
        return Ruling(Refusal.GHNA_CARD_PLAYED, seat, cards=gone, suit=suit)
    if len(unseen) > position.hand(seat).count(UNKNOWN) or position.placed_elsewhere(seat).intersection(unseen):
        return Ruling(Refusal.GHNA_NOT_HELD, seat, cards=unseen, suit=suit)
    return None


def _timing_objection(position: Position, seat: str) -> Ruling | None:
    if not position.tricks:
        return Ruling(Refusal.GHNA_BEFORE_A_TRICK, seat)
    winner = position.tricks[-1].winner(position.trump)
    if team_of(winner) != team_of(seat):
        return Ruling(Refusal.GHNA_TRICK_LOST, seat, winner)
    if position.trick:
        return Ruling(Refusal.GHNA_AFTER_LEAD, seat)
    if any(ghna.after == len(position.tricks) for ghna in position.ghnas):
        return Ruling(Refusal.GHNA_SAME_TRICK, seat)
    return None
