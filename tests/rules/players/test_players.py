"""What holds for every player of every game."""

from dataclasses import replace
from random import Random

import pytest

from rules.engine import GAMES, NO_OPTIONS, Scenario
from rules.engine.dunya import DUNYA, Event, Player
from rules.engine.touti import TOUTI
from rules.players import LEVELS, at_random, next_decision, play_out, strongest
from rules.players.dunya import shed_lowest

EVERY_PLAYER = [(game, level) for game in GAMES.values() for level in LEVELS[game.id]]


def dealt(game, rng):
    return game.deal(rng, rng.choice(game.player_counts), game.grammar.seats[0])


def reshuffled_touti(position, seat, rng):
    hidden = [card for other in "NESW" if other != seat for card in position.hand(other)]
    rng.shuffle(hidden)
    hands = (tuple(card if other == seat else hidden.pop() for card in position.hand(other)) for other in "NESW")
    return replace(position, hands=tuple(hands))


def reshuffled_dunya(position, seat, rng):
    def redrawn(cards):
        return tuple(rng.choices(DUNYA.cards, k=len(cards)))

    players = tuple(
        Player(each.seat, each.hand if each.seat == seat else redrawn(each.hand), each.up, redrawn(each.down))
        for each in position.players
    )
    return replace(position, players=players, stock=redrawn(position.stock))


RESHUFFLED = {"touti": reshuffled_touti, "dunya": reshuffled_dunya}


@pytest.mark.parametrize(("game", "level"), EVERY_PLAYER, ids=str)
def test_a_table_of_them_finishes_a_round_legally_and_gives_its_reasons(game, level):
    rng, player = Random(level), LEVELS[game.id][level]

    def with_a_reason(*arguments):
        decision = player(*arguments)
        assert decision is None or decision.reason
        return decision

    for _ in range(8 // level**2):
        start, options = dealt(game, rng), game.default_rules.at_random(rng)
        *_, last = play_out(game, start, dict.fromkeys(game.seats(start), with_a_reason), options, rng)
        assert game.result(last.position)


@pytest.mark.parametrize(("game", "level"), EVERY_PLAYER, ids=str)
def test_changing_the_hidden_cards_changes_no_decision(game, level):
    rng, player = Random(3), LEVELS[game.id][level]
    start = dealt(game, rng)
    steps = list(play_out(game, start, dict.fromkeys(game.seats(start), LEVELS[game.id][1]), NO_OPTIONS, rng, 120))
    changed = 0
    for position, step in zip((start, *(step.position for step in steps)), steps, strict=False):
        seat = step.move.seat
        other = RESHUFFLED[game.id](position, seat, rng)
        changed += other != position
        decision = next_decision(game, position, {seat: player}, NO_OPTIONS, Random(0))
        assert decision == next_decision(game, other, {seat: player}, NO_OPTIONS, Random(0))
        assert decision == player(other, seat, NO_OPTIONS, Random(0)), "even when shown every card"
    assert changed > 30


def test_play_stops_where_a_seat_without_a_player_must_act():
    start = TOUTI.deal(Random(0), 4, "W")
    *_, last = play_out(TOUTI, start, dict.fromkeys("NEW", strongest("touti")), NO_OPTIONS, Random(0))
    assert last.position.turn == "S"


def test_play_stops_when_the_moves_run_out():
    start = DUNYA.deal(Random(0), 4, "A")
    assert len(list(play_out(DUNYA, start, dict.fromkeys("ABCD", at_random(DUNYA)), NO_OPTIONS, Random(0), 30))) == 30


def test_a_round_that_loops_ends_in_stalemate():
    players = {"A": {"hand": ["16"], "up": ["2"]}, "B": {"up": ["2"]}, "C": {"hand": ["15"], "up": ["2"]}}
    start = Scenario.read(DUNYA, {"position": {"players": players, "turn": "A"}}).position
    *_, last = play_out(DUNYA, start, dict.fromkeys("ABC", shed_lowest), NO_OPTIONS, Random(0))
    assert Event.STALEMATE in [event.clause for event in last.events]
    assert DUNYA.result(last.position)
