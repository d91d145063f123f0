"""Counting cards: which aces and 3s are still out. The answer is certain, so no judge is needed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.games.touti.rounds import LEARNER, played, short_deal
from quiz.games.touti.skills import history
from quiz.puzzles.judged import Advice
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe
from quiz.puzzles.solution import Form, Option, Place, Remark, require
from rules.display import Zone
from rules.engine import UNKNOWN, Scenario
from rules.engine.touti import TOUTI, Position
from rules.engine.touti.cards import ACE, DECK, THREE, rank_of
from rules.engine.touti.tricks import HAND_SIZE
from rules.languages import capfirst
from rules.wording import wording

WORDS = wording(TOUTI)
TRICKS_GONE = {EASY: 2, MEDIUM: 3, HARD: 6}
TIP = gettext_lazy("Rule out your own cards, then those in the tricks. Take one suit at a time.")


def _whereabouts(question: Question, card: str) -> str:
    position: Position = question.position
    about = {"card": WORDS.cards([card])}
    for number, trick in enumerate(position.tricks, start=1):
        if card in trick.cards:
            return capfirst(_("%(card)s went in trick %(number)d.") % (about | {"number": number}))
    if card in position.hand(question.learner):
        return _("You hold %(card)s yourself.") % about
    return _("Another player still holds %(card)s: it is in no trick, and not in your hand.") % about


def _solve(question: Question) -> Advice:
    position: Position = question.position
    hand = position.hand(question.learner)
    is_whole = len(hand) + len(position.tricks) == HAND_SIZE and UNKNOWN not in hand
    require(is_whole and position.tricks and not (position.trick or question.then), "give every trick so far, finished")
    options = tuple(
        Option(
            card,
            card not in (*hand, *position.played),
            partial(WORDS.card, card),
            (Remark("", partial(_whereabouts, question, card)),),
            Place(Zone.ROW, None, card),
        )
        for card in dict.fromkeys(question.cards)
    )
    out = [option.value for option in options if option.right]

    def summary() -> str:
        return (
            _("The others still hold %(cards)s.") % {"cards": WORDS.cards(out)}
            if out
            else _("The others hold none of them.")
        )

    seen = replace(history(question), hand=hand)
    return Advice(Form.EVERY, options, (Remark("card-order", summary),), tip=TIP, history=seen)


def _prompt(question: Question) -> str:
    return _("Which of these cards do the other players still hold? Choose them all.")


KIND = Kind(_solve, _prompt, needs=("cards",), table=None, tells=False, asks_skill=True)


def _part_rounds(order: Order) -> Iterator[Play[Position]]:
    *_earlier, play = played(short_deal(order.rng, HAND_SIZE), order.rng, TRICKS_GONE[order.level])
    yield play


def _pose(play: Play[Position], order: Order) -> Question | None:
    ranks = (ACE,) if order.level == EASY else (ACE, THREE)
    cards = tuple(card for rank in ranks for card in DECK if rank_of(card) == rank)
    if set(cards).isdisjoint(play.now.played):
        return None
    return Question(Scenario(TOUTI, TOUTI.view(play.now, LEARNER)), "still-out", viewer=LEARNER, cards=cards)


COUNTING = (Recipe("card-order", _part_rounds, _pose),)
