"""Tables from real deals, described by someone who sees only their own cards and answers truthfully."""

from random import Random

import pytest

from rules.engine import GAMES, NO_OPTIONS, Scenario
from rules.engine.dunya import Zone
from rules.engine.touti import Phase
from rules.engine.touti.cards import SUITS
from rules.engine.touti.duties import playable
from rules.referee.actions import act
from rules.referee.case import Case
from rules.referee.hearing import Hearing
from rules.referee.topic import World, topics_of
from rules.referee.trials import Verdict, options_that_change, try_move

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]


def played_at_random(game, rng, options, players, most_moves):
    position = game.deal(rng, players, game.grammar.seats[0])
    for _ in range(most_moves):
        if game.turn(position) is None:
            return
        yield position
        position = game.apply(position, rng.choice(game.legal(position, options)), options).position


def tapped(case, slot, values):
    for value in values:
        case = act(act(case, "slot", slot), "add", value)
    return case


def allowed(case):
    moves = (trials[0].move for trials in Hearing(case).attempts if trials[0].standing is Verdict.ALLOWED)
    return {(move.verb, move.args) for move in moves}


def legal(game, position, options):
    return {(move.verb, move.args) for move in game.legal(position, options) if move.verb != "ghna"}


@pytest.mark.parametrize("seed", range(4))
def test_touti_asks_for_trumps_exactly_when_they_matter_and_rules_as_the_whole_table_would(seed):
    positions = [each for each in played_at_random(TOUTI, Random(seed), NO_OPTIONS, 4, 99) if each.phase is Phase.PLAY]
    assert positions
    for position in positions:
        hand = position.hand(position.turn)
        case = tapped(tapped(topics_of(TOUTI)["trick"].blank(NO_OPTIONS), "trick", position.trick), "hand", hand)
        matters = len({playable(hand, position.trick, suit).cards for suit in SUITS}) > 1
        assert (Hearing(case).question is not None) is matters
        assert allowed(case) <= legal(TOUTI, position, NO_OPTIONS)
        if matters:
            case = act(case, "answer", f"trump:{position.trump}")
        assert allowed(case) == legal(TOUTI, position, NO_OPTIONS)


@pytest.mark.parametrize("seed", range(6))
def test_dunya_rules_as_the_whole_table_would_from_only_the_cards_that_it_asks_for(seed):
    rng = Random(seed)
    options = frozenset(option for option in DUNYA.options if rng.random() < 0.3)
    for position in played_at_random(DUNYA, rng, options, rng.randint(2, 5), 60):
        if position.pending and not position.request:
            continue
        zone = position.zone_of(position.turn)
        if zone is Zone.DOWN or not position.zone_cards(position.turn):
            continue
        case = topics_of(DUNYA)["turn"].blank(options)
        case = tapped(case, "request", [position.request.card] if position.request else [])
        case = tapped(case, "hand" if zone is Zone.HAND else "table", position.zone_cards(position.turn))
        beneath = ["nothing", *position.pile]
        while question := Hearing(case).question:
            assert allowed(case) <= legal(DUNYA, position, options)
            case = tapped(case, "pile", [beneath.pop()]) if question.keys else act(case, "answer", "aimed:no")
        assert allowed(case) == legal(DUNYA, position, options)


@pytest.mark.parametrize("option", DUNYA.options)
def test_an_option_is_named_exactly_when_switching_it_changes_what_a_move_does(option):
    def effect(position, move, options):
        outcome = DUNYA.apply(position, move, options)
        return (outcome.position, outcome.events[1:]) if hasattr(outcome, "events") else None

    changes = 0
    for seed in range(3):
        options = frozenset(Random(seed).sample(DUNYA.options, seed))
        for position in played_at_random(DUNYA, Random(seed), options, 8, 150):
            case = Case(Scenario(DUNYA, position, (), options))
            for move in DUNYA.attempts(position):
                trial = try_move(DUNYA, World(position, (), {}), position, move, options)
                differs = effect(position, move, options) != effect(position, move, options ^ {option})
                assert (option in options_that_change(case, [trial])) is differs
                changes += differs
    assert changes
