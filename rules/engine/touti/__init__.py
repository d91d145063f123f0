"""Touti: Morocco's auction form of Tute."""

from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.game import TOUTI, Touti
from rules.engine.touti.position import Contract, Ghna, Phase, Position, Trick
from rules.engine.touti.table_rules import PUBLISHED, ToutiRules

__all__ = [
    "PUBLISHED",
    "TOUTI",
    "Contract",
    "Event",
    "Ghna",
    "Phase",
    "Position",
    "Refusal",
    "Touti",
    "ToutiRules",
    "Trick",
]
