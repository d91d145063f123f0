"""A Touti scenario that was handed over complete."""

from rules.engine import Move
from rules.engine.touti import Phase, Position
from rules.games.touti.referee import auction, ghna, trick
from rules.games.touti.referee.play import Play, ToutiCase


class WholeTable(Play):
    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        """The other hands are let go: they could not stay as they are once a card has been changed."""
        if position.phase is Phase.PLAY:
            is_ghna = move and move.verb == "ghna"
            return (
                ghna.case_of(position, move, case.options)
                if move and is_ghna
                else trick.case_of(position, case.options)
            )
        return auction.case_of(position, case.options) if position.dealer and position.auction else None
