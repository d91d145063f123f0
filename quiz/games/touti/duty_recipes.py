"""Finding puzzles about the duties to follow, beat and trump."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from quiz.games.touti import rounds
from quiz.games.touti.rounds import LEARNER, Cards, bare, from_seat, with_voids
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from rules.engine import Move
from rules.engine.touti import Position
from rules.engine.touti.cards import DECK, beats, suit_of, winning_card
from rules.engine.touti.duties import Duty, playable
from rules.engine.touti.seats import partner_of

HANDS_TRIED = 12
AFTER_A_TRUMP = (Duty.FOLLOW_TRUMPED, Duty.OVERTRUMP, Duty.UNDERTRUMP)
WITHOUT_THE_SUIT = (Duty.TRUMP, Duty.OVERTRUMP, Duty.UNDERTRUMP, Duty.DISCARD)


@dataclass(frozen=True, slots=True)
class Choice:
    """A player about to add a card to a trick."""

    position: Position
    legal: Cards
    illegal: Cards

    @property
    def led(self) -> str:
        return suit_of(self.position.trick[0])


# Each gives the legal cards that a beginner would doubt, and the illegal ones that would tempt them.
Doubts = Callable[[Choice], tuple[Cards, Cards]]


def _of_suit(suit: str, cards: Cards) -> Cards:
    return tuple(card for card in cards if suit_of(card) == suit)


def _any_other(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, choice.illegal


def _a_trump_instead(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, _of_suit(choice.position.trump, choice.illegal)


def _lower_in_the_suit(choice: Choice) -> tuple[Cards, Cards]:
    return choice.legal, _of_suit(choice.led, choice.illegal)


def _no_need_to_beat(choice: Choice) -> tuple[Cards, Cards]:
    """The misconceptions: that the suit led must still be beaten, or that a trump must now be answered with one."""
    best = winning_card(_of_suit(choice.led, choice.position.trick), choice.led)
    low = tuple(card for card in choice.legal if not beats(card, best, choice.led))
    return (low if low != choice.legal else ()), _of_suit(choice.position.trump, choice.illegal)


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
