"""The solver against plain alpha-beta. `BENCH_POSITIONS` sets how many random positions (200)."""

import os
import time
from random import Random

from rules.engine.touti.cards import points_in, winning_card
from rules.engine.touti.duties import playable
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK
from rules.engine.touti.seats import SEATS
from rules.players.touti.solver import MOST_TRICKS, Solver
from tests.support.measure import Figure, percentile, timings
from tests.support.touti_tables import random_ending

POSITIONS = int(os.environ.get("BENCH_POSITIONS", "200"))


class PlainAlphaBeta:
    """The textbook search on the engine's duties: no table, no ordering, no equivalent cards."""

    def __init__(self, position):
        self.hands = list(position.hands)
        self.trump = position.trump
        self.leader = SEATS.index(position.turn)
        self.nodes = 0

    def values(self):
        window = (-1, CARD_POINTS + LAST_TRICK + 1)
        return {card: self.play(card, self.leader, (), 0, *window) for card in self.hands[self.leader]}

    def play(self, card, seat, trick, taken, alpha, beta):
        hand = self.hands[seat]
        self.hands[seat] = tuple(held for held in hand if held != card)
        trick, turn = (*trick, card), (seat + 1) % 4
        if len(trick) == 4:
            turn = (turn + trick.index(winning_card(trick, self.trump))) % 4
            if turn % 2 == self.leader % 2:
                taken += points_in(trick) + (0 if self.hands[turn] else LAST_TRICK)
            trick = ()
        value = self.search(turn, trick, taken, alpha, beta) if self.hands[turn] else taken
        self.hands[seat] = hand
        return value

    def search(self, seat, trick, taken, alpha, beta):
        self.nodes += 1
        is_ours = seat % 2 == self.leader % 2
        for card in playable(self.hands[seat], trick, self.trump).cards:
            value = self.play(card, seat, trick, taken, alpha, beta)
            alpha, beta = (max(alpha, value), beta) if is_ours else (alpha, min(beta, value))
            if alpha >= beta:
                break
        return alpha if is_ours else beta


def measured(kind, position):
    start = time.process_time()
    solver = kind(position)
    return solver.values(), (time.process_time() - start) * 1000, solver.nodes


def run():
    rng = Random(2026)
    positions = [random_ending(rng, 6) for _ in range(POSITIONS)]
    pairs = [(measured(Solver, position), measured(PlainAlphaBeta, position)) for position in positions]
    (values, times, nodes), (plain_values, plain_times, plain_nodes) = (
        zip(*side, strict=True) for side in zip(*pairs, strict=True)
    )
    assert values == plain_values
    note = f"every lead of {POSITIONS} random positions, with the same values"
    yield Figure("six tricks: times as fast as plain alpha-beta", sum(plain_times) / sum(times), at_least=40, note=note)
    yield Figure("six tricks: mean", sum(times) / POSITIONS, "ms", baseline=sum(plain_times) / POSITIONS)
    yield Figure("six tricks: mean nodes", sum(nodes) / POSITIONS, baseline=sum(plain_nodes) / POSITIONS)

    hard = [random_ending(rng, MOST_TRICKS) for _ in range(POSITIONS // 2)]
    taken = timings(lambda position: Solver(position).values(), hard)
    yield Figure("eight tricks: median", percentile(taken, 50), "ms", note=f"{len(hard)} random positions")
    yield Figure("eight tricks: 95th percentile", percentile(taken, 95), "ms")
