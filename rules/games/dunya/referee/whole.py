"""A Dunya Dawwara scenario that was handed over complete."""

from rules.engine import UNKNOWN, Move, Scenario
from rules.engine.dunya import DUNYA, Aim, Pick, Position, Zone
from rules.games.dunya.referee.play import DunyaCase, Play
from rules.games.dunya.referee.table import Table
from rules.referee.case import Case


class WholeTable(Play):
    def offers_choice(self, position: Position) -> bool:
        if position.turn is None or isinstance(position.pending, Aim | Pick):
            return False
        return position.zone_of(position.turn) is Zone.DOWN or set(position.zone_cards(position.turn)) != {UNKNOWN}

    def reopened(self, case: DunyaCase, position: Position, move: Move | None) -> DunyaCase | None:
        if position.turn is None:
            return None
        changed = Case(Scenario(DUNYA, position, (), case.options), Table.id, position.turn)
        return Table().reopened(changed, position, move)
