"""The thought that a person could have had in choosing a card."""

from dataclasses import replace

from rules.engine.touti.cards import POINTS, suit_of
from rules.players.decision import Reason
from rules.players.touti.motives import Why
from rules.players.touti.sight import Sight


def explain(sight: Sight, card: str) -> Reason:
    return replace(_thought(sight, card), cards=(card,), suit=suit_of(card))


def _thought(sight: Sight, card: str) -> Reason:
    if len(sight.legal) == 1:
        return Reason(Why.ONLY_CARD)
    if not sight.view.trick:
        return Reason(Why.CASH_WINNER if sight.is_master(card) else Why.LEAD_LOW)
    if sight.takes_lead(card):
        return Reason(Why.WIN_CHEAPLY, against=sight.best)
    if sight.winner == sight.partner and POINTS[card]:
        return Reason(Why.FEED_PARTNER, other=sight.partner, number=POINTS[card])
    return Reason(Why.GIVE_LITTLE, other=sight.winner)
