"""Dunya Dawwara's computer player, and the baseline that it is measured against."""

from collections.abc import Mapping

from rules.engine.dunya.position import Position
from rules.players.decision import Player
from rules.players.dunya.motives import Why
from rules.players.dunya.player import decide, shed_lowest

LEVELS: Mapping[int, Player[Position]] = {1: decide}

__all__ = ["LEVELS", "Why", "shed_lowest"]
