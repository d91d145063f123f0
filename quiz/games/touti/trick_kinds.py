"""Questions about cards and tricks."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.games.touti import diagnoses
from quiz.puzzles.common_kinds import a_number, a_seat, what_followed
from quiz.puzzles.question import Kind, Question
from quiz.puzzles.solution import Form, IllPosedError, Option, Place, Reason, Remark, Solution, require
from rules.display import Fact, Zone
from rules.engine import Accepted, Refused
from rules.engine.touti import TOUTI, Event, Phase, Position, Trick
from rules.engine.touti.cards import DECK, POINTS, Defeat, beats, defeat, points_in, rank_of, suit_of, winning_card
from rules.engine.touti.seats import SEATS
from rules.engine.touti.tricks import laid
from rules.wording import isolated, listed, wording

WORDS = wording(TOUTI)
WINNING = (Event.TRICK_WON, Event.TRICK_WON_BY_TRUMP)
DEFEATS = {
    Defeat.WEAKER: ("card-order", gettext_lazy("Within a suit, %(best)s is stronger than %(card)s.")),
    Defeat.TRUMPED: ("trump", gettext_lazy("Any trump beats any other suit, so %(best)s beats %(card)s.")),
    Defeat.OFF_SUIT: (
        "trick-winner",
        gettext_lazy("Only a trump or the suit led, %(led)s, can win, and %(card)s is neither."),
    ),
}


def trick_shown(question: Question) -> Trick:
    position: Position = question.position
    return position.open_trick or require(position.tricks, "there is no trick on the table")[-1]


def why_beaten(card: str, best: str, led: str, trump: str) -> Remark:
    rule, sentence = DEFEATS[defeat(card, best, trump)]
    return Remark(
        rule, lambda: sentence % {"card": WORDS.cards([card]), "best": WORDS.cards([best]), "led": WORDS.suit(led)}
    )


def _contest(question: Question) -> tuple[dict[tuple[str, str], tuple[Reason, ...]], tuple[Reason, ...]]:
    """Why each seat's card loses (the winner has no reason), and why the winner wins."""
    trick, trump = trick_shown(question), question.position.trump
    best, led = winning_card(trick.cards, trump), suit_of(trick.cards[0])
    losses: dict[tuple[str, str], tuple[Reason, ...]] = {
        (seat, card): () if card == best else (why_beaten(card, best, led, trump),) for seat, card in trick.plays
    }
    rivals = tuple(card for card in trick.cards if card != best)
    require(rivals, "one card is no contest")
    won = tuple(event for event in what_followed(question) if event.clause in WINNING)
    return losses, (*won, why_beaten(winning_card(rivals, trump), best, led, trump))


def _winning_card(question: Question) -> Solution:
    losses, reasons = _contest(question)
    options = (
        Option(card, not why, partial(WORDS.card, card), why, Place(Zone.TRICK, seat, card))
        for (seat, card), why in losses.items()
    )
    return Solution(Form.ONE, tuple(options), reasons)


def _trick_winner(question: Question) -> Solution:
    losses, reasons = _contest(question)
    why_not = {seat: why for (seat, _card), why in losses.items()}
    return a_seat(question, [seat for seat, why in why_not.items() if not why], reasons, why_not=why_not)


def _winning_card_prompt(question: Question) -> str:
    if question.position.trick:
        return _("Which card is winning the trick so far?")
    return _("Which card takes this trick?")


def _trick_winner_prompt(question: Question) -> str:
    if question.position.trick:
        return _("Who is winning the trick so far?")
    return _("Who takes this trick?")


def _strongest(question: Question) -> Solution:
    cards = tuple(dict.fromkeys(question.cards))
    suit = suit_of(cards[0])
    require(len(cards) > 1 and all(suit_of(card) == suit for card in cards), "give several cards of one suit")
    best = winning_card(cards, suit)
    why = {card: (why_beaten(card, best, suit, suit),) for card in cards if beats(best, card, suit)}
    options = (
        Option(card, card == best, partial(WORDS.card, card), why.get(card, ()), Place(Zone.ROW, None, card))
        for card in cards
    )
    return Solution(Form.ONE, tuple(options), why[winning_card(tuple(why), suit)])


