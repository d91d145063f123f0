from collections import Counter
from itertools import islice
from random import Random

import pytest

from rules.engine import NO_OPTIONS
from rules.engine.touti import TOUTI, ToutiRules
from rules.players import LEVELS, next_decision, play_out
from rules.players.touti import Why
from rules.players.touti.counting import fitting_deals, possible_holdings
from tests.support.touti_tables import open_ending, south_hears, south_sees

FIRST, SECOND = LEVELS["touti"][1], LEVELS["touti"][2]
WEAK = "7o 4o 10c 5c 2c 11e 6e 4e 7b 2b"
TWO_ACES_AND_A_LONG_SUIT = "1o 12o 7o 5o 2o 1c 4c 6e 7b 2b"


def decided(view, player=FIRST):
    decision = player(view, "S", NO_OPTIONS, Random(0))
    return decision and (str(decision.move), decision.reason.motive)


@pytest.mark.parametrize(
    ("view", "move", "motive"),
    [
        (south_hears(TWO_ACES_AND_A_LONG_SUIT), "S bid 70", Why.BID_STRONG),
        (south_hears(WEAK), "S pass", Why.PASS_WEAK),
        (south_hears("12o 11o 3o 5o 2o 1c 4c 6e 7b 2b"), "S bid 90", Why.BID_FOR_GHNA),
        (south_hears("1o 3o 7o 5o 2o 12c 11c 1e 7b 2b"), "S bid 80", Why.BID_FOR_GHNA),
        (south_hears(TWO_ACES_AND_A_LONG_SUIT, "E bid 120", dealer="N"), "S pass", Why.PASS_TOO_HIGH),
        (south_hears(TWO_ACES_AND_A_LONG_SUIT, "E bid 230", dealer="N"), "S pass", Why.PASS_AT_TOP),
        (south_hears(TWO_ACES_AND_A_LONG_SUIT, "N bid 90", "E pass", dealer="W"), "S pass", Why.PASS_TO_PARTNER),
        (south_hears(WEAK.replace("2b", "1b"), "S pass"), "S signal lass", Why.SIGNAL_ACE),
        (
            south_hears(TWO_ACES_AND_A_LONG_SUIT, "S bid 70", "W pass", "N pass", "E pass"),
            "S trump o",
            Why.TRUMP_LONGEST,
        ),
    ],
)
def test_the_auction(view, move, motive):
    assert decided(view) == (move, motive)


def test_no_signal_without_an_ace():
    assert decided(south_hears(WEAK, "S pass")) is None


def test_a_partners_signal_tips_a_borderline_hand_into_a_bid():
    hand = "1o 7o 5o 4o 3c 5c 4c 6e 7b 2b"
    assert decided(south_hears(hand, "N pass", "E pass", dealer="W")) == ("S pass", Why.PASS_WEAK)
    heard = south_hears(hand, "N pass", "N signal lass", "E pass", dealer="W")
    assert decided(heard) == ("S bid 70", Why.BID_ON_PARTNER)


@pytest.mark.parametrize(
    ("hand", "trick", "card", "motive"),
    [
        ("12c 2c 5e", "4c 1c 5c", "12c", Why.FEED_PARTNER),
        ("12c 2c 5e", "4c 5c 1c", "2c", Why.GIVE_LITTLE),
        ("3c 2c 5e", "4c 1c 5c", "2c", Why.SAVE_WINNER),
        ("11c 2c 5e", "12c 5c", "2c", Why.PARTNER_UNSAFE),
        ("3c 7c 5e", "4c", "7c", Why.GUARD_THREE),
        ("3c 7c 5e", "4c 5c 6c", "3c", Why.BANK_POINTS),
        ("1c 7c 5e", "4c", "1c", Why.WIN_SURELY),
        ("1o 2o 5e", "4c 5c 6c", "2o", Why.WIN_CHEAPLY),
        ("1c 2c 5e", "4c", "1c", Why.ONLY_CARD),
        ("1o 7o 2o 1c", "", "1o", Why.DRAW_TRUMPS),
        ("7o 1c 3c 5e", "", "1c", Why.CASH_WINNER),
        ("7o 1c 2c 5e", "", "5e", Why.LEAD_LOW),
        ("7o 3c 2c 5e", "", "5e", Why.LEAD_LOW),
        ("7o 5e", "", "5e", Why.KEEP_LAST_TRUMP),
    ],
)
def test_the_first_level_follows_the_tips(hand, trick, card, motive):
    assert decided(south_sees(hand, trick)) == (f"S play {card}", motive)


