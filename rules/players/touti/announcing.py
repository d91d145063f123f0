"""The two moves that may come out of turn. Each function gives the reason to make one now, or None."""

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti import TOUTI, ghna
from rules.engine.touti.cards import ACE, rank_of
from rules.engine.touti.position import Phase, Position
from rules.engine.touti.seats import partner_of
from rules.players.decision import Reason
from rules.players.touti.motives import Why


def signal_move(seat: str) -> Move:
    return Move(seat, "signal", ("lass",))


def signal(view: Position, seat: str) -> Reason | None:
    if view.phase is not Phase.AUCTION or not TOUTI.allows(view, signal_move(seat)):
        return None
    aces = tuple(card for card in view.hand(seat) if rank_of(card) == ACE)
    return Reason(Why.SIGNAL_ACE, aces, other=partner_of(seat)) if aces else None


def announcement(view: Position, seat: str, options: Options) -> Reason | None:
    """For the dearest ghna that the seat may announce."""
    for suit in sorted(ghna.suits_paired(view.hand(seat)), key=lambda suit: -ghna.worth(suit, view.trump)):
        if TOUTI.allows(view, Move(seat, "ghna", (suit,)), options):
            return Reason(Why.ANNOUNCE, ghna.PAIRS[suit], suit=suit, number=ghna.worth(suit, view.trump))
    return None
