"""Rounds of Touti for the generator to watch, and how a moment of one is shown to South."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, watch
from rules.engine import Move, Options, Scenario
from rules.engine.touti import PUBLISHED, TOUTI, Contract, Phase, Position
from rules.engine.touti.cards import DECK, SUITS, suit_of
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import PAIRS
from rules.engine.touti.seats import SEATS, TEAMS, seat_after
from rules.engine.touti.tricks import HAND_SIZE
from rules.players import LEVELS, Decision, Player

Cards = tuple[str, ...]

LEARNER = "S"
BIDDER = LEVELS[TOUTI.id][1]
HAND_SIZES = {EASY: 4, MEDIUM: 6, HARD: 8}
TRICKS_WATCHED = 2
LONGEST_AUCTION = 40
EAGERNESS, BOLDEST_BID = 0.6, 130


def any_card(view: Position, seat: str, options: Options, rng: Random) -> Decision:
    """The simplest player. One that follows the tips leads its aces, which leaves nothing to beat or to ask."""
    return Decision(Move(seat, "play", (rng.choice(playable(view.hand(seat), view.trick, view.trump).cards),)))


def eager_bidder(view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
    """Bids on more often than is wise, so that the auction comes round to those who have passed."""
    bid = Move(seat, "bid", (str(lowest_bid(view)),))
    is_eager = lowest_bid(view) <= BOLDEST_BID and rng.random() < EAGERNESS and TOUTI.allows(view, bid)
    return Decision(bid) if is_eager else BIDDER(view, seat, options, rng)


def lowest_bid(position: Position) -> int:
    return position.high_bid.bid + PUBLISHED.bid_step if position.high_bid else PUBLISHED.lowest_bid


def auctions(order: Order, bidder: Player[Position] = BIDDER) -> Iterator[Play[Position]]:
    start = TOUTI.deal(order.rng, len(SEATS), order.rng.choice(SEATS))
    for play in watch(TOUTI, start, bidder, order.rng, LONGEST_AUCTION):
        yield play
        if play.now.phase not in (Phase.AUCTION, Phase.TRUMP):
            return


def tricks(order: Order, *, voids: bool = False) -> Iterator[Play[Position]]:
    """A short deal. With voids, two players lack one plain suit, so that trumping is common."""
    rng, size = order.rng, HAND_SIZES[order.level]
    trump, lacking = rng.sample(SUITS, 2)
    deck, hands = rng.sample(DECK, len(DECK)), []
    for place in range(len(SEATS)):
        is_void = voids and place < len(TEAMS)
        hands.append(tuple(islice((card for card in deck if not (is_void and suit_of(card) == lacking)), size)))
        deck = [card for card in deck if card not in hands[-1]]
    rng.shuffle(hands)
    return played(dealt(hands, trump, rng), rng, TRICKS_WATCHED)


with_voids = partial(tricks, voids=True)


def with_a_pair(order: Order, pairs: int = 1) -> Iterator[Play[Position]]:
    """A whole deal in which South has a king and knight, often of trumps, and the bid is near the thresholds."""
    rng = order.rng
    suit, *others = rng.sample(SUITS, pairs)
    paired = [card for each in (suit, *others) for card in PAIRS[each]]
    deck = [*paired, *rng.sample([card for card in DECK if card not in paired], len(DECK) - len(paired))]
    hands = [tuple(deck[start : start + HAND_SIZE]) for start in range(0, len(DECK), HAND_SIZE)]
    hands.insert(SEATS.index(LEARNER), hands.pop(0))
    trump = rng.choice((suit, suit, *SUITS))
    # One card more than a trick, to see the moment after the next lead too.
    return watch(TOUTI, dealt(hands, trump, rng), any_card, rng, len(SEATS) + 1)


def to_the_end(order: Order, size: int = HAND_SIZE) -> Iterator[Play[Position]]:
    """Only the finished round. At the lowest bid no ghna counts, so the points are those of the tricks."""
    *_, play = played(short_deal(order.rng, size), order.rng, size)
    yield play


def short_deal(rng: Random, size: int) -> Position:
    deck = rng.sample(DECK, size * len(SEATS))
    return dealt([tuple(deck[place :: len(SEATS)]) for place in range(len(SEATS))], rng.choice(SUITS), rng)


def dealt(hands: Sequence[Cards], trump: str, rng: Random) -> Position:
    """Whoever has the most trumps is declarer."""
    lengths = [sum(suit_of(card) == trump for card in hand) for hand in hands]
    contract = Contract(SEATS[lengths.index(max(lengths))], PUBLISHED.lowest_bid)
    in_order = tuple(tuple(sorted(hand, key=DECK.index)) for hand in hands)
    return Position(in_order, rng.choice(SEATS), contract=contract, trump=trump)


def played(start: Position, rng: Random, count: int) -> Iterator[Play[Position]]:
    return watch(TOUTI, start, any_card, rng, count * len(SEATS))


def bare(position: Position) -> Position:
    """Without the contract, the points and the earlier tricks, which a question about one trick does not need."""
    return Position(position.hands, position.turn, trump=position.trump, trick=position.trick)


def from_seat(
    seat: str, position: Position, moves: Sequence[Move] = (), *, open_hands: bool = False
) -> Scenario[Position]:
    """The table turned so that `seat` sits South, as that seat sees it."""
    shown = position if open_hands else TOUTI.view(position, seat)
    return Scenario(TOUTI, turned(seat, replace(shown, tricks=shown.tricks[-1:])), moved(seat, moves))


def turned(seat: str, shown: Position) -> Position:
    places, contract = SEATS.index(LEARNER) - SEATS.index(seat), shown.contract
    return replace(
        shown,
        hands=tuple(shown.hand(seat_after(each, -places)) for each in SEATS),
        turn=shown.turn and seat_after(shown.turn, places),
        dealer=shown.dealer and seat_after(shown.dealer, places),
        auction=moved(seat, shown.auction),
        contract=contract and replace(contract, seat=seat_after(contract.seat, places)),
        tricks=tuple(replace(trick, leader=seat_after(trick.leader, places)) for trick in shown.tricks),
        ghnas=tuple(replace(ghna, seat=seat_after(ghna.seat, places)) for ghna in shown.ghnas),
        points=shown.points[::-1] if places % len(TEAMS) else shown.points,
    )


def moved(seat: str, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves at the table that `from_seat` turns."""
    places = SEATS.index(LEARNER) - SEATS.index(seat)
    return tuple(replace(move, seat=seat_after(move.seat, places)) for move in moves)
