"""Dunya Dawwara: a Gulf shedding game with luck cards."""

from rules.engine.dunya.clauses import Event, Refusal
from rules.engine.dunya.game import DUNYA, Dunya
from rules.engine.dunya.position import Aim, ExtraPlay, Pick, Player, Position, Request, TablePlay, Zone
from rules.engine.dunya.table_rules import DunyaRules

__all__ = [
    "DUNYA",
    "Aim",
    "Dunya",
    "DunyaRules",
    "Event",
    "ExtraPlay",
    "Pick",
    "Player",
    "Position",
    "Refusal",
    "Request",
    "TablePlay",
    "Zone",
]
