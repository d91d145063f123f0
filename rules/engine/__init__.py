"""The rules of every game behind one interface. Plain Python: no Django, no prose, no I/O."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from rules.engine.dunya import DUNYA
from rules.engine.game import UNKNOWN, AnyGame, Game, Result
from rules.engine.move import Move
from rules.engine.notation import Fault, UnreadableError
from rules.engine.ruling import Accepted, Clause, Fact, Needs, Outcome, Refused, Ruling
from rules.engine.scenario import Replay, Scenario, Step
from rules.engine.table_rules import NO_OPTIONS, Options, TableRules
from rules.engine.touti import TOUTI

GAMES: Mapping[str, Game[Any]] = MappingProxyType({TOUTI.id: TOUTI, DUNYA.id: DUNYA})

__all__ = [
    "GAMES",
    "NO_OPTIONS",
    "UNKNOWN",
    "Accepted",
    "AnyGame",
    "Clause",
    "Fact",
    "Fault",
    "Game",
    "Move",
    "Needs",
    "Options",
    "Outcome",
    "Refused",
    "Replay",
    "Result",
    "Ruling",
    "Scenario",
    "Step",
    "TableRules",
    "UnreadableError",
]
