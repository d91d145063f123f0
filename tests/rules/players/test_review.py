from random import Random

import pytest

from rules.engine import NO_OPTIONS, Scenario
from rules.engine.touti import TOUTI, ToutiRules
from rules.players import LEVELS, at_random, play_out
from rules.players.touti import Why
from rules.players.touti.judge import advise
from rules.players.touti.lapses import Lapse
from rules.players.touti.mistakes import Mistake, warning
from rules.players.touti.review import review, whole_round
from rules.players.touti.solver import Solver
from tests.support.touti_tables import open_ending


def played_round(seed, south, rules=NO_OPTIONS):
    rng = Random(seed)
    start, players = TOUTI.deal(rng, 4, "NESW"[seed % 4]), dict.fromkeys("NEW", LEVELS["touti"][1]) | {"S": south}
    moves = tuple(step.move for step in play_out(TOUTI, start, players, rules, rng))
    return Scenario(TOUTI, start, moves, options=rules)


def after(hand, *moves):
    """South holds `hand` and speaks first. The moves are made, and the first level plays the rest."""
    rest = [card for card in TOUTI.cards if card not in hand.split()]
    hands = {"N": rest[1::3], "E": rest[2::3], "S": hand.split(), "W": rest[::3]}
    scenario = Scenario(TOUTI, TOUTI.read_position({"hands": hands, "dealer": "E"}), tuple(map(TOUTI.read_move, moves)))
    assert scenario.replay().stop is None
    players = dict.fromkeys("NESW", LEVELS["touti"][1])
    for step in play_out(TOUTI, scenario.replay().position, players, NO_OPTIONS, Random(0)):
        scenario = scenario.then(step.move)
    return scenario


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


HAND = "1o 12o 7o 5o 2o 3c 4c 1e 7b 2b"
OTHERS_PASS = ("W pass", "N pass", "E pass")


def test_a_wild_bid_comes_first_and_nothing_after_it_is_put_down_to_luck():
    moments = whole_round(after(HAND, "S bid 230", *OTHERS_PASS), "S")
    assert (moments[0].index, moments[0].is_in_auction) == (0, True)
    assert (moments[0].blame.fault.motive, moments[0].blame.tried.won) == (Lapse.BID_OUT_OF_REACH, 0)
    assert all(moment.is_mistake for moment in moments)


def test_short_trumps_are_blamed():
    (moment,) = whole_round(after(HAND, "S bid 70", *OTHERS_PASS, "S trump b"), "S")[:1]
    assert (str(moment.blame.better.move), moment.blame.fault.motive) == ("S trump o", Lapse.SHORT_TRUMPS)


def test_a_three_led_into_the_ace_at_the_first_trick_is_blamed():
    moments = review(after(HAND, "S bid 70", *OTHERS_PASS, "S trump o", "S play 3c"), "S")
    assert (moments[0].card, moments[0].mistake.motive) == ("3c", Mistake.THREE_BEFORE_ACE)


def test_a_false_signal_is_blamed():
    moments = whole_round(after("7o 4o 10c 5c 2c 11e 6e 4e 7b 2b", "S pass", "S signal lass"), "S")
    assert (moments[-1].index, moments[-1].mistake.motive) == (1, Mistake.FALSE_SIGNAL)


@pytest.mark.parametrize(("moves", "costs"), [("", [20]), ("S-ghna-c", [])])
def test_a_ghna_that_was_never_announced_costs_its_worth(moves, costs):
    hands = "2e 2c 4c | 4e 2b 4b | 1e 12c 11c | 5e 7b 10b"
    scenario = open_ending(hands, f"1e 5e 2e 4e {moves} 12c 7b 2c 2b 11c 10b 4c 4b", bid=80)
    assert [moment.cost for moment in whole_round(scenario, "S") if moment.is_mistake] == costs


def test_careless_cards_are_shown_costliest_first_with_a_reason_and_always_the_same():
    scenario = played_round(9, careless_with_cards)
    moments = whole_round(scenario, "S")
    assert len(moments) > 1
    assert [moment.cost for moment in moments] == sorted((moment.cost for moment in moments), reverse=True)
    for moment in moments:
        assert str(scenario.moves[moment.index]) == f"S play {moment.card}"
        assert moment.reason.cards == (moment.better,)
        if moment.is_exact:
            solver = Solver(moment.position, ghna=True)
            assert solver.value(moment.better) - solver.value(moment.card) == moment.cost > 0
    assert review(scenario, "S") == tuple(sorted(moments[:3], key=lambda moment: moment.index))


@pytest.mark.parametrize("seed", range(3))
def test_a_round_played_by_hints_draws_no_warning_and_no_blame_under_any_rules(seed):
    def by_hints(view, seat, options, rng):
        hint = advise(view, seat, options)
        assert warning(view, seat, hint and hint.move, options) is None
        return hint

    scenario = played_round(seed, by_hints, ToutiRules.at_random(Random(seed)))
    assert not any(moment.is_mistake for moment in whole_round(scenario, "S"))
