"""The thought that a person could have had in choosing a card. Whatever it says of the table is true."""

from dataclasses import replace

from rules.engine.touti.cards import ACE, POINTS, STRENGTH, card_of, suit_of
from rules.engine.touti.ghna import PAIRS
from rules.players.decision import Reason
from rules.players.touti.habits import by_tips
from rules.players.touti.motives import Why
from rules.players.touti.sight import Sight

ENDGAME = 3
"""With so few cards left, the last trick is on everyone's mind."""


def explain(sight: Sight, card: str) -> Reason:
    if len(sight.legal) == 1:
        thought = Reason(Why.ONLY_CARD)
    elif pair_kept := _keeping_ghna(sight, card):
        thought = pair_kept
    elif not sight.view.trick:
        thought = _keeping_last_trump(sight, card) or _leading(sight, card)
    elif sight.takes_lead(card):
        thought = _taking(sight, card)
    elif sight.winner == sight.partner:
        thought = _under_partner(sight, card)
    else:
        thought = Reason(Why.GIVE_LITTLE, other=sight.winner) if _is_cheap(sight, card) else _parting(sight, card)
    return replace(thought, cards=(card,), suit=suit_of(card))


def _keeping_last_trump(sight: Sight, card: str) -> Reason | None:
    trumps = sight.held(sight.trump)
    if len(sight.hand) <= ENDGAME and len(trumps) == 1 and card not in trumps and not sight.is_master(card):
        return Reason(Why.KEEP_LAST_TRUMP, against=trumps[0])
    return None


def _keeping_ghna(sight: Sight, card: str) -> Reason | None:
    """Where, but for the ghna, one of its cards would have been the natural one."""
    natural = by_tips(sight, sight.legal)
    if card in sight.unpaired and natural not in sight.unpaired:
        return Reason(Why.KEEP_GHNA, against=PAIRS[suit_of(natural)][0])
    return None


def _leading(sight: Sight, card: str) -> Reason:
    suit = suit_of(card)
    if sight.is_trump(card) and any(sight.may_hold(opponent, suit) for opponent in sight.opponents):
        if sight.is_master(card) or sight.is_declaring:
            return Reason(Why.DRAW_TRUMPS, number=len(sight.out(suit)))
    elif opponent := sight.opponent_who_trumps(suit):
        return Reason(Why.FORCE_TRUMP, other=opponent)
    elif sight.is_master(card):
        return Reason(Why.CASH_WINNER)
    elif sight.may_trump(sight.partner, suit):
        return Reason(Why.LEAD_FOR_PARTNER, other=sight.partner)
    if POINTS[card] and sight.exposed_three(suit) not in ("", card):
        return Reason(Why.DRIVE_OUT, against=card_of(ACE, suit))
    return Reason(Why.LEAD_LOW) if _is_cheap(sight, card) else Reason(Why.COUNTED, against=sight.next_above(card))


def _taking(sight: Sight, card: str) -> Reason:
    suit, rival = suit_of(card), sight.may_beat(card)
    is_following = suit == suit_of(sight.view.trick[0])
    is_lowest = STRENGTH[card] == min(STRENGTH[other] for other in sight.legal)
    if is_following and sight.still_to_play and sight.is_master(card):
        return Reason(Why.WIN_SURELY, against=sight.best)
    if is_following and sight.exposed_three(suit) not in ("", card) and sight.may_meet(card_of(ACE, suit)):
        return Reason(Why.GUARD_THREE, against=card_of(ACE, suit))
    if is_lowest:
        return Reason(Why.WIN_CHEAPLY, against=sight.best)
    if rival:
        return Reason(Why.COUNTED, against=sight.next_above(card))
    return Reason(Why.BANK_POINTS, number=POINTS[card]) if POINTS[card] else Reason(Why.TAKE_TRICK)


def _under_partner(sight: Sight, card: str) -> Reason:
    rival, dearest = sight.may_beat(sight.best), max(sight.legal, key=POINTS.__getitem__)
    if POINTS[card] > min(POINTS[other] for other in sight.legal):
        return Reason(Why.FEED_HOPEFULLY if rival else Why.FEED_PARTNER, other=sight.partner, number=POINTS[card])
    if not POINTS[dearest]:
        return Reason(Why.NOTHING_TO_FEED, other=sight.partner)
    if rival:
        return Reason(Why.PARTNER_UNSAFE, other=sight.partner)
    if dearest != card and sight.is_master(dearest):
        return Reason(Why.SAVE_WINNER, other=sight.partner, against=dearest)
    return _parting(sight, card)


def _parting(sight: Sight, card: str) -> Reason:
    """For a card that cannot take the trick, and is not the obvious one to give up."""
    if sight.held(suit_of(card)) == (card,) and not sight.is_trump(card) and sight.held(sight.trump):
        return Reason(Why.EMPTY_SUIT)
    if POINTS[card] and not sight.is_master(card):
        return Reason(Why.UNLOAD, against=sight.next_above(card))
    others = (other for other in sight.legal if other != card)
    return Reason(Why.KEEP_OTHER, against=max(others, key=lambda other: (sight.is_trump(other), STRENGTH[other])))


def _is_cheap(sight: Sight, card: str) -> bool:
    """The fewest points that its suit could spare, and no ace or 3 while anything less would do."""
    cheapest_in_suit = min(POINTS[other] for other in sight.legal if suit_of(other) == suit_of(card))
    return POINTS[card] == cheapest_in_suit and POINTS[card] <= min(POINTS[other] for other in sight.legal) + 4
