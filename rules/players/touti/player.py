"""A whole Touti player. The levels differ only in how they choose a card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from rules.engine.game import Options
from rules.engine.move import Move
from rules.engine.touti import TOUTI, ghna
from rules.engine.touti.cards import ACE, rank_of
from rules.engine.touti.position import Phase, Position
from rules.engine.touti.seats import partner_of
from rules.players.decision import Decision, Player, Reason
from rules.players.touti import bidding
from rules.players.touti.explain import explain
from rules.players.touti.motives import Why
from rules.players.touti.sight import Sight
from rules.players.touti.tips import by_tips


@dataclass(frozen=True)
class ToutiPlayer:
    choose_card: Callable[[Sight, Random], str]

    def __call__(self, view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
        if urgent := signal(view, seat) or announcement(view, seat, options):
            return urgent
        if view.turn != seat:
            return None
        if view.phase is Phase.AUCTION:
            return bidding.call(view, seat, options)
        if view.phase is Phase.TRUMP:
            return bidding.name_trumps(view, seat, options)
        sight = Sight.of(view, seat, options)
        card = self.choose_card(sight, rng) if len(sight.legal) > 1 else sight.legal[0]
        return Decision(Move(seat, "play", (card,)), explain(sight, card))


def signal(view: Position, seat: str) -> Decision | None:
    move = Move(seat, "signal", ("lass",))
    if view.phase is not Phase.AUCTION or not TOUTI.allows(view, move):
        return None
    aces = tuple(card for card in view.hand(seat) if rank_of(card) == ACE)
    return Decision(move, Reason(Why.SIGNAL_ACE, aces, other=partner_of(seat))) if aces else None


def announcement(view: Position, seat: str, options: Options) -> Decision | None:
    """The dearest ghna that the seat may announce now."""
    for suit in sorted(ghna.suits_paired(view.hand(seat)), key=lambda suit: -ghna.worth(suit, view.trump)):
        move = Move(seat, "ghna", (suit,))
        if TOUTI.allows(view, move, options):
            return Decision(
                move, Reason(Why.ANNOUNCE, ghna.PAIRS[suit], suit=suit, number=ghna.worth(suit, view.trump))
            )
    return None


LEVELS: Mapping[int, Player[Position]] = {1: ToutiPlayer(lambda sight, _: by_tips(sight))}
