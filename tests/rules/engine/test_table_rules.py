import copy
import pickle
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from rules.engine import NO_OPTIONS, Fault, Scenario, UnreadableError
from rules.engine.dunya import DUNYA, DunyaRules
from rules.engine.touti import TOUTI, Contract, Refusal, ToutiRules, ghna
from rules.engine.touti.cards import Defeat, defeat
from rules.engine.touti.score import tally
from tests.support.tables import scenario, touti_table

FIVES = ToutiRules(lowest_bid=60, highest_bid=100, bid_step=5)
DEAL = TOUTI.deal(Random(0), 4, "W")


def test_the_defaults_are_the_published_game():
    assert (TOUTI.match_target(), list(ToutiRules().bids)) == (600, list(range(70, 231, 10)))
    assert DUNYA.match_target() is None
    assert not ToutiRules()
    assert not DunyaRules()
    with pytest.raises(FrozenInstanceError):
        ToutiRules().target = 500


def test_the_target_decides_the_match():
    totals = {"NS": 510, "EW": 70}
    assert TOUTI.match_winners(totals) == ()
    assert TOUTI.match_winners(totals, options=ToutiRules(target=500)) == ("NS",)
    assert TOUTI.match_winners({"NS": 610, "EW": 610}) == ()


def test_the_scale_decides_what_is_bid_refused_and_read():
    assert [int(move.args[0]) for move in TOUTI.legal(DEAL, FIVES) if move.verb == "bid"] == list(range(60, 101, 5))
    assert TOUTI.apply(DEAL, TOUTI.read_move("N bid 110"), FIVES).ruling.scale == range(60, 101, 5)
    for table in (
        TOUTI.write_position(DEAL) | {"auction": ["N bid 65"], "turn": "E"},
        touti_table("1o|2o|3o|4o", bid=65),
    ):
        assert TOUTI.read_position(table, options=FIVES)
        with pytest.raises(UnreadableError):
            TOUTI.read_position(table)


@pytest.mark.parametrize("rules", [ToutiRules(), ToutiRules(ghna_cap=True, target=500), DunyaRules(free_pickup=True)])
def test_rules_are_stored_and_copied_whole(rules):
    for copied in (type(rules).of(rules.stored()), copy.deepcopy(rules), pickle.loads(pickle.dumps(rules))):
        assert (copied.values, hash(copied)) == (rules.values, hash(rules))


def test_rules_that_differ_only_in_a_number_are_different():
    assert ToutiRules(target=500)
    assert ToutiRules(target=500) != ToutiRules()
    assert ToutiRules(target=500) != NO_OPTIONS
    assert ToutiRules(target=500).switched("ghna_cap") == ToutiRules(target=500, ghna_cap=True)


def test_a_set_of_names_still_serves_as_rules_and_rules_as_a_set():
    table = Scenario(TOUTI, DEAL, (), frozenset({"ghna_cap", "not_an_option"}))
    assert table.rules.ghna_cap
    assert table.options == frozenset({"ghna_cap"}) == TOUTI.read_options({"ghna_cap": True})
    assert table.options.union({"other"}) == {"ghna_cap", "other"}
    assert table.write()["options"] == {"ghna_cap": True}


@pytest.mark.parametrize(
    ("name", "allowed"), [("target", range(100, 2001, 10)), ("lowest_bid", (50, 60, 70, 80)), ("bid_step", (5, 10))]
)
def test_a_number_is_read_only_within_its_range(name, allowed):
    for sent in (*range(-5, 2020, 5), True, "10", 10.0, [70]):
        if type(sent) is int and sent in allowed:
            assert TOUTI.read_options({name: sent}).values[name] == sent
            assert ToutiRules.of([f"{name}={sent}"]).values[name] == sent
        else:
            with pytest.raises(UnreadableError) as error:
                TOUTI.read_options({name: sent})
            assert (error.value.field, error.value.fault) == (f"options.{name}", Fault.OUT_OF_RANGE)


def test_what_no_table_could_choose_is_refused_or_passed_over():
    with pytest.raises(UnreadableError) as error:
        TOUTI.read_options({"highest_bid": 250})
    assert error.value.fault is Fault.UNKNOWN_OPTION
    assert not ToutiRules.of(["target", "target=7", "bid_step=x", "ghna_cap=3", "highest_bid=250"])
    assert not TOUTI.read_options({"target": None, "lowest_bid": 70, "ghna_cap": False})


def test_the_tables_that_differ_in_one_option():
    assert [each.lowest_bid for each in ToutiRules(lowest_bid=60).variants("lowest_bid")] == [70, 50, 80]
    assert ToutiRules().variants("ghna_cap") == (ToutiRules(ghna_cap=True),)
    assert not ToutiRules(target=500).switched("target")


@pytest.mark.parametrize(
    ("bid", "cap", "side", "points", "last_trick", "ghnas", "terms", "refusals"),
    [
        (90, False, "NS", 45, "NS", [40, 20], [45, 10, 40, 20], []),
        (90, True, "NS", 45, "EW", [20, 40, 20], [45, 20, 20], [Refusal.GHNA_OVER_CAP]),
        (80, False, "EW", 50, "EW", [40], [70], [Refusal.GHNA_FORTY_AT_80]),
    ],
)
def test_a_round_is_counted_from_its_end(bid, cap, side, points, last_trick, ghnas, terms, refusals):
    end = {"side": side, "points": points, "last_trick": last_trick, "ghnas": ghnas}
    count = tally(Contract("N", bid), ToutiRules(ghna_cap=cap), **end, defenders_ghna=False)
    assert (count.terms, count.taken, [each.clause for each in count.refusals]) == (terms, sum(terms), refusals)
    claimed = tally(Contract("N", bid), ToutiRules(ghna_cap=cap), **end, defenders_ghna=True)
    assert (claimed.taken, claimed.refusals[-1].clause) == (sum(terms), Refusal.GHNA_BY_DEFENDER)


@pytest.mark.parametrize(
    ("seat", "bid", "waiting"), [("N", 90, {"o": 40, "c": 20}), ("N", 80, {"c": 20}), ("E", 90, {}), ("N", 0, {})]
)
def test_the_pairs_that_wait_only_for_their_moment(seat, bid, waiting):
    table = scenario("touti", touti_table("12o 11o 12c 11c | 12e 11e 2b 4b | ? ? ? ? | ? ? ? ?", bid=bid))
    assert ghna.unannounced(table.position, seat, ToutiRules()) == waiting


def test_from_100_the_contract_no_longer_matters_to_a_ghna():
    assert ghna.telling_bids(ToutiRules()) == [70, 80, 90, 100]


@pytest.mark.parametrize(
    ("card", "best", "why"), [("12c", "3c", Defeat.WEAKER), ("1c", "2o", Defeat.TRUMPED), ("1e", "2c", Defeat.OFF_SUIT)]
)
def test_why_a_card_loses_with_coins_as_trumps(card, best, why):
    assert defeat(card, best, "o") is why
