"""Weighing cards by how they do over deals that fit what a seat has seen."""

from itertools import islice
from random import Random
from typing import NamedTuple

from rules.players.touti.counting import fitting_deals
from rules.players.touti.sight import Sight
from rules.players.touti.solver import OutOfWorkError, Solver

SOLVED_TRICKS = 6
"""From so many tricks to go, deals are solved quickly enough to sample."""


class Effort(NamedTuple):
    """Sampling stops at whichever comes first. Work is counted, never timed, so that a seed always plays the same."""

    deals: int
    nodes: int


def solved_samples(sight: Sight, rng: Random, effort: Effort) -> list[dict[str, int]]:
    """The value of each legal card in each deal."""
    samples, nodes_left = [], effort.nodes
    for deal in islice(fitting_deals(sight.view, sight.seat, rng, sight.rules), effort.deals):
        solver = Solver(deal, sight.rules, ghna=True, most_nodes=nodes_left)
        try:
            samples.append(solver.values())
        except OutOfWorkError:
            break
        nodes_left -= solver.nodes
    return samples
