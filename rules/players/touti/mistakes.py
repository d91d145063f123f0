"""What is wrong with a move, from the mover's view alone. The judge says whether, and these rules of thumb say what.

Of the guide's ten mistakes, the second and third are illegal cards, which the engine refuses, and the fifth is no move.
"""

from dataclasses import dataclass, replace
from enum import auto

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules, ghna
from rules.engine.touti.cards import ACE, KING, POINTS, THREE, beats, card_of, rank_of, suit_of, winning_card
from rules.engine.touti.position import Position
from rules.players.decision import Decision, Motive, Reason
from rules.players.judgement import Judgement, Option
from rules.players.touti import bidding
from rules.players.touti.announcing import announcement, signal
from rules.players.touti.explain import ENDGAME, explain
from rules.players.touti.judge import habit, has_choice, judge
from rules.players.touti.lapses import lapse_in
from rules.players.touti.sight import Sight

WORTH_A_WARNING = 0.6
"""The points a deal that one of the guide's mistakes must lose. The guide's word stands in for more evidence."""


class Mistake(Motive):
    """Comments list the fields of `Reason` filled."""

    KING_UNDER_THREE = auto()  # cards (the king), against (the 3 that is winning), other (who played it)
    EARLY_PASS = auto()  # number (the bid that the hand is worth), suit (the trumps for it)
    GHNA_UNDERBID = auto()  # cards (the pair), suit, number (the lowest bid at which it counts), bound (its worth)
    THREE_BEFORE_ACE = auto()  # cards (the 3), against (the ace, which an opponent still to play may hold)
    THREE_UNDER_ACE = auto()  # cards (the 3), against (the ace that is winning), other (who played it)
    LAST_TRICK_FORGOTTEN = auto()  # cards (the last trump, which would do better kept)
    FALSE_SIGNAL = auto()
    GHNA_PUT_OFF = auto()  # cards (the pair), suit, number (its worth)
    GHNA_BROKEN = auto()  # cards (the pair), suit, number (its worth): one is played unforced and unannounced


NUMBER_IN_GUIDE = {
    Mistake.KING_UNDER_THREE: 1,
    Mistake.EARLY_PASS: 4,
    Mistake.GHNA_UNDERBID: 6,
    Mistake.THREE_BEFORE_ACE: 7,
    Mistake.THREE_UNDER_ACE: 7,
    Mistake.LAST_TRICK_FORGOTTEN: 8,
    Mistake.FALSE_SIGNAL: 9,
    Mistake.GHNA_PUT_OFF: 10,
    Mistake.GHNA_BROKEN: 10,
}


@dataclass(frozen=True)
class Blame:
    fault: Reason | None
    """What was visibly wrong with the move, where that has a name: a `Mistake` or a `Lapse`."""
    better: Decision
    tried: Option
    instead: Option
    """The evidence for the move, and for the better one."""

    @property
    def cost(self) -> float:
        return self.instead.value - self.tried.value


def blame(view: Position, seat: str, move: Move, options: Options) -> Blame | None:
    """For a call, trumps or a card. It is the only source of a warning or of a review's mistake about one, and it
    lets the coach's move go before it looks at anything else: so following the hints can never be blamed."""
    if not has_choice(view, seat, options) or move == habit(view, seat, options).move:
        return None
    judgement = judge(view, seat, options)
    advice = judgement.advice
    if move == advice.move:
        return None
    tried, advised = judgement[move], judgement[advice.move]
    if slip := slip_in(view, move, options):
        if advised.value - tried.value >= WORTH_A_WARNING:
            return Blame(slip, advice, tried, advised)
        if move.verb == "play" and (best := judgement.best).value - tried.value >= WORTH_A_WARNING:
            better = Decision(best.move, explain(Sight(view, seat, options), best.move.args[0]))
            return Blame(slip, better, tried, best)
    if _is_clearly_worse(judgement, tried, advised):
        return Blame(lapse_in(view, move, advice.move, options), advice, tried, advised)
    return None


