from random import Random

from rules.engine import NO_OPTIONS, Scenario
from rules.engine.touti import TOUTI
from rules.players import LEVELS, at_random, play_out
from rules.players.touti import Why
from rules.players.touti.mistakes import Mistake
from rules.players.touti.review import review
from rules.players.touti.solver import Solver
from tests.support.touti_tables import open_ending


def played_round(seed, south):
    rng = Random(seed)
    start, players = TOUTI.deal(rng, 4, "W"), dict.fromkeys("NEW", LEVELS["touti"][1]) | {"S": south}
    return Scenario(TOUTI, start, tuple(step.move for step in play_out(TOUTI, start, players, NO_OPTIONS, rng)))


def careless_with_cards(view, seat, options, rng):
    return (at_random(TOUTI) if view.trump else LEVELS["touti"][1])(view, seat, options, rng)


def test_a_card_that_plainly_gives_points_away_is_a_mistake():
    """Kept, the 3 that South throws under the ace would have fallen on North's ace of swords."""
    scenario = open_ending("4c 1e | 1c 4e | 3c 2c | 5c 5e", "1c 3c 5c 4c 4e 2c 5e 1e", leader="E", taken=39)
    (moment,) = review(scenario, "S")
    assert (moment.index, moment.card, moment.better, moment.cost) == (1, "3c", "2c", 10)
    assert moment.contract_hung
    assert moment.is_mistake
    assert (moment.reason.motive, moment.mistake.motive) == (Why.GIVE_LITTLE, Mistake.THREE_UNDER_ACE)


def test_the_contract_does_not_hang_on_a_card_when_it_is_won_or_lost_anyway():
    for taken in (38, 49):
        scenario = open_ending("4c 1e | 1c 4e | 3c 2c | 5c 5e", "1c 3c 5c 4c 4e 2c 5e 1e", leader="E", taken=taken)
        assert not review(scenario, "S")[0].contract_hung


def test_a_card_that_nothing_in_sight_told_from_the_better_one_is_bad_luck():
    """Cups and swords look alike from South's seat, but North holds the ace of only one."""
    scenario = open_ending("1c 4b | 4c 1e | 2c 2e | 5c 5e", "2e 5e 4b 1e 4c 2c 5c 1c")
    (moment,) = review(scenario, "S")
    assert (moment.card, moment.better) == ("2e", "2c")
    assert not moment.is_mistake


def test_best_play_leaves_nothing_to_show():
    assert review(open_ending("4c 1e | 1c 4e | 3c 2c | 5c 5e", "1c 2c 5c 4c 4e 3c 5e 1e", leader="E"), "S") == ()


def test_a_deal_that_was_passed_out_leaves_nothing_to_show():
    passes = tuple(TOUTI.read_move(f"{seat} pass") for seat in "NESW")
    assert review(Scenario(TOUTI, TOUTI.deal(Random(0), 4, "W"), passes), "S") == ()


def test_a_whole_round_shows_at_most_three_late_cards_and_always_the_same():
    rounds = (played_round(seed, careless_with_cards) for seed in range(10))
    scenario, moments = next((scenario, moments) for scenario in rounds if (moments := review(scenario, "S")))
    assert len(moments) <= 3
    assert moments == review(scenario, "S")
    assert [moment.index for moment in moments] == sorted(moment.index for moment in moments)
    for moment in moments:
        assert str(scenario.moves[moment.index]) == f"S play {moment.card}"
        assert len(moment.position.hand("S")) <= 8
        solver = Solver(moment.position, ghna=True)
        assert solver.value(moment.better) - solver.value(moment.card) == moment.cost > 0
