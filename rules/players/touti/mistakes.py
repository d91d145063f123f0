"""The guide's beginner's mistakes that a legal move can make, judged from the mover's view alone.

Of its ten, the second and third are illegal cards, which the engine refuses, and the fifth is no move at all.
"""

from dataclasses import replace
from enum import auto
from random import Random

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules, ghna
from rules.engine.touti.cards import ACE, KING, POINTS, THREE, beats, card_of, rank_of, suit_of, winning_card
from rules.engine.touti.position import Position
from rules.players.decision import Motive, Reason
from rules.players.touti import bidding
from rules.players.touti.announcing import announcement, signal
from rules.players.touti.explain import ENDGAME
from rules.players.touti.sampling import SOLVED_TRICKS, Effort, solved_samples
from rules.players.touti.sight import Sight

CHECKING = Effort(deals=30, nodes=30_000)
WORTH_A_WARNING = 1.5
"""In points, on average over the deals that fit."""


class Mistake(Motive):
    """Comments list the fields of `Reason` filled."""

    KING_UNDER_THREE = auto()  # cards (the king), against (the 3 that is winning), other (who played it)
    EARLY_PASS = auto()  # number (the bid that the hand is worth), suit (the trumps for it)
    GHNA_UNDERBID = auto()  # cards (the pair), suit, number (the lowest bid at which it counts)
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


def mistake_in(view: Position, seat: str, move: Move | None, options: Options) -> Reason | None:
    """The mistake that a legal move would make, if any. A move of None is letting another seat play on."""
    if move is None or move.verb == "play":
        if missed := announcement(view, seat, options):
            return replace(missed, motive=Mistake.GHNA_PUT_OFF)
        return _confirmed(Sight(view, seat, options), move.args[0]) if move else None
    if move.verb == "signal":
        return None if signal(view, seat) else Reason(Mistake.FALSE_SIGNAL)
    if move.verb == "pass":
        plan = bidding.plan(view, seat, options)
        return Reason(Mistake.EARLY_PASS, suit=plan.suit, number=plan.bid) if plan and plan.is_safe else None
    return _underbid(view, seat, int(move.args[0]), options) if move.verb == "bid" else None


def _underbid(view: Position, seat: str, bid: int, options: Options) -> Reason | None:
    plan = bidding.plan(view, seat, options)
    if plan is None or plan.bid <= bid:
        return None
    for suit in sorted(ghna.suits_paired(view.hand(seat)), key=lambda suit: suit != plan.suit):
        counts_from = ghna.counts_from(ghna.worth(suit, plan.suit), ToutiRules.of(options))
        if bid < counts_from <= plan.bid:
            return Reason(Mistake.GHNA_UNDERBID, ghna.PAIRS[suit], suit=suit, number=counts_from)
    return None


def _confirmed(sight: Sight, card: str) -> Reason | None:
    """Late in a round the rules of thumb often fail, so they warn only where counting bears them out."""
    slip = slip_in(sight, card)
    if slip is None or len(sight.hand) > SOLVED_TRICKS:
        return slip
    samples = solved_samples(sight, Random(0), CHECKING)
    loss = max(sum(values[other] - values[card] for values in samples) for other in sight.legal)
    return slip if loss >= WORTH_A_WARNING * len(samples) else None


def slip_in(sight: Sight, card: str) -> Reason | None:
    """The mistake that a card looks like, by the rules of thumb alone."""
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
    if is_exposed and any(ace in sight.possible[other] for other in sight.still_to_play if other != sight.partner):
        return Reason(Mistake.THREE_BEFORE_ACE, (card,), against=ace)
    return None