def warning(view: Position, seat: str, move: Move | None, options: Options) -> Reason | None:
    """What to say before a legal move counts, if anything. A move of None is letting another seat play on.

    Of cards only the guide's mistakes are warned of, and of high bids only those that mostly fail: the rest of what the
    judge blames waits for the review, so that the learner still plays their own game.
    """
    if (move is None or move.verb == "play") and (missed := announcement(view, seat, options)):
        return replace(missed, motive=Mistake.GHNA_PUT_OFF)
    if move is None or move.verb == "ghna":
        return None
    if move.verb == "signal":
        return None if signal(view, seat) else Reason(Mistake.FALSE_SIGNAL)
    slip = slip_in(view, move, options)
    blamed = blame(view, seat, move, options) if slip or move.verb in ("bid", "trump") else None
    if blamed is None or (move.verb == "bid" and not slip and 2 * blamed.tried.won >= blamed.tried.deals):
        return None
    return blamed.fault


def mistake_in(view: Position, seat: str, move: Move | None, options: Options) -> Reason | None:
    """The warning, where it is of one of the guide's mistakes."""
    found = warning(view, seat, move, options)
    return found if found and found.motive in NUMBER_IN_GUIDE else None


def _is_clearly_worse(judgement: Judgement, tried: Option, advised: Option) -> bool:
    """Giving up points is no fault if it wins the round more often."""
    return judgement.is_clearly_better(advised, tried) and (tried.move.verb != "play" or advised.won >= tried.won)


def slip_in(view: Position, move: Move, options: Options) -> Reason | None:
    """The one of the guide's mistakes that a call or a card looks like, by the rules of thumb alone."""
    if move.verb == "play":
        return _card_slip(Sight(view, move.seat, options), move.args[0])
    if move.verb == "pass":
        plan = bidding.plan(view, move.seat, options)
        return Reason(Mistake.EARLY_PASS, suit=plan.suit, number=plan.bid) if plan and plan.is_safe else None
    return _underbid(view, move.seat, int(move.args[0]), options) if move.verb == "bid" else None


def _underbid(view: Position, seat: str, bid: int, options: Options) -> Reason | None:
    plan = bidding.plan(view, seat, options)
    if plan is None or plan.bid <= bid:
        return None
    for suit in sorted(ghna.suits_paired(view.hand(seat)), key=lambda suit: suit != plan.suit):
        worth = ghna.worth(suit, plan.suit)
        counts_from = ghna.counts_from(worth, ToutiRules.of(options))
        if bid < counts_from <= plan.bid:
            return Reason(Mistake.GHNA_UNDERBID, ghna.PAIRS[suit], suit=suit, number=counts_from, bound=worth)
    return None


def _card_slip(sight: Sight, card: str) -> Reason | None:
    others = [other for other in sight.legal if other != card]
    if not others:
        return None
    suit = suit_of(card)
    worth = sight.ghnas_in_hand.get(suit)
    if worth and card not in sight.unpaired:
        return Reason(Mistake.GHNA_BROKEN, ghna.PAIRS[suit], suit=suit, number=worth)
    if any(POINTS[other] < POINTS[card] for other in others) and (gift := _points_given(sight, card)):
        return gift
    if sight.held(sight.trump) == (card,) and len(sight.hand) <= ENDGAME:
        return Reason(Mistake.LAST_TRICK_FORGOTTEN, (card,))
    return None


def _points_given(sight: Sight, card: str) -> Reason | None:
    trick, suit = (*sight.view.trick, card), suit_of(card)
    best, ace = winning_card(trick, sight.trump), card_of(ACE, suit)
    if best != card and sight.winner != sight.partner:
        if rank_of(card) == KING and best == card_of(THREE, suit):
            return Reason(Mistake.KING_UNDER_THREE, (card,), sight.winner, best)
        if rank_of(card) == THREE and best == ace:
            return Reason(Mistake.THREE_UNDER_ACE, (card,), sight.winner, best)
    is_exposed = rank_of(card) == THREE and suit == suit_of(trick[0]) and beats(ace, best, sight.trump)
    if is_exposed and sight.may_meet(ace):
        return Reason(Mistake.THREE_BEFORE_ACE, (card,), against=ace)
    return None
