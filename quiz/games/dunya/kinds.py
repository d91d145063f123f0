"""Dunya Dawwara's questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.games.dunya import diagnoses
from quiz.games.dunya.diagnoses import DRAWINGS, NOT_OUT
from quiz.puzzles import common_kinds
from quiz.puzzles.common_kinds import MOST_REASONS, a_number, a_seat, what_followed
from quiz.puzzles.narration import said
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.solution import Form, Option, Place, Reason, Remark, Solution, require
from rules.content import content
from rules.display import Fact, Zone
from rules.engine import UNKNOWN, Clause, Move, Ruling
from rules.engine.dunya import DUNYA, Event, Position
from rules.engine.dunya.cards import count
from rules.engine.dunya.pile import ANY_NUMBER, Requirement, lowest_number_depth, requirement
from rules.wording import Sentence, isolated, wording

NOT_COUNTABLE = "the round must be over, and every card known"
TAKINGS = (
    Event.TOOK_PILE,
    Event.TOOK_PILE_OVER_LUCK,
    Event.TOOK_PILE_FREELY,
    Event.TOOK_PILE_REASON_UNSEEN,
    Event.FLIP_FAILED,
    Event.PICK_FAILED,
    Event.PILE_GIVEN,
)

HAND_GROWS = Sentence(
    gettext_lazy("A hand has no limit: %(seat)s held %(before)d, and now holds %(after)d."),
    gettext_lazy("A hand has no limit: you held %(before)d, and now hold %(after)d."),
)
NO_REFILL = Sentence(
    gettext_lazy("Nobody refills a hand from the stock: %(seat)s held %(before)d, and now holds %(after)d."),
    gettext_lazy("Nobody refills a hand from the stock: you held %(before)d, and now hold %(after)d."),
)
ALL_COUNT = Sentence(
    gettext_lazy("Every card left, in hand and on the table, counts against %(seat)s: %(sum)s."),
    gettext_lazy("Every card left, in hand and on the table, counts against you: %(sum)s."),
)
DEALER_STARTS = Sentence(
    gettext_lazy("The dealer starts, and that is %(seat)s."), gettext_lazy("The dealer starts, and that is you.")
)
HOW_MANY_DRAWN = Sentence(
    gettext_lazy("How many cards does %(seat)s draw in all?"), gettext_lazy("How many cards do you draw in all?")
)
HOW_MANY_HELD = Sentence(
    gettext_lazy("How many cards does %(seat)s have in hand after that?"),
    gettext_lazy("How many cards do you have in hand after that?"),
)
WHAT_COUNT = Sentence(
    gettext_lazy("The round is over. How many points count against %(seat)s?"),
    gettext_lazy("The round is over. How many points count against you?"),
)
WHO_STARTS = Sentence(
    gettext_lazy("%(seat)s has just dealt. Who plays first?"), gettext_lazy("You have just dealt. Who plays first?")
)


def _accepted_by_someone(move: Move) -> str | None:
    return _("Nobody plays an answer after that.") if move.verb == "accept" else None


def _bound(question: Question, *, highest: bool) -> Solution:
    position: Position = question.sequel.position
    needed = require(requirement(position.pile, question.scenario.options), "the top of the pile must be known")
    number = needed.numbers[-1] if highest else needed.numbers[0]
    beyond, seat = number + (1 if highest else -1), require(position.turn, "the round is over")
    # The refusal of the number just out of bounds names the rule, but also a card that nobody has.
    barred = [Ruling(needed.why_barred((str(beyond),)), seat)] if beyond in ANY_NUMBER else []
    clause = barred[0].clause if barred else needed.why_admitted()
    why = Remark(clause.rule, partial(_numbers_admitted, needed), content(DUNYA).basis(clause))
    reasons: tuple[Reason, ...] = (*(what_followed(question)[-1:] if question.then else ()), why)
    return replace(a_number(question, number, reasons), unsaid=tuple(barred))


def _numbers_admitted(needed: Requirement) -> str:
    about = {"lowest": needed.numbers[0], "highest": needed.numbers[-1]}
    if not needed.card:
        return _("Any number from %(lowest)d to %(highest)d can be played now.") % about
    words = _("The card that counts is %(card)s, so any number from %(lowest)d to %(highest)d can be played now.")
    return words % (about | {"card": wording(DUNYA).cards([needed.card])})


def _whom_it_befalls(question: Question, clauses: tuple[Clause, ...]) -> Solution:
    events = what_followed(question)
    befalling = [place for place, event in enumerate(events) if event.clause in clauses]
    # What comes after, such as whose turn it is, was not asked.
    reasons = events[: befalling[-1] + 1] if befalling else events
    seats = [events[place].seat for place in befalling]
    return a_seat(question, seats, reasons[-MOST_REASONS:], nobody=lambda: _("Nobody"))


def _cards_drawn(question: Question) -> Solution:
    drawn = sum(e.number for e in question.sequel.events if e.clause in DRAWINGS and e.seat == question.seat)
    return a_number(question, drawn, what_followed(question))


def _hand_size(question: Question) -> Solution:
    seat = question.seat
    before, after = (len(each.player(seat).hand) for each in (question.position, question.sequel.position))

    rule, sentence = ("hand-size", HAND_GROWS) if after > before else ("stock", NO_REFILL)
    remark = Remark(rule, partial(said, question, sentence, seat, before=before, after=after))
    return a_number(question, after, (*what_followed(question), remark))


def _lifted(question: Question) -> Solution:
    pile = question.position.pile
    lifts = [event for event in question.sequel.events if event.clause is Event.LIFTED]
    require(lifts and len(question.then) == 1 and UNKNOWN not in pile, "`then` must lift a number from a known pile")
    depth = lowest_number_depth(pile)
    options = (
        Option(str(index), index == depth, partial(wording(DUNYA).card, card), place=Place(Zone.PILE, index=index))
        for index, card in enumerate(pile)
    )
    return Solution(Form.ONE, tuple(options), tuple(lifts))


def _sum_of(question: Question, seat: str, cards: tuple[str, ...]) -> Remark:
    def words() -> str:
        terms = " + ".join(str(count([card])) for card in cards)
        total = isolated(f"{terms} = {count(cards)}" if cards[1:] else str(count(cards)))
        return said(question, ALL_COUNT, seat, sum=total)

    return Remark("scoring", words)


def _count(question: Question) -> Solution:
    require(DUNYA.result(question.sequel.position), NOT_COUNTABLE)
    cards = question.sequel.position.player(question.seat).cards
    return a_number(question, count(cards), [_sum_of(question, question.seat, cards)])


def _loser(question: Question) -> Solution:
    position: Position = question.sequel.position
    losers = require(DUNYA.result(position), NOT_COUNTABLE).losers
    sums = [_sum_of(question, each.seat, each.cards) for each in position.players if each.cards]
    return a_seat(question, losers, sums)


def _winner(question: Question) -> Solution:
    position: Position = question.sequel.position
    mover = question.then[-1].seat
    words = partial(said, question, NOT_OUT, mover, left=len(position.player(mover).cards))
    won = [event for event in question.sequel.events if event.clause is Event.ROUND_WON]
    reasons: Sequence[Reason] = won or [*what_followed(question), Remark("round-end", words)]
    return a_seat(question, [event.seat for event in won], reasons, nobody=lambda: _("Nobody yet"))


def _a_deal(question: Question, dealer: str) -> Position:
    """Any deal will do to ask the engine how a round begins."""
    return DUNYA.deal(Random(0), len(question.position.players), dealer)


def _starter(question: Question) -> Solution:
    starter = _a_deal(question, question.seat).turn or ""
    remark = Remark("first-turn", partial(said, question, DEALER_STARTS, starter))
    return a_seat(question, [starter], [remark])


def _dealt(question: Question) -> Solution:
    player = _a_deal(question, "A").players[0]
    about = {"down": len(player.down), "up": len(player.up), "hand": len(player.hand)}
    remark = Remark("deal", lambda: _("Each gets %(down)d face down, %(up)d face up and %(hand)d in hand.") % about)
    return a_number(question, len(player.cards), [remark])


def _free_seats(question: Question) -> Solution:
    most, seated = DUNYA.player_counts[-1], len(question.position.players)
    about = {"most": most, "seated": seated}
    remark = Remark("players", lambda: _("Up to %(most)d can play, and this table has %(seated)d.") % about)
    return a_number(question, most - seated, [remark])


def _about_seat(sentence: Sentence, question: Question) -> str:
    return said(question, sentence, question.seat)


KINDS = {
    "turn": replace(common_kinds.KINDS["turn"], diagnose=diagnoses.turn),
    "lowest-number": Kind(
        partial(_bound, highest=False),
        lambda question: _("What is the lowest number that can be played now?"),
        diagnose=diagnoses.bound,
        hides=(Fact.NUMBER,),
    ),
    "highest-number": Kind(
        partial(_bound, highest=True),
        lambda question: _("What is the highest number that can be played now?"),
        diagnose=diagnoses.bound,
        hides=(Fact.NUMBER,),
    ),
    "who-draws": Kind(
        partial(_whom_it_befalls, clauses=DRAWINGS),
        lambda question: _("Who ends up drawing?"),
        diagnose=diagnoses.whom_it_befalls,
        last_words=_accepted_by_someone,
        needs=("then",),
    ),
    "who-takes-pile": Kind(
        partial(_whom_it_befalls, clauses=TAKINGS),
        lambda question: _("Who ends up with the pile?"),
        diagnose=diagnoses.whom_it_befalls,
        last_words=_accepted_by_someone,
        needs=("then",),
        hides=(Fact.NUMBER,),
    ),
    "cards-drawn": Kind(
        _cards_drawn,
        partial(_about_seat, HOW_MANY_DRAWN),
        diagnose=diagnoses.cards_drawn,
        needs=("then", "seat"),
    ),
    "hand-size": Kind(
        _hand_size,
        partial(_about_seat, HOW_MANY_HELD),
        diagnose=diagnoses.hand_size,
        needs=("then", "seat"),
    ),
    "lifted": Kind(
        _lifted,
        lambda question: _("Which card of the pile moves to the top?"),
        diagnose=diagnoses.lifted,
        needs=("then",),
    ),
    "count": Kind(
        _count,
        partial(_about_seat, WHAT_COUNT),
        diagnose=diagnoses.points,
        needs=("seat", "open"),
    ),
    "loser": Kind(
        _loser, lambda question: _("The round is over. Who loses it?"), diagnose=diagnoses.loser, needs=("open",)
    ),
    "winner": Kind(
        _winner, lambda question: _("Who has won the round after that?"), diagnose=diagnoses.winner, needs=("then",)
    ),
    "starter": Kind(
        _starter,
        partial(_about_seat, WHO_STARTS),
        needs=("seat",),
        hides=(Fact.TURN,),
    ),
    "dealt": Kind(_dealt, lambda question: _("How many cards is each player dealt in all?"), table=None),
    "free-seats": Kind(_free_seats, lambda question: _("How many more players could join this table next round?")),
}
