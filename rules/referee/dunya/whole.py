"""A Dunya Dawwara scenario that was handed over complete."""

from rules.engine import Move, Scenario
from rules.engine.dunya import DUNYA, Position
from rules.referee.case import Case
from rules.referee.dunya.play import DunyaCase, Play
from rules.referee.dunya.table import Table


class WholeTable(Play):
    def reopened(self, case: DunyaCase, position: Position, move: Move | None) -> DunyaCase | None:
        if position.turn is None:
            return None
        changed = Case(Scenario(DUNYA, position, (), case.options), Table.id, position.turn)
        return Table().reopened(changed, position, move)
