"""The referee never tells an honest visitor the opposite of the engine. `tests/bench/honest_rounds.py` plays more."""

import pytest

from rules.engine import GAMES
from rules.engine.touti import Phase
from rules.engine.touti.cards import SUITS
from rules.engine.touti.duties import playable
from rules.referee.core import PossibleTable, judge, options_that_change
from rules.referee.core.analysis import Analysis
from rules.referee.core.taps import tap
from rules.referee.part import referee_part
from tests.support.honest_visitor import referee_round, seeded_round

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
@pytest.mark.parametrize("seed", range(5))
def test_every_verdict_and_what_follows_is_the_engines_in_the_true_position(game, seed):
    assert referee_round(game, seed)["verdicts"]


@pytest.mark.parametrize(("game", "seed", "every"), [(DUNYA, 7, 13), (TOUTI, 6, 7)], ids=str)
def test_and_the_rendered_page_says_the_same(game, seed, every):
    assert referee_round(game, seed, on_pages=True, every=every)["pages"]


def question_after(game, rules, **cards):
    part = referee_part(game)
    case = part.blank(rules)
    for slot, values in cards.items():
        for value in values:
            case = tap(part.subjects, tap(part.subjects, case, "slot", slot), "add", value)
    return Analysis(case).question


@pytest.mark.parametrize("seed", range(3))
def test_touti_asks_for_trumps_exactly_when_they_matter(seed):
    rules, positions, _moves = seeded_round(TOUTI, seed)
    for position in (each for each in positions if each.phase is Phase.PLAY):
        hand = position.hand(position.turn)
        matters = len({playable(hand, position.trick, suit, rules).cards for suit in SUITS}) > 1
        assert bool(question_after(TOUTI, rules, trick=position.trick, hand=hand)) is matters


def test_a_number_on_top_of_the_pile_needs_no_question():
    rules, positions, _moves = seeded_round(DUNYA, 0)
    plain = [each for each in positions[:-1] if "".join(each.pile[-1:]).isdigit() and each.player(each.turn).hand]
    assert plain
    for position in plain:
        assert not question_after(DUNYA, rules, pile=position.pile[-1:], hand=position.player(position.turn).hand)


@pytest.mark.parametrize("option", DUNYA.options)
def test_an_option_is_named_exactly_when_switching_it_changes_what_a_move_does(option):
    def effect(position, move, options):
        outcome = DUNYA.apply(position, move, options)
        return (outcome.position, outcome.events[1:]) if hasattr(outcome, "events") else None

    changes = 0
    for seed in range(4):
        options, positions, _moves = seeded_round(DUNYA, seed)
        for position in positions:
            for move in DUNYA.attempts(position):
                attempts = judge(DUNYA, [PossibleTable(position)], move, options).attempts
                differs = effect(position, move, options) != effect(position, move, options.switched(option))
                assert (option in options_that_change(DUNYA, attempts, options)) is differs
                changes += differs
    assert changes
