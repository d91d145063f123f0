"""Finding puzzles about the auction and the signal."""

from collections.abc import Callable
from functools import partial

from quiz.games.touti.rounds import LEARNER, auctions, eager_bidder, from_seat, lowest_bid, moved
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from rules.engine import Move
from rules.engine.touti import PUBLISHED, Phase, Position
from rules.engine.touti.cards import ACE, rank_of
from rules.engine.touti.seats import SEATS, partner_of, seat_after

STEP = PUBLISHED.bid_step
BIDS_OFFERED = 6
FORMS = {EASY: ("allowed", "lowest-bid"), MEDIUM: ("playable", "playable", "lowest-bid"), HARD: ("playable",)}
long_auctions = partial(auctions, bidder=eager_bidder)


def _bid(number: int) -> Move:
    return Move(LEARNER, "bid", (str(number),))


def _is_open(position: Position) -> bool:
    return position.phase is Phase.AUCTION and lowest_bid(position) + 3 * STEP in PUBLISHED.bids


def _legal_bids(play: Play[Position], order: Order) -> Question | None:
    position, rng = play.now, order.rng
    # Stopping at the first chance would ask only about opening bids.
    if not (position.turn and _is_open(position)) or len(play.moves) < rng.randint(order.level - 1, 2 * order.level):
        return None
    lowest, scenario = lowest_bid(position), from_seat(position.turn, position)
    legal = [lowest, lowest + STEP, lowest + 3 * STEP, PUBLISHED.highest_bid - STEP]
    illegal = [lowest - STEP, lowest - STEP // 2, lowest + STEP // 2, PUBLISHED.highest_bid + STEP]
    form = order.pick(*FORMS[order.level])
    if form == "allowed":
        return Question(scenario, form, move=_bid(rng.choice(legal if order.yes else illegal)))
    if form == "lowest-bid":
        return Question(scenario, form, choices=order.choices(lowest, [*illegal[:2], lowest + STEP]))
    return Question(scenario, form, among=tuple(map(_bid, sorted(rng.sample(legal + illegal, BIDS_OFFERED)))))


def _bidding_again(play: Play[Position], order: Order) -> Question | None:
    """A player who has already spoken, whether to bid or to pass, bids once more."""
    position = play.now
    if not (position.turn and _is_open(position) and len(play.moves) >= len(SEATS)):
        return None
    seat = position.turn if order.yes else seat_after(play.moves[-1].seat)
    if (seat in position.passed) == order.yes:
        return None
    return Question(from_seat(seat, position), "allowed", move=_bid(lowest_bid(position)))


def _first_speaker(play: Play[Position], order: Order) -> Question | None:
    if len(play.moves) != order.level - EASY:
        return None
    return Question(from_seat(order.rng.choice(SEATS), play.now), "turn")


def _past_a_pass(play: Play[Position], order: Order) -> Question | None:
    if not (play.moves and _is_open(play.now)) or play.now.turn == seat_after(play.moves[-1].seat):
        return None
    return _ending_with(play, order, "turn", order.level + 1)


def _declarer(play: Play[Position], order: Order) -> Question | None:
    return _ending_with(play, order, "declarer", order.level + 1) if play.now.phase is Phase.TRUMP else None


def _ending_with(play: Play[Position], order: Order, kind: str, moves: int) -> Question:
    seat, (start, told) = order.rng.choice(SEATS), play.since(moves)
    return Question(from_seat(seat, start), kind, then=moved(seat, told))


def _first_leader(play: Play[Position], order: Order) -> Question | None:
    position = play.now
    if position.phase is not Phase.PLAY or not position.contract or position.turn == position.contract.seat:
        return None
    return _ending_with(play, order, "turn", 1)


def _signal(barred: Callable[[Position, str], bool], play: Play[Position], order: Order) -> Question | None:
    """Asked of a player who has passed and holds an ace, so that only the moment is in doubt."""
    position = play.now
    if position.turn is None or position.trump:
        return None
    for seat in position.passed:
        is_in_time = position.phase is Phase.AUCTION and not _partner_is_out(position, seat)
        has_ace = any(rank_of(card) == ACE for card in position.hand(seat))
        is_late_enough = len(play.moves) >= order.level
        if has_ace and is_late_enough and (is_in_time if order.yes else barred(position, seat)):
            return Question(from_seat(seat, position), "allowed", move=Move(LEARNER, "signal", ("lass",)))
    return None


def _partner_is_out(position: Position, seat: str) -> bool:
    return position.phase is Phase.AUCTION and partner_of(seat) in position.passed


def _partner_has_won(position: Position, seat: str) -> bool:
    return position.contract is not None and position.contract.seat == partner_of(seat)


def _about_seats(kind: str, play: Play[Position], order: Order) -> Question:
    seat = order.rng.choice(SEATS) if kind == "partner" else ""
    return Question(from_seat(LEARNER, play.now), kind, seat=seat)


BIDDING = (
    *(Recipe("bid-range", auctions, _legal_bids),) * 3,
    Recipe("pass-final", long_auctions, _bidding_again, (EASY, MEDIUM)),
    Recipe("auction-end", auctions, _declarer, (MEDIUM, HARD)),
)
WHOSE_TURN = (
    Recipe("bid-order", auctions, _first_speaker, (EASY, MEDIUM)),
    Recipe("bid-order", long_auctions, _past_a_pass, (MEDIUM, HARD)),
    Recipe("first-lead", auctions, _first_leader, (MEDIUM,)),
)
SIGNALLING = (
    Recipe("signal", auctions, partial(_signal, _partner_is_out), (EASY, MEDIUM)),
    Recipe("signal", auctions, partial(_signal, _partner_has_won), (MEDIUM,)),
)
SEATING = (
    Recipe("teams", auctions, partial(_about_seats, "partner"), (EASY,)),
    Recipe("deal", auctions, partial(_about_seats, "next-dealer"), (EASY,)),
)
