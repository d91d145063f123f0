"""Finding puzzles about cards, and about tricks that have been played."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from quiz.games.touti import rounds
from quiz.games.touti.rounds import LEARNER, Cards, bare, from_seat, moved, with_voids
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from rules.engine import Scenario
from rules.engine.touti import Position, Trick
from rules.engine.touti.cards import (
    ACE,
    DECK,
    KING,
    POINTS,
    STRENGTH,
    SUITS,
    THREE,
    card_of,
    points_in,
    rank_of,
    suit_of,
    winning_card,
)
from rules.engine.touti.duties import Duty, playable
from rules.engine.touti.score import LAST_TRICK
from rules.engine.touti.seats import SEATS

last_tricks = partial(rounds.to_the_end, size=1)


def _just_finished(play: Play[Position]) -> Trick | None:
    return play.now.tricks[-1] if play.now.tricks and not play.now.trick else None


def _trick_replayed(play: Play[Position], order: Order) -> Scenario[Position]:
    start, moves = play.since(len(SEATS))
    return from_seat(order.rng.choice(SEATS), bare(start), moves)


def _by_number(cards: Cards, best: str, trump: str) -> bool:
    """A card of the winner's suit bears a higher number."""
    return any(suit_of(card) == suit_of(best) and rank_of(card) > rank_of(best) for card in cards)


def _by_trump(cards: Cards, best: str, trump: str) -> bool:
    return suit_of(best) != suit_of(cards[0]) and STRENGTH[best] < max(STRENGTH[card] for card in cards)


def _by_suit_led(cards: Cards, best: str, trump: str) -> bool:
    return suit_of(best) != trump and STRENGTH[best] < max(STRENGTH[card] for card in cards)


def _by_suit_and_rank(cards: Cards, best: str, trump: str) -> bool:
    return _by_suit_led(cards, best, trump) and sum(suit_of(card) == suit_of(best) for card in cards) > 1


def _by_two_trumps(cards: Cards, best: str, trump: str) -> bool:
    return suit_of(cards[0]) != trump and sum(suit_of(card) == trump for card in cards) > 1


def _who_wins(misleads: Callable[[Cards, str, str], bool], play: Play[Position], order: Order) -> Question | None:
    trick, trump = _just_finished(play), play.now.trump
    if trick and misleads(trick.cards, winning_card(trick.cards, trump), trump):
        return Question(_trick_replayed(play, order), order.pick("winning-card", "trick-winner"))
    return None


def _no_play(order: Order) -> Iterator[Play[Position]]:
    """For a question about cards alone."""
    yield Play([rounds.short_deal(order.rng, 1)])


def _about_cards(play: Play[Position], kind: str, cards: Cards, choices: tuple[int, ...] = ()) -> Question:
    return Question(from_seat(LEARNER, bare(play.now)), kind, cards=cards, choices=choices)


def _strongest(play: Play[Position], order: Order) -> Question | None:
    suit = order.rng.choice(SUITS)
    cards = tuple(order.rng.sample([card for card in DECK if suit_of(card) == suit], len(SEATS)))
    # The strongest is by definition the highest: what is asked is not to go by the number.
    return _about_cards(play, "strongest", cards) if _by_number(cards, winning_card(cards, suit), suit) else None


def _miscounts(cards: Cards) -> list[int]:
    """The 3 taken for a plain card, the numbers added up, and the king taken to be worth 10."""
    total = points_in(cards)
    threes, kings = (tuple(card for card in cards if rank_of(card) == rank) for rank in (THREE, KING))
    as_ten = POINTS[card_of(THREE, SUITS[0])] * len(kings) - points_in(kings)
    aces_as_one = sum(POINTS[card] - ACE for card in cards if rank_of(card) == ACE)
    return [total - points_in(threes), sum(map(rank_of, cards)), total + as_ten, total - aces_as_one]


def _points(play: Play[Position], order: Order) -> Question | None:
    trick = _just_finished(play)
    if not trick or sum(bool(POINTS[card]) for card in trick.cards) < order.level:
        return None
    choices = order.choices(points_in(trick.cards), _miscounts(trick.cards))
    return Question(_trick_replayed(play, order), "trick-points", choices=choices)


