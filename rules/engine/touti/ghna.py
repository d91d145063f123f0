"""Announcing the king and knight of a suit."""

from collections.abc import Iterable
from dataclasses import replace

from rules.engine.game import UNKNOWN
from rules.engine.move import Move
from rules.engine.ruling import Accepted, Fact, MissingFactError, Needs, Ruling
from rules.engine.touti.auction import unfinished_objection
from rules.engine.touti.cards import KING, KNIGHT, SUITS, card_of
from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.position import Contract, Ghna, Position
from rules.engine.touti.seats import team_of
from rules.engine.touti.table_rules import ToutiRules

IN_TRUMPS, IN_PLAIN_SUIT = 40, 20
LOWEST_BID = {IN_PLAIN_SUIT: 80, IN_TRUMPS: 90}
"""The contract from which a ghna of each worth counts."""
CAPS = {90: 20, 100: 40}
"""Under `ghna_cap`, the most that a team may announce at a contract below each."""
PAIRS = {suit: (card_of(KING, suit), card_of(KNIGHT, suit)) for suit in SUITS}


def suits_paired(hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(suit for suit, (king, knight) in PAIRS.items() if king in hand and knight in hand)


def worth(suit: str, trump: str) -> int:
    return IN_TRUMPS if suit == trump else IN_PLAIN_SUIT


def counts_from(points: int, rules: ToutiRules) -> int:
    """The lowest contract at which a team's first ghna, worth `points`, counts."""
    return next(bid for bid in rules.bids if not threshold_objection("", bid, points, 0, rules))


def threshold_objection(seat: str, bid: int, points: int, announced: int, rules: ToutiRules) -> Ruling | None:
    """Why a ghna worth `points` would not count at this bid, when the team has `announced` so much already."""
    if bid < LOWEST_BID[IN_PLAIN_SUIT] and not rules.ghna_any_bid:
        return Ruling(Refusal.GHNA_AT_70, seat, number=points, bound=bid)
    if bid < LOWEST_BID[points] and not rules.ghna_any_bid:
        enough = range(LOWEST_BID[points], rules.highest_bid + 1)
        return Ruling(Refusal.GHNA_FORTY_AT_80, seat, number=points, bound=bid, scale=enough)
    cap = next((most for below, most in CAPS.items() if bid < below), None)
    if rules.ghna_cap and cap and announced + points > cap:
        return Ruling(Refusal.GHNA_OVER_CAP, seat, number=announced + points, bound=cap)
    return None


def counted(seat: str, bid: int, worths: Iterable[int], rules: ToutiRules) -> list[Ruling | None]:
    """For ghnas announced in this order, why each does not count; None for one that does."""
    refusals, total = [], 0
    for points in worths:
        refusals.append(threshold_objection(seat, bid, points, total, rules))
        total += 0 if refusals[-1] else points
    return refusals


def telling_bids(rules: ToutiRules) -> list[int]:
    """The contracts that differ in which ghnas count. The last stands for every higher one too."""
    return [bid for bid in rules.bids if bid <= max(CAPS)]


def announced(position: Position) -> int:
    return sum(worth(ghna.suit, position.trump) for ghna in position.ghnas)


def unannounced(position: Position, seat: str, rules: ToutiRules) -> dict[str, int]:
    """The worth, by suit, of each pair that the seat is known to hold and that waits only for its moment."""
    return {
        suit: worth(suit, position.trump)
        for suit in suits_paired(position.hand(seat) if position.contract else ())
        if not (
            team_objection(position.contract, seat)
            or _pair_objection(position, seat, suit)
            or _contract_objection(position, seat, suit, rules)
        )
    }


def team_objection(contract: Contract | None, seat: str) -> Ruling | None:
    if contract and team_of(seat) != contract.team:
        return Ruling(Refusal.GHNA_BY_DEFENDER, seat, contract.seat)
    return None


def objection(position: Position, move: Move, rules: ToutiRules) -> Ruling | None:
    seat, suit = move.seat, move.args[0]
    return (
        unfinished_objection(position, move)
        or team_objection(position.contract, seat)
        or _pair_objection(position, seat, suit)
        or _timing_objection(position, seat)
        or _contract_objection(position, seat, suit, rules)
    )


def doubt(position: Position, move: Move, rules: ToutiRules) -> Needs | None:
    unseen = _unseen(position, move.seat, move.args[0])
    return Needs(Fact.ALL_HELD, move.seat, unseen) if unseen else None


def announce(position: Position, move: Move, rules: ToutiRules) -> Accepted[Position]:
    seat, suit = move.seat, move.args[0]
    points = worth(suit, position.trump)
    after = replace(
        position,
        ghnas=(*position.ghnas, Ghna(seat, suit, len(position.tricks))),
        points=position.points_plus(team_of(seat), points),
    )
    event = Ruling(Event.GHNA, seat, cards=PAIRS[suit], suit=suit, number=points)
    if position.contract and position.contract.bid < LOWEST_BID[points]:
        return Accepted(after, (event, Ruling(Event.GHNA_AT_ANY_BID, seat, number=points, bound=position.contract.bid)))
    return Accepted(after, (event,))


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


def _contract_objection(position: Position, seat: str, suit: str, rules: ToutiRules) -> Ruling | None:
    if position.contract is None:
        if rules.ghna_any_bid and not rules.ghna_cap:
            return None
        raise MissingFactError(Needs(Fact.CONTRACT))
    return threshold_objection(seat, position.contract.bid, worth(suit, position.trump), announced(position), rules)