def _sum_of(cards: tuple[str, ...]) -> Remark:
    def words() -> str:
        scoring = [card for card in cards if POINTS[card]]
        if not scoring:
            return _("None of these is an ace, a 3, a king, a knight or a jack, so they are worth nothing.")
        each = listed(f"{WORDS.cards([card])} ({POINTS[card]})" for card in scoring)
        about = {"cards": each, "total": points_in(cards)}
        return _("The cards that score: %(cards)s. Together they make %(total)d.") % about

    return Remark("card-points", words)


def _trick_points(question: Question) -> Solution:
    cards = trick_shown(question).cards
    bonus = tuple(event for event in what_followed(question) if event.clause is Event.LAST_TRICK)
    require(bonus or question.position.phase is not Phase.OVER, "let the scenario's moves finish the last trick")
    return a_number(question, points_in(cards) + sum(event.number for event in bonus), (_sum_of(cards), *bonus))


def _trick_points_prompt(question: Question) -> str:
    if question.position.phase is Phase.OVER:
        return _("This is the last trick of the round. How many points does it bring the team that takes it?")
    return _("How many points are in this trick?")


def _missing_card(question: Question) -> Solution:
    suit = suit_of(question.cards[0])
    whole = [card for card in DECK if suit_of(card) == suit]
    missing = [card for card in whole if card not in question.cards]
    require(len(missing) == 1 and len(question.cards) == len(whole) - 1, "give all of one suit but one card")

    def words() -> str:
        numbers = isolated(" ".join(map(str, sorted(map(rank_of, whole)))))
        about = {"numbers": numbers, "card": WORDS.cards(missing)}
        return _("Every suit has these numbers and no others: %(numbers)s. Missing here: %(card)s.") % about

    return a_number(question, rank_of(missing[0]), [Remark("deck", words)])


def _as_played(question: Question) -> list[Position]:
    """The table before each card of `then` and after the last, whether or not the cards were legal."""
    positions: list[Position] = [question.position]
    require(positions[0].trump and not positions[0].trick, "start at the beginning of a trick")
    require(len(question.then) == len(SEATS), "`then` must be one whole trick")
    for move in question.then:
        now = positions[-1]
        require(move.seat == now.turn and move.verb == "play", f"`{move}` is not the next card")
        require(move.args[0] in now.hand(move.seat), f"`{move}` is not in that hand")
        positions.append(laid(now, move))
    return positions


def _after_the_trick(question: Question) -> Position:
    last = _as_played(question)[-1]
    return replace(last, trick=(), tricks=(Trick(question.then[0].seat, last.trick),))


def _offender(question: Question) -> Solution:
    why: dict[str, tuple[Reason, ...]] = {}
    offenders = []
    for position, move in zip(_as_played(question), question.then, strict=False):
        outcome = TOUTI.apply(position, move, question.scenario.options)
        if isinstance(outcome, Refused):
            offenders.append(move.seat)
            why[move.seat] = (outcome.ruling,)
        elif isinstance(outcome, Accepted):
            why[move.seat] = outcome.events[:1]
        else:
            raise IllPosedError("every hand must be known")
    explained = offenders or [move.seat for move in question.then[1:]]
    reasons = [reason for seat in explained for reason in why[seat]]
    return a_seat(question, offenders, reasons, nobody=lambda: _("Nobody broke a rule"), why_not=why)


KINDS = {
    "winning-card": Kind(_winning_card, _winning_card_prompt, hides=(Fact.WINNER,)),
    "trick-winner": Kind(_trick_winner, _trick_winner_prompt, hides=(Fact.WINNER,), diagnose=diagnoses.trick_winner),
    "trick-points": Kind(_trick_points, _trick_points_prompt, hides=(Fact.POINTS,), diagnose=diagnoses.trick_points),
    "strongest": Kind(
        _strongest, lambda question: _("Which of these cards is the strongest?"), needs=("cards",), table=None
    ),
    "card-points": Kind(
        lambda question: a_number(question, points_in(question.cards), [_sum_of(question.cards)]),
        lambda question: _("How many points are these cards worth together?"),
        diagnose=diagnoses.card_points,
        needs=("cards",),
        table=None,
    ),
    "missing-card": Kind(
        _missing_card,
        lambda question: _("One card of this suit is missing. What is its number?"),
        diagnose=diagnoses.missing_card,
        needs=("cards",),
        table=None,
    ),
    "offender": Kind(
        _offender,
        lambda question: _("The players show the cards that they have left. Who broke a rule in this trick?"),
        needs=("then", "open"),
        hides=(Fact.WINNER,),
        table=_after_the_trick,
        tells=False,
        diagnose=diagnoses.offender,
    ),
}
