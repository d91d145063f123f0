"""Touti's computer players, its solver, and what the coach and the review need."""

from rules.players.touti.motives import Why
from rules.players.touti.player import LEVELS

__all__ = ["LEVELS", "Why"]
