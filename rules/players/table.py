"""Seating players at a game: who acts next, and a round played to its end."""

from collections.abc import Iterator, Mapping
from random import Random

from rules.engine.game import Game
from rules.engine.ruling import Accepted, P
from rules.engine.scenario import MOST_MOVES, Step
from rules.engine.table_rules import Options
from rules.players.decision import Decision, Player


def next_decision(
    game: Game[P], position: P, players: Mapping[str, Player[P]], options: Options, rng: Random
) -> Decision | None:
    """The next move of any of `players`, or None if it is up to a seat that they do not hold.

    Seats that are not on turn are asked first, since a signal or a ghna cannot wait.
    """
    turn = game.turn(position)
    could_act = dict.fromkeys(move.seat for move in game.attempts(position, options) if move.seat in players)
    for seat in sorted(could_act, key=lambda seat: seat == turn):
        if decision := players[seat](game.view(position, seat), seat, options, rng):
            return decision
    return None


def play_out(
    game: Game[P],
    position: P,
    players: Mapping[str, Player[P]],
    options: Options,
    rng: Random,
    most_moves: int = MOST_MOVES,
) -> Iterator[Step[P]]:
    """Each step until the round is over or adjudicated, a seat without a player must act, or the moves run out."""
    history = [position]
    for _ in range(most_moves):
        decision = next_decision(game, history[-1], players, options, rng)
        if decision is None:
            return
        outcome = game.apply(history[-1], decision.move, options)
        if not isinstance(outcome, Accepted):
            raise ValueError(decision.move, outcome)
        history.append(outcome.position)
        if ending := game.adjudicate(history):
            yield Step(decision.move, ending.position, outcome.events + ending.events)
            return
        yield Step(decision.move, outcome.position, outcome.events)


def at_random(game: Game[P]) -> Player[P]:
    """The baseline that makes any legal move on its turn."""

    def decide(view: P, seat: str, options: Options, rng: Random) -> Decision | None:
        if game.turn(view) != seat:
            return None
        return Decision(rng.choice([move for move in game.legal(view, options) if move.seat == seat]))

    return decide