def test_a_pair_is_kept_whole_only_where_it_would_count():
    assert decided(south_sees("12c 11c 2c 5e", "4c 1c 5c", bid=80)) == ("S play 2c", Why.KEEP_GHNA)
    assert decided(south_sees("12c 11c 2c 5e", "4c 1c 5c", bid=70)) == ("S play 12c", Why.FEED_PARTNER)


def test_a_ghna_is_announced_before_the_partner_leads():
    position = open_ending("2e 12c 11c | 4e 2b 4b | 1e 5b 6b | 5e 7b 10b", "1e 5e 2e 4e", bid=80).replay().position
    assert str(next_decision(TOUTI, position, dict.fromkeys("NESW", FIRST), NO_OPTIONS, Random(0)).move) == "N ghna c"


def test_counting_notes_voids_and_failures_to_beat():
    position = open_ending("2o 7e | 2b 4b | 12c 5b | 2c 6b", "12c 2c 2o 2b").replay().position
    possible = possible_holdings(TOUTI.view(position, "S"), "S")
    assert {"1c", "3c"} & possible["W"] == set()
    assert {"11c", "1o"} <= possible["W"]
    assert {card[-1] for card in possible["N"]} == {"o", "e", "b"}
    assert {card[-1] for card in possible["E"]} == {"e", "b"}


def whole_round(seed, rules=NO_OPTIONS):
    rng = Random(seed)
    steps = play_out(TOUTI, TOUTI.deal(rng, 4, "W"), dict.fromkeys("NESW", FIRST), rules, rng)
    return [step.position for step in steps if step.position.trump and step.position.turn]


@pytest.mark.parametrize("seed", range(12))
def test_sampled_deals_are_ones_that_the_engine_finds_possible(seed):
    rules = ToutiRules.at_random(Random(seed))
    for position in whole_round(seed, rules)[8::3]:
        view = TOUTI.view(position, position.turn)
        for seat, cards in possible_holdings(view, position.turn, rules).items():
            assert cards >= set(position.hand(seat))
        for deal in islice(fitting_deals(view, position.turn, Random(0), rules), 2):
            assert TOUTI.read_position(TOUTI.write_position(deal), options=rules) == deal
            assert TOUTI.view(deal, position.turn) == view


def test_a_discard_on_a_trump_rules_out_only_higher_trumps_where_undertrumping_is_free():
    position = open_ending("2b 4o | 2c 4b | 12c 5b | 12o 6b", "12c 12o").replay().position
    rules = ToutiRules(free_undertrump=True)
    position = TOUTI.apply(position, TOUTI.read_move("N play 2b"), rules).position
    trumps = {card for card in possible_holdings(TOUTI.view(position, "S"), "S", rules)["N"] if card[-1] == "o"}
    assert trumps == {"11o", "10o", "7o", "6o", "5o", "4o", "2o"}


@pytest.mark.parametrize(
    ("rules", "bid"),
    [
        (ToutiRules(), 90),
        (ToutiRules(ghna_any_bid=True, lowest_bid=60), 60),
        (ToutiRules(ghna_any_bid=True, ghna_cap=True), 90),
    ],
)
def test_it_bids_for_the_forty_only_as_high_as_the_table_asks(rules, bid):
    assert str(FIRST(south_hears("12o 11o 3o 5o 2o 1c 4c 6e 7b 2b"), "S", rules, Random(0)).move) == f"S bid {bid}"


def test_sampling_favours_no_seat_without_cause():
    view = TOUTI.view(next(position for position in whole_round(1) if position.trump), "S")
    card = next(card for card in possible_holdings(view, "S")["N"] if card[-1] != view.trump and card[:-1] != "1")
    deals = islice(fitting_deals(view, "S", Random(0)), 600)
    holders = Counter(seat for deal in deals for seat in "NEW" if card in deal.hand(seat))
    assert min(holders[seat] for seat in "NEW") > 120
