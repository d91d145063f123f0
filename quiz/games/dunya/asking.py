"""What to ask at a staged table. Each puts tempting cards in the learner's hand, or tempting numbers on offer."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from quiz.games.dunya.staging import Stage
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order
from rules.engine import Move
from rules.engine.dunya import Zone
from rules.engine.dunya.cards import BOTTOM_UP, DENY, DRAWS, GIVE_PILE, REFLECT, STOP, VALUES, is_number
from rules.engine.dunya.pile import ANY_NUMBER

Ask: TypeAlias = Callable[[Stage, Order], Question | None]
FORMS = {EASY: ("allowed", "playable"), MEDIUM: ("playable", "playable", "number"), HARD: ("playable",)}


def _play(stage: Stage, *cards: object) -> Move:
    return Move(stage.seat, "play", tuple(map(str, cards)))


def _edge(stage: Stage) -> tuple[int, int] | None:
    """The number that only just goes on the pile, and its neighbour that does not."""
    numbers = stage.needed.numbers
    edges = ((numbers[0], numbers[0] - 1), (numbers[-1], numbers[-1] + 1))
    return next((edge for edge in edges if edge[1] in ANY_NUMBER), None)


def _in_hand(stage: Stage) -> bool:
    return stage.now.zone_of(stage.seat) is Zone.HAND


def _is_yes_or_no(order: Order) -> bool:
    return order.level == EASY or (order.level == MEDIUM and order.pick("allowed", "playable") == "allowed")


def what_goes(stage: Stage, order: Order) -> Question | None:
    """What the pile admits, in any of three forms."""
    edge = _edge(stage)
    if edge is None or not _in_hand(stage):
        return None
    just_in, just_out = edge
    form = order.pick(*FORMS[order.level])
    if form == "number":
        return the_bound(stage, order, told=False)
    if form == "allowed":
        card = just_in if order.yes else just_out
        return stage.holding(str(card)).shown(form, move=_play(stage, card))
    return stage.holding(str(just_in), str(just_out)).shown(form)


def what_goes_on_a_number(stage: Stage, order: Order) -> Question | None:
    """With a luck card on top, the puzzle would turn on another rule."""
    return what_goes(stage, order) if is_number(stage.now.pile[-1]) else None


def luck_goes(stage: Stage, order: Order) -> Question | None:
    edge = _edge(stage)
    if edge is None or not _in_hand(stage):
        return None
    return stage.holding(order.rng.choice((STOP, BOTTOM_UP, *DRAWS)), str(edge[1])).shown("playable")


def the_bound(stage: Stage, order: Order, *, told: bool = True) -> Question:
    """The mistakes: to go by the last number played, to think that equal is not enough, or that anything goes."""
    numbers = stage.needed.numbers
    is_capped = numbers[-1] < ANY_NUMBER[-1]
    answer, anything, strict = (numbers[-1], ANY_NUMBER[-1], -1) if is_capped else (numbers[0], ANY_NUMBER[0], 1)
    before = [VALUES[card] for card in stage.start.pile if is_number(card)][-1:]
    mistakes = [number for number in (*before, answer + strict, anything) if number in ANY_NUMBER]
    ask = stage.told if told else stage.shown
    return ask("highest-number" if is_capped else "lowest-number", choices=order.choices(answer, mistakes))


def pairs(stage: Stage, order: Order) -> Question | None:
    """A pair that reaches the number, a pair that only adds up to it, and two different numbers."""
    needed = stage.needed.numbers[0]
    halves = range((needed + 1) // 2, needed)
    if not (halves and _in_hand(stage)) or needed + 1 not in ANY_NUMBER:
        return None
    low, high = order.rng.choice(halves), order.rng.choice((needed, needed + 1))
    if _is_yes_or_no(order):
        card = str(high if order.yes else low)
        return stage.holding(card, card).shown("allowed", move=_play(stage, card, card))
    other = 2 * needed + 1 - high
    offered = [(low, low), (high, high), sorted((high, other)), (other,)]
    among = tuple(_play(stage, *cards) for cards in order.rng.sample(offered, len(offered)))
    return stage.holding(*map(str, (low, low, high, high, other))).shown("playable", among=among)


def after_a_pair(stage: Stage, order: Order) -> Question | None:
    numbers = [number for number in stage.needed.numbers if 2 * number in ANY_NUMBER and number > ANY_NUMBER[0]]
    if not (numbers and _in_hand(stage)):
        return None
    number = order.rng.choice(numbers)
    move = _play(stage, *[number] * order.rng.randint(2, order.level + 1))
    choices = order.choices(number, (number * len(move.args), number + 1, ANY_NUMBER[0]))
    return replace(stage.holding(*move.args), moves=(move,)).told("lowest-number", choices=choices)


def which_zone(stage: Stage, order: Order) -> Question | None:
    """A face-up card that would go on the pile, with or without a hand in its way."""
    player = stage.now.player(stage.seat)
    up = [card for card in stage.needed.playable(player.up) if is_number(card) and card not in player.hand]
    if not up:
        return None
    if _is_yes_or_no(order):
        return stage.shown("allowed", move=_play(stage, up[0])) if bool(player.hand) != order.yes else None
    return every_zone(stage, order)


def every_zone(stage: Stage, order: Order) -> Question | None:
    player = stage.now.player(stage.seat)
    if set(player.hand) & set(player.up) or not player.up:
        return None
    flips = (Move(stage.seat, "flip", (str(index),)) for index in range(len(player.down)))
    return stage.shown(
        "playable", among=(*(_play(stage, card) for card in dict.fromkeys(player.hand + player.up)), *flips)
    )


def answers(stage: Stage, order: Order, *, ticked: bool = False) -> Question | None:
    """Facing a request, with a draw card and a number in hand that look like ways out."""
    request = stage.now.request
    if not (request and _in_hand(stage)):
        return None
    answering = [DENY, REFLECT] if request.card == GIVE_PILE else [DENY]
    tempting = [order.rng.choice(list(DRAWS)), str(stage.needed.numbers[-1])]
    if not ticked and _is_yes_or_no(order):
        card = answering[-1] if order.yes else tempting[0]
        return stage.holding(card).shown("allowed", move=_play(stage, card))
    return stage.holding(*answering, *tempting).shown("playable")


def must_take(stage: Stage, order: Order) -> Question | None:
    zone = stage.now.zone_cards(stage.seat)
    return None if stage.needed.playable(zone) else stage.shown("move")


def outcome(kind: str) -> Ask:
    return lambda stage, order: stage.told(kind)


def blind_card(stage: Stage, order: Order) -> Question | None:
    """A card turned over or picked, which fails as often as it goes."""
    failed = not stage.now.pile
    if not is_number(stage.start.pile[-1]) or failed != order.yes or stage.now.turn is None:
        return None
    return stage.told("who-takes-pile")


def cards_drawn(stage: Stage, order: Order) -> Question:
    """The mistake is to add the draws up."""
    draws = [DRAWS[move.args[0]] for move in stage.moves if move.verb == "play"]
    choices = order.choices(draws[-1], (sum(draws), draws[0], 0))
    return stage.told("cards-drawn", seat=stage.moves[-1].seat, choices=choices)


def hand_size(stage: Stage, order: Order) -> Question:
    """The mistake is to think that a hand is brought back to its old size."""
    seat = stage.moves[-1].seat
    before, after = (len(position.player(seat).hand) for position in (stage.start, stage.now))
    return stage.told("hand-size", seat=seat, choices=order.choices(after, (before, before + 1)))


def lifted(stage: Stage, order: Order) -> Question | None:
    """The mistake is to lift the luck card at the very bottom."""
    lifting = stage.settled().along([BOTTOM_UP], order.rng)
    return lifting.told("lifted") if lifting else None


def after_lifting(stage: Stage, order: Order) -> Question | None:
    from_top = [VALUES[card] for card in reversed(stage.now.pile) if is_number(card)]
    return the_bound(stage, order) if from_top[1:] and from_top[0] != from_top[1] else None
