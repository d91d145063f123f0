"""The misconceptions behind wrong answers about Dunya Dawwara."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.puzzles.common_kinds import NOBODY, what_followed
from quiz.puzzles.diagnosis import denial, saying, unexplained
from quiz.puzzles.narration import said
from quiz.puzzles.question import Question
from quiz.puzzles.solution import Reason
from rules.engine import UNKNOWN, Clause, Ruling
from rules.engine.dunya import DUNYA, Event, Position
from rules.engine.dunya.cards import LIMITS, LUCK_COUNT, count, is_luck, is_number
from rules.engine.dunya.pile import ANY_NUMBER, RANGES, Requirement, known_requirement, requirement
from rules.wording import Sentence, wording

WORDS = wording(DUNYA)
DRAWINGS = (Event.DREW, Event.DREW_SHORT)
ANSWERS = (Event.DENIED, Event.DENIED_REFLECTED, Event.PILE_REFLECTED, Event.SENT_BACK, Event.REFLECT_CANCELLED)
EXTRA_PLAYS = (Event.EXTRA_PLAY, Event.EXTRA_PLAY_AFTER_DENIAL)
NAMING_WHO_ACTS = (
    *EXTRA_PLAYS,
    Event.FRESH_START,
    Event.TURN_MISSED,
    Event.PILE_TAKER_SKIPPED,
    Event.FIRST_AIMED_PLAYS,
    Event.TURN_UNMOVED,
    Event.PILE_REFLECTED,
    Event.SENT_BACK,
    Event.DRAW_AIMED,
    Event.STOP_AIMED,
    Event.HIT_OR_MISS_AIMED,
    Event.PICK_ACCEPTED,
    Event.PILE_AIMED,
    Event.GIFT_AIMED,
    Event.TABLE_PLAY_OFFERED,
)

NOT_ON_TURN = Sentence(gettext_lazy("It is not the turn of %(seat)s."), gettext_lazy("It is not your turn."))
COMES_AFTER = Sentence(
    gettext_lazy("Play goes round in one direction, a seat at a time: after %(seat)s comes %(other)s."),
    gettext_lazy("Play goes round in one direction, a seat at a time: after you comes %(other)s."),
    gettext_lazy("Play goes round in one direction, a seat at a time: you come after %(seat)s."),
)
COUNTS_LESS = Sentence(
    gettext_lazy("%(seat)s counts %(points)d, and someone counts more. The loser is whoever counts the most."),
    gettext_lazy("You count %(points)d, and someone counts more. The loser is whoever counts the most."),
)
NOT_OUT = Sentence(
    gettext_lazy("Only a player with no card anywhere wins, and %(seat)s still has %(left)d."),
    gettext_lazy("Only a player with no card anywhere wins, and you still have %(left)d."),
)


def _last(events: Sequence[Ruling], clauses: Collection[Clause], seat: str = "") -> Ruling | None:
    return next((each for each in reversed(events) if each.clause in clauses and seat in ("", each.seat)), None)


def turn(question: Question, answer: str) -> Sequence[Reason]:
    return saying("", said(question, NOT_ON_TURN, answer)), _what_gives_the_turn(question, answer)


def _what_gives_the_turn(question: Question, answer: str) -> Reason:
    position: Position = question.sequel.position
    events, on_turn = what_followed(question), position.turn or ""
    last, picked = events[-1] if events else None, _last(events, [Event.PICKED])
    if picked and picked.other == answer:
        return picked
    if last and last.clause in NAMING_WHO_ACTS:
        return last
    if last and last.clause in DRAWINGS and last.seat == on_turn:
        return saying("draw", _("Drawing does not use up a turn: whoever drew now plays."))
    if last and last.clause is Event.PILE_GIVEN:
        return saying(
            "give-pile", _("Once the pile is given, play goes on with the player after whoever played the card.")
        )
    if _last(events, EXTRA_PLAYS, answer):
        return saying("after-answer", _("An answer earns one more play at most. Then the turn passes."))
    before = position.seats[position.seats.index(on_turn) - 1]
    return saying("turn-order", said(question, COMES_AFTER, before, on_turn))


def bound(question: Question, answer: str) -> Sequence[Reason]:
    """Of the lowest or the highest number that can be played."""
    position: Position = question.sequel.position
    needed, number = known_requirement(position.pile, question.scenario.options), int(answer)
    if found := _added_up(question, answer) or _misread_pile(question, needed, answer):
        return found
    about = {"answer": answer, "lowest": needed.numbers[0], "highest": needed.numbers[-1]}
    if number not in ANY_NUMBER:
        about |= {"lowest": ANY_NUMBER[0], "highest": ANY_NUMBER[-1]}
        words = _("No card is numbered %(answer)s: the numbers run from %(lowest)d to %(highest)d.")
        return [saying("equal-or-higher", words % about)]
    if number not in needed.numbers:
        return [Ruling(needed.why_barred((answer,)), position.turn or "", cards=(answer,), against=needed.card)]
    if is_number(needed.card) and number == needed.numbers[0] + 1:
        words = _("%(answer)s can be played, but there is no need to go higher: an equal number is enough.")
        return [saying("equal-or-higher", words % about)]
    words = _("%(answer)s can be played, but so can any number from %(lowest)d to %(highest)d.")
    return [saying(needed.why_admitted().rule, words % about)]


def _added_up(question: Question, answer: str) -> list[Reason]:
    numbers = [card for card in question.sequel.position.pile if card != UNKNOWN and is_number(card)]
    alike = next((place for place, card in enumerate(reversed(numbers)) if card != numbers[-1]), len(numbers))
    if not numbers[-alike:][1:] or int(answer) != count(numbers[-alike:]):
        return []
    words = _("%(answer)s is their sum, but equal numbers do not add up: together they still count as one %(card)s.")
    return [saying("same-number", words % {"answer": answer, "card": numbers[-1]})]


def _misread_pile(question: Question, needed: Requirement, answer: str) -> list[Reason]:
    """The answer is the one that held before the card that now binds."""
    pile, lifted = question.sequel.position.pile, _last(what_followed(question), [Event.LIFTED])
    beneath = requirement(pile[: len(pile) - len(needed.above) - 1]) if needed.card else None
    if not (beneath and beneath.card):
        return []
    about = {"answer": answer, "card": WORDS.cards([needed.card]), "beneath": WORDS.cards([beneath.card])}
    if beneath.card == answer and lifted:
        return [saying("", _("%(answer)s was the number to reach until the pile changed.") % about), lifted]
    if beneath.card == answer and needed.card in LIMITS:
        words = _("The %(answer)s lies under %(card)s, and what lies under a limit does not matter.")
        return [saying(needed.why_admitted().rule, words % about)]
    was = RANGES.get(beneath.card, ANY_NUMBER)
    if beneath.card in LIMITS and is_number(needed.card) and int(answer) == was[0]:
        words = _(
            "%(answer)s was the lowest under %(beneath)s, but a limit ends with the first number played: %(card)s."
        )
        return [saying(beneath.why_admitted().rule, words % about)]
    return []


def whom_it_befalls(question: Question, answer: str) -> Sequence[Reason]:
    """Of a draw, or of the pile."""
    events, denied = what_followed(question), denial(question, answer)
    if answered := _last(events, ANSWERS, answer) or _last(events, ANSWERS):
        return denied, answered
    revealed = _last(events, (Event.FLIPPED, Event.PICKED))
    if revealed and question.solution.answers == (NOBODY,):
        words = _("The card turned over, %(card)s, can go on the pile. Only a card that cannot costs anyone the pile.")
        return denied, saying(revealed.rule, words % {"card": WORDS.cards(revealed.cards)})
    return denied, question.solution.reasons[-1]


def cards_drawn(question: Question, answer: str) -> Sequence[Reason]:
    events = question.sequel.events
    aimed = [event.number for event in events if event.clause is Event.DRAW_AIMED]
    if aimed[1:] and int(answer) == sum(aimed):
        words = _("%(answer)s adds the draw cards together, but draws never add up: each is settled by itself.")
        return [saying("no-stacking", words % {"answer": answer})]
    own = _last(events, (*DRAWINGS, *ANSWERS), question.seat)
    return (denial(question, answer), own) if own else ()


def hand_size(question: Question, answer: str) -> Sequence[Reason]:
    events, right = question.sequel.events, int(question.solution.answers[0])
    if _last(events, [Event.FLIP_FAILED], question.seat) and int(answer) == right - 1:
        words = _("%(answer)s leaves out the card that was turned over: it goes into the hand with the pile.")
        return [saying("face-down", words % {"answer": answer})]
    if returned := _last(events, [Event.GIFT_RETURNED], question.seat):
        return denial(question, answer), returned
    return denial(question, answer), question.solution.reasons[-1]


def lifted(question: Question, answer: str) -> Sequence[Reason]:
    card = question.position.pile[int(answer)]
    if is_luck(card):
        words = _("%(card)s is a luck card, and stays where it is: only a number moves.")
    else:
        words = _("That %(card)s has another number under it, and the one that moves is the nearest to the bottom.")
    return [saying("bottom-up", words % {"card": WORDS.cards([card])})]


def points(question: Question, answer: str) -> Sequence[Reason]:
    player = question.sequel.position.player(question.seat)
    numbers = [card for card in player.cards if is_number(card)]
    slips = (
        (count(numbers), _("%(answer)s leaves out the luck cards, which count %(luck)d each.")),
        (count(player.hand), _("%(answer)s counts the hand alone. The table cards count too.")),
        (count(player.hand + player.up), _("%(answer)s leaves out the face-down cards, which count too.")),
        (len(player.cards), _("%(answer)s is how many cards there are. It is their values that count.")),
    )
    words = next((words for total, words in slips if total == int(answer)), None)
    if words is None:
        return unexplained(question, answer, "scoring")
    return [saying("scoring", words % {"answer": answer, "luck": LUCK_COUNT})]


def loser(question: Question, answer: str) -> Sequence[Reason]:
    held = question.sequel.position.player(answer).cards
    return [saying("scoring", said(question, COUNTS_LESS, answer, points=count(held)))]


def winner(question: Question, answer: str) -> Sequence[Reason]:
    if answer == NOBODY:
        return ()
    left = len(question.sequel.position.player(answer).cards)
    return [saying("round-end", said(question, NOT_OUT, answer, left=left))]
