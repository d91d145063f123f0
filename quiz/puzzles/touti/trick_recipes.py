"""Finding puzzles about cards and tricks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from quiz.puzzles.touti import rounds
from quiz.puzzles.touti.rounds import bare, from_seat, moved
from quiz.puzzles.touti.table import LEARNER
from rules.engine import Move, Scenario
from rules.engine.touti import Position, Trick
from rules.engine.touti.cards import (
    ACE,
    DECK,
    KING,
    POINTS,
    STRENGTH,
    SUITS,
    THREE,
    beats,
    card_of,
    points_in,
    rank_of,
    suit_of,
    winning_card,
)
from rules.engine.touti.duties import Duty, playable
from rules.engine.touti.score import LAST_TRICK
from rules.engine.touti.seats import SEATS, partner_of

Cards = tuple[str, ...]
HANDS_TRIED = 12
AFTER_A_TRUMP = (Duty.FOLLOW_TRUMPED, Duty.OVERTRUMP, Duty.UNDERTRUMP)
WITHOUT_THE_SUIT = (Duty.TRUMP, Duty.OVERTRUMP, Duty.UNDERTRUMP, Duty.DISCARD)
last_tricks = partial(rounds.to_the_end, size=1)
with_voids = partial(rounds.tricks, with_voids=True)


@dataclass(frozen=True, slots=True)
class Choice:
    """A player about to add a card to a trick."""

    position: Position
    legal: Cards
    illegal: Cards

    def of_suit(self, suit: str, cards: Cards) -> Cards:
        return tuple(card for card in cards if suit_of(card) == suit)

    @property
    def led(self) -> str:
        return suit_of(self.position.trick[0])


# Each gives the legal cards that a beginner would doubt, and the illegal ones that would tempt them.
Doubts = Callable[[Choice], tuple[Cards, Cards]]


def _any_other(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, choice.illegal


def _a_trump_instead(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, choice.of_suit(choice.position.trump, choice.illegal)


def _lower_in_the_suit(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, choice.of_suit(choice.led, choice.illegal)


def _no_need_to_beat(choice: Choice) -> tuple[Cards, Cards]:
    """The misconceptions: that the suit led must still be beaten, or that a trump must now be answered with one."""
    best = winning_card(choice.of_suit(choice.led, choice.position.trick), choice.led)
    low = tuple(card for card in choice.legal if not beats(card, best, choice.led))
    return (low if low != choice.legal else ()), choice.of_suit(choice.position.trump, choice.illegal)


def _choices(position: Position, duty: Duty, rng: Random) -> Iterator[Choice]:
    """The hands under `duty` that the seat on turn might hold. Its cards have had no bearing on the trick so far."""
    seat, trick, trump = position.turn or "", position.trick, position.trump
    led = suit_of(trick[0])
    is_trumped = suit_of(winning_card(trick, trump)) != led
    if (duty in AFTER_A_TRUMP) != is_trumped or (duty in WITHOUT_THE_SUIT and led == trump):
        return
    lacking = {Duty.DISCARD: (led, trump)}.get(duty, (led,) if duty in WITHOUT_THE_SUIT else ())
    unplayed = [card for card in DECK if card not in position.played and suit_of(card) not in lacking]
    for _ in range(HANDS_TRIED):
        hand = tuple(sorted(rng.sample(unplayed, len(position.hand(seat))), key=DECK.index))
        binding, legal = playable(hand, trick, trump)
        if binding is duty:
            held = replace(position, hands=position.hands_with(seat, hand))
            yield Choice(held, legal, tuple(card for card in hand if card not in legal))


def _duty(
    duty: Duty, doubts: Doubts, forms: tuple[str, ...], over_partner: bool, play: Play[Position], order: Order
) -> Question | None:
    trick, seat = play.now.open_trick, play.now.turn
    # Stopping at the first chance would ask only about the second card of a trick.
    if not (trick and seat) or len(trick.cards) < order.rng.randint(1, order.level):
        return None
    if over_partner and trick.winner(play.now.trump) != partner_of(seat):
        return None
    for choice in _choices(play.now, duty, order.rng):
        doubted, tempting = doubts(choice)
        if doubted and (tempting or duty is Duty.DISCARD):
            break
    else:
        return None
    scenario, form = from_seat(seat, bare(choice.position)), order.pick(*forms[order.level - 1 :][:2])
    if form == "allowed":
        card = order.rng.choice(doubted if order.yes else tempting)
        return Question(scenario, form, move=Move(LEARNER, "play", (card,)))
    return Question(scenario, form)


def duty_recipe(
    rule: str,
    duty: Duty,
    doubts: Doubts,
    levels: tuple[int, ...] = (EASY, MEDIUM, HARD),
    *,
    forms: tuple[str, ...] = ("allowed", "move", "playable"),
    over_partner: bool = False,
) -> Recipe:
    """`forms` run from easy to hard; each level draws on its own and the next."""
    deals = with_voids if duty in AFTER_A_TRUMP else rounds.tricks
    return Recipe(rule, deals, partial(_duty, duty, doubts, forms, over_partner), levels, duty is not Duty.DISCARD)


FOLLOWING = (
    duty_recipe("follow-suit", Duty.FOLLOW, _any_other, (EASY,)),
    duty_recipe("follow-suit", Duty.FOLLOW, _a_trump_instead),
)
BEATING = (
    duty_recipe("beat", Duty.BEAT, _lower_in_the_suit),
    duty_recipe("beat", Duty.BEAT, _lower_in_the_suit, (MEDIUM, HARD), over_partner=True),
)
ALREADY_TRUMPED = (
    # "Play any legal card" would let a needlessly high card pass for understanding.
    duty_recipe("already-trumped", Duty.FOLLOW_TRUMPED, _no_need_to_beat, forms=("allowed", "playable", "playable")),
)
TRUMPING = (
    *(duty_recipe("must-trump", Duty.TRUMP, _any_other),) * 3,
    *(duty_recipe("must-trump", Duty.TRUMP, _any_other, (MEDIUM, HARD), over_partner=True),) * 3,
    duty_recipe("discard", Duty.DISCARD, _any_other, (MEDIUM, HARD), forms=("playable",) * 3),
)
OVERTRUMPING = (
    duty_recipe("overtrump", Duty.OVERTRUMP, _a_trump_instead),
    duty_recipe("overtrump", Duty.UNDERTRUMP, _any_other, (MEDIUM, HARD)),
)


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
    Recipe("trump", with_voids, partial(_who_wins, _by_trump)),
    Recipe("trick-winner", last_tricks, partial(_who_wins, _by_suit_led)),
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