def _last_trick(play: Play[Position], order: Order) -> Question:
    cards = play.now.tricks[-1].cards
    choices = order.choices(points_in(cards) + LAST_TRICK, [points_in(cards), LAST_TRICK, *_miscounts(cards)])
    return Question(_trick_replayed(play, order), "trick-points", choices=choices)


def _missing_card(play: Play[Position], order: Order) -> Question:
    suit = order.rng.choice(SUITS)
    cards = sorted((card for card in DECK if suit_of(card) == suit), key=rank_of)
    missing = cards.pop(order.rng.randrange(len(cards)))
    absent = [number for number in range(ACE, KING) if card_of(number, suit) not in DECK]
    return _about_cards(play, "missing-card", tuple(cards), order.choices(rank_of(missing), absent))


def _next_leader(play: Play[Position], order: Order) -> Question | None:
    trick = _just_finished(play)
    if not trick or (order.level > EASY and play.now.turn == trick.leader):
        return None
    return Question(_trick_replayed(play, order), "turn")


def _offender(rule: str, play: Play[Position], order: Order) -> Question | None:
    """A trick as the players played it or, more often, with one card changed for one that breaks `rule`."""
    if not _just_finished(play):
        return None
    start, moves = play.since(len(SEATS))
    seat = order.rng.choice(SEATS)
    scenario, told = from_seat(seat, bare(start), open_hands=True), moved(seat, moves)
    if order.form < 1 / (len(SEATS) + 1):
        question = Question(scenario, "offender", open=True, then=told)
        return question if any(reason.rule == rule for reason in question.solution.reasons) else None
    for place in order.rng.sample(range(1, len(SEATS)), len(SEATS) - 1):
        before = play.positions[place - len(SEATS) - 1]
        hand = before.hand(moves[place].seat)
        duty, legal = playable(hand, before.trick, before.trump)
        illegal = [card for card in hand if card not in legal]
        if duty is not _BROKEN[rule] or not illegal:
            continue
        near_misses = [card for card in illegal if suit_of(card) == suit_of(legal[0])]
        slip = replace(told[place], args=(order.rng.choice(near_misses or illegal),))
        question = Question(scenario, "offender", open=True, then=(*told[:place], slip, *told[place + 1 :]))
        if question.solution.answers == (slip.seat,) and question.solution.reasons[0].rule == rule:
            return question
    return None


def _small_hands(order: Order) -> Iterator[Play[Position]]:
    """Four open hands must fit a phone."""
    return with_voids(replace(order, level=EASY))


_BROKEN = {"follow-suit": Duty.FOLLOW, "beat": Duty.BEAT, "must-trump": Duty.TRUMP, "overtrump": Duty.OVERTRUMP}

WINNING = (
    Recipe("card-order", rounds.tricks, partial(_who_wins, _by_number), (EASY, MEDIUM), shuns_habits=False),
    Recipe("trump", with_voids, partial(_who_wins, _by_trump), (EASY, MEDIUM)),
    Recipe("trick-winner", last_tricks, partial(_who_wins, _by_suit_led), (EASY, MEDIUM)),
    Recipe("trick-winner", last_tricks, partial(_who_wins, _by_suit_and_rank), (HARD,)),
    Recipe("trick-winner", with_voids, partial(_who_wins, _by_two_trumps), (HARD,)),
)
COUNTING = (
    *(Recipe("card-points", rounds.tricks, _points),) * 2,
    Recipe("last-trick", last_tricks, _last_trick, (MEDIUM, HARD)),
)
OFFENDING = (
    Recipe("follow-suit", _small_hands, partial(_offender, "follow-suit"), (EASY, MEDIUM)),
    Recipe("must-trump", _small_hands, partial(_offender, "must-trump")),
    Recipe("beat", rounds.tricks, partial(_offender, "beat"), (MEDIUM,)),
    Recipe("beat", _small_hands, partial(_offender, "beat"), (HARD,)),
    Recipe("overtrump", _small_hands, partial(_offender, "overtrump"), (HARD,)),
)
NEXT_LEADER = Recipe("first-lead", with_voids, _next_leader)
CARDS_ALONE = (
    Recipe("card-order", _no_play, _strongest, (EASY,), shuns_habits=False),
    Recipe("deck", _no_play, _missing_card, (EASY,)),
)
