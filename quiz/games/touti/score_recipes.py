"""Finding puzzles about ghna and the score. The bid is set afterwards, to one at which the rule bites."""

from dataclasses import replace
from functools import partial

from quiz.games.touti.rounds import LEARNER, from_seat, moved, to_the_end, with_a_pair
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from rules.engine import Move
from rules.engine.touti import PUBLISHED, Contract, Position
from rules.engine.touti.cards import KING, SUITS, card_of, suit_of
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS, LOWEST_BID, PAIRS, suits_paired, worth
from rules.engine.touti.seats import SEATS, TEAMS, partner_of, seat_after, team_of

PARTNER = partner_of(LEARNER)
SAFE_BIDS = (100, 110, 120)
"""At these every ghna counts, under any option."""


def _has_just_won(position: Position) -> bool:
    return bool(position.tricks) and not position.trick and position.turn in (LEARNER, PARTNER)


def _ghna(position: Position, order: Order, declarer: str, bid: int, suit: str, kind: str = "allowed") -> Question:
    scenario = from_seat(LEARNER, replace(position, contract=Contract(declarer, bid)))
    choices = order.choices(0, (IN_PLAIN_SUIT, IN_TRUMPS)) if kind == "ghna-worth" else ()
    return Question(scenario, kind, move=Move(LEARNER, "ghna", (suit,)), choices=choices)


def _paired_suit(position: Position) -> str | None:
    return next(iter(suits_paired(position.hand(LEARNER))), None)


def _ours(order: Order) -> str:
    return order.rng.choice((LEARNER, PARTNER))


def _pair(play: Play[Position], order: Order) -> Question | None:
    position, suit, bid = play.now, _paired_suit(play.now), order.rng.choice(SAFE_BIDS)
    if not (suit and _has_just_won(position)):
        return None
    if order.pick("allowed", "ghna-worth") == "ghna-worth":
        return _ghna(position, order, _ours(order), bid, suit, "ghna-worth")
    hand = position.hand(LEARNER)
    halves = [each for each in SUITS if len(set(PAIRS[each]).intersection(hand)) == 1]
    with_king = [each for each in halves if card_of(KING, each) in hand]
    if not halves:
        return None
    return _ghna(position, order, _ours(order), bid, suit if order.yes else (with_king or halves)[0])


def _team(play: Play[Position], order: Order) -> Question | None:
    suit = _paired_suit(play.now)
    if not (suit and _has_just_won(play.now)):
        return None
    declarer = PARTNER if order.yes else seat_after(_ours(order))
    return _ghna(play.now, order, declarer, order.rng.choice(SAFE_BIDS), suit)


def _threshold(play: Play[Position], order: Order) -> Question | None:
    suit = _paired_suit(play.now)
    if not (suit and _has_just_won(play.now)):
        return None
    enough = LOWEST_BID[worth(suit, play.now.trump)]
    bid = enough if order.yes else enough - PUBLISHED.bid_step
    return _ghna(play.now, order, _ours(order), bid, suit, order.pick("allowed", "ghna-worth"))


def _two_pairs(play: Play[Position], order: Order) -> Question | None:
    """One in trumps and one not, at a bid that lets neither, one or both count."""
    position, paired = play.now, suits_paired(play.now.hand(LEARNER))
    if not (paired[1:] and position.trump in paired and _has_just_won(position)):
        return None
    plain, trumps = LOWEST_BID[IN_PLAIN_SUIT], LOWEST_BID[IN_TRUMPS]
    contract = Contract(_ours(order), order.rng.choice((plain - PUBLISHED.bid_step, plain, plain, trumps)))
    among = tuple(Move(LEARNER, "ghna", (suit,)) for suit in SUITS)
    return Question(from_seat(LEARNER, replace(position, contract=contract)), "playable", among=among)


def _timing(moment: str, play: Play[Position], order: Order) -> Question | None:
    position, suit = play.now, _paired_suit(play.now)
    is_ours = bool(position.tricks) and team_of(position.tricks[-1].winner(position.trump)) == team_of(LEARNER)
    too_soon_or_late = {
        "before a trick": not position.played,
        "trick lost": bool(position.tricks) and not position.trick and not is_ours,
        "after the lead": is_ours and bool(position.trick),
    }
    # Beyond the first level it is the partner's trick, which beginners think is not enough.
    in_time = _has_just_won(position) and (position.turn == LEARNER) == (order.level == EASY)
    if not suit or not (in_time if order.yes else too_soon_or_late[moment]):
        return None
    return _ghna(position, order, _ours(order), order.rng.choice(SAFE_BIDS), suit)


def _close_contract(play: Play[Position], order: Order) -> Contract | None:
    """The better team's contract, just made or just failed."""
    end, trump = play.now, play.now.trump
    team = max(TEAMS, key=end.points_of)
    bid = end.points_of(team) // PUBLISHED.bid_step * PUBLISHED.bid_step + (0 if order.yes else PUBLISHED.bid_step)
    if bid not in PUBLISHED.bids or bid > sum(end.points):
        return None
    start = play.positions[0]
    seats = (seat for seat in SEATS if team_of(seat) == team)
    return Contract(max(seats, key=lambda seat: sum(suit_of(card) == trump for card in start.hand(seat))), bid)


def _ending(kind: str, play: Play[Position], order: Order) -> Question | None:
    """At the hardest level the whole last trick is still to come: who takes it, and what it brings."""
    contract = _close_contract(play, order)
    if contract is None:
        return None
    start, told = play.since(len(SEATS) if order.level == HARD else int(kind == "team-points"))
    seat = told[0].seat if told else order.rng.choice(SEATS)
    question = Question(from_seat(seat, replace(start, contract=contract)), kind, then=moved(seat, told))
    if kind == "team-points":
        end = question.sequel.position
        return replace(question, seat=end.tricks[-1].winner(end.trump))
    if kind == "match-winner":
        # The scorers land exactly on the target, or fall one step short.
        near = PUBLISHED.target - contract.bid
        return replace(question, totals=tuple(near - PUBLISHED.bid_step * order.rng.randint(0, 1) for _team in TEAMS))
    return question


GHNA_COUNTS = (
    Recipe("ghna", with_a_pair, _pair, (EASY, MEDIUM)),
    Recipe("ghna-team", with_a_pair, _team, (EASY, MEDIUM)),
    *(Recipe("ghna-threshold", with_a_pair, _threshold, (MEDIUM,)),) * 2,
    Recipe("ghna-threshold", partial(with_a_pair, pairs=2), _two_pairs, (HARD,)),
)
GHNA_TIMING = (
    Recipe("ghna-timing", with_a_pair, partial(_timing, "before a trick"), (EASY, MEDIUM)),
    Recipe("ghna-timing", with_a_pair, partial(_timing, "trick lost"), (EASY, MEDIUM)),
    Recipe("ghna-timing", with_a_pair, partial(_timing, "after the lead"), (MEDIUM,)),
)
SCORING = (
    *(Recipe("contract", to_the_end, partial(_ending, "round-score")),) * 3,
    Recipe("last-trick", to_the_end, partial(_ending, "team-points"), (MEDIUM, HARD)),
    Recipe("match", to_the_end, partial(_ending, "match-winner"), (MEDIUM, HARD)),
)
