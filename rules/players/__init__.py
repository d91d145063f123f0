"""Computer players, found by game and level. Plain Python: they see one seat's view and answer with data."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from rules.engine.dunya import DUNYA
from rules.engine.touti import TOUTI
from rules.players import dunya, touti
from rules.players.decision import Decision, Motive, Player, Reason
from rules.players.table import at_random, next_decision, play_out

LEVELS: Mapping[str, Mapping[int, Player[Any]]] = MappingProxyType({TOUTI.id: touti.LEVELS, DUNYA.id: dunya.LEVELS})
"""By game id, then by level from 1."""


def strongest(game_id: str) -> Player[Any]:
    return LEVELS[game_id][max(LEVELS[game_id])]


__all__ = ["LEVELS", "Decision", "Motive", "Player", "Reason", "at_random", "next_decision", "play_out", "strongest"]
