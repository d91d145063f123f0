from dataclasses import replace
from random import Random

import pytest

from rules.engine import NO_OPTIONS, Move
from rules.engine.dunya import DUNYA
from rules.engine.touti import TOUTI, ToutiRules
from rules.engine.touti.ghna import suits_paired
from rules.players import LEVELS, Decision, play_out
from rules.players.dunya.judge import judge as judge_dunya
from rules.players.judgement import Judgement, Option
from rules.players.touti.judge import advise, habit, judge
from rules.players.touti.mistakes import blame
from rules.players.touti.playout import Playout
from tests.rules.players.test_players import reshuffled_dunya, reshuffled_touti
from tests.support.practice import dunya_table
from tests.support.touti_tables import south_hears

FIRST = dict.fromkeys("NESW", LEVELS["touti"][1])


def positions_of(seed, rules=NO_OPTIONS):
    start = TOUTI.deal(Random(seed), 4, "W")
    return [start, *(step.position for step in play_out(TOUTI, start, FIRST, rules, Random(0)))]


def test_a_move_is_accepted_unless_it_loses_by_enough_and_beyond_the_noise():
    values = {"best": [10] * 8, "near": [9] * 8, "noisy": [40, -30] * 4, "coach": [0] * 8, "bad": [4] * 8}
    options = tuple(Option(Move("S", name), tuple(each), won=0) for name, each in values.items())
    judgement = Judgement(options, Decision(Move("S", "coach")), least=2)
    assert [move.verb for move in judgement.accepted] == ["best", "near", "noisy", "coach"]
    assert judgement.margin == 6
    assert judgement.among(judgement.accepted).margin == 0
    assert judgement[Move("S", "noisy")].noise == pytest.approx(35 / 7**0.5)


def test_a_quick_playout_ends_as_the_first_level_does_through_the_engine_under_any_rules():
    with_ghna = 0
    for seed in range(60):
        rules = ToutiRules.at_random(Random(seed))
        positions = positions_of(seed, rules)
        end = positions[-1]
        # Which of two partners announces first is a matter of turn at the table, and of worth in a playout.
        if end.contract and not all(suits_paired(positions[0].hand(seat)) for seat in end.contract.team):
            with_ghna += bool(end.ghnas)
            for position in [
                each for each in positions if each.trump and each.turn and (each.trick or not each.tricks)
            ][::9]:
                assert tuple(Playout(position, rules).ending()[0]) == end.points
    assert with_ghna > 10


def test_it_weighs_every_legal_move_and_reads_no_hidden_card():
    rules = ToutiRules(lowest_bid=50, bid_step=5, free_undertrump=True, declarer_leads=True)
    for position in positions_of(1, rules)[:-1]:
        seat = position.turn
        judgement = judge(position, seat, rules, deals=4)
        moves = {move for move in TOUTI.legal(position, rules) if move.verb not in ("signal", "ghna")}
        assert {option.move for option in judgement.options} == moves
        assert judgement.advice.move in judgement.accepted
        if len(position.tricks) in (0, 7):
            other = reshuffled_touti(position, seat, Random(0))
            other = replace(other, hands=other.hands_with(seat, other.hand(seat)[::-1]))
            assert judge(other, seat, rules, deals=4) == judgement


def test_a_strong_hand_makes_its_bid_and_a_weak_one_does_not():
    bid = Move("S", "bid", ("70",))
    strong = judge(south_hears("1o 3o 7o 5o 2o 1c 4c 1e 7b 2b"), "S")
    weak = judge(south_hears("7o 4o 10c 5c 2c 11e 6e 4e 7b 2b"), "S")
    assert (strong[bid].suit, strong[bid].deals) == ("o", 100)
    assert strong[bid].won > 80 > 33 > weak[bid].won
    assert Move("S", "pass") not in strong.accepted
    assert Move("S", "bid", ("100",)) not in weak.accepted


def test_a_pass_is_worth_more_when_the_partner_holds_the_auction_than_when_an_opponent_does():
    hand, passing = "1o 4o 10c 5c 2c 3e 6e 4e 7b 2b", Move("S", "pass")
    partners = judge(south_hears(hand, "W pass", "N bid 70", "E pass", dealer="S"), "S")
    opponents = judge(south_hears(hand, "W pass", "N pass", "E bid 70", dealer="S"), "S")
    assert partners[passing].value > 0 > opponents[passing].value


def test_where_the_judge_overrules_habit_its_advice_is_not_blamed():
    view, bid = south_hears("1o 10o 5o 12e 10e 7e 6e 10b 7b 5b"), Move("S", "bid", ("70",))
    assert habit(view, "S", NO_OPTIONS).move.verb == "pass"
    assert advise(view, "S", NO_OPTIONS).move == bid
    assert blame(view, "S", bid, NO_OPTIONS) is None


def test_in_dunya_dawwara_the_card_that_goes_on_anything_is_kept_for_last():
    position = DUNYA.read_position(dunya_table("5", A="6 infinity", B="/ 9 7", C="/ / 3 4", D="3 5"))
    judgement = judge_dunya(position, "A")
    assert list(map(str, judgement.accepted)) == ["A play 6"]
    assert judgement.best.won > judgement.best.deals / 2
    assert judgement == judge_dunya(reshuffled_dunya(position, "A", Random(0)), "A")
