"""Each of Touti's house rules, against the specification's table of them."""

from random import Random

import pytest

from rules.engine import Accepted, Needs, Scenario, UnreadableError
from rules.engine.touti import TOUTI, ToutiRules, ghna
from rules.engine.touti.duties import playable
from tests.support.tables import touti_table

DEAL = TOUTI.deal(Random(0), 4, "W")
FREE = ToutiRules(free_undertrump=True)
LEADS = ToutiRules(declarer_leads=True)


def said(position, moves, rules):
    """The clauses of the last move, or the one that stopped it."""
    if isinstance(position, dict):
        position = TOUTI.read_position(position, partial=True, options=rules)
    replay = Scenario(TOUTI, position, tuple(map(TOUTI.read_move, moves.split(", "))), rules).replay()
    if isinstance(replay.stop, Needs):
        return replay.stop
    return " ".join(each.clause.name for each in ((replay.refusal,) if replay.refusal else replay.steps[-1].events))


@pytest.mark.parametrize(
    ("lowest", "step", "bid", "clause"),
    [
        (50, 10, 50, "BID_UNDER_USUAL"),
        (50, 10, 40, "BID_OFF_TABLE_RANGE"),
        (80, 10, 70, "BID_OFF_TABLE_RANGE"),
        (80, 5, 75, "BID_OFF_TABLE_RANGE"),
        (70, 5, 75, "BID_BETWEEN_TENS"),
        (70, 5, 72, "BID_OFF_TABLE_STEP"),
        (70, 5, 235, "BID_OFF_TABLE_STEP"),
        (50, 5, 80, "BID"),
        (50, 5, 230, "BID TOP_BID"),
    ],
)
def test_a_bid_that_turns_on_the_tables_scale_says_so(lowest, step, bid, clause):
    assert said(DEAL, f"N bid {bid}", ToutiRules(lowest_bid=lowest, bid_step=step)) == clause


@pytest.mark.parametrize(
    ("any_bid", "cap", "most"),
    [
        (False, False, {50: 0, 75: 0, 80: 60, 85: 60, 90: 100, 95: 100, 100: 100}),
        (True, False, {50: 100, 75: 100, 80: 100, 85: 100, 90: 100, 95: 100, 100: 100}),
        (False, True, {50: 0, 75: 0, 80: 20, 85: 20, 90: 40, 95: 40, 100: 100}),
        (True, True, {50: 20, 75: 20, 80: 20, 85: 20, 90: 40, 95: 40, 100: 100}),
    ],
)
def test_how_much_of_four_ghnas_counts_at_each_contract(any_bid, cap, most):
    rules, worths = ToutiRules(lowest_bid=50, bid_step=5, ghna_any_bid=any_bid, ghna_cap=cap), (40, 20, 20, 20)
    for bid, total in most.items():
        refusals = ghna.counted("N", bid, worths, rules)
        assert sum(worth for worth, refusal in zip(worths, refusals, strict=True) if not refusal) == total
    assert ghna.counts_from(20, rules) == (50 if any_bid else 80)
    assert ghna.counts_from(40, rules) == (50 if any_bid and not cap else 90)


@pytest.mark.parametrize(("bid", "clauses"), [(70, "GHNA GHNA_AT_ANY_BID"), (90, "GHNA"), (0, "GHNA")])
def test_a_ghna_at_any_bid_needs_no_contract_and_says_when_the_rule_mattered(bid, clauses):
    table = touti_table("1c 12o 11o | 2c ? ? | 4c ? ? | 5c ? ?", bid=bid)
    table["hands"] |= {"E": ["2c", "2b", "2e"], "S": ["4c", "4b", "4e"], "W": ["5c", "5b", "5e"]}
    moves = "N play 1c, E play 2c, S play 4c, W play 5c, N ghna o"
    assert said(table, moves, ToutiRules(ghna_any_bid=True)) == clauses


@pytest.mark.parametrize(
    ("hand", "trick", "allowed"),
    [
        ("2o 5e", "4c 7o", "2o 5e"),
        ("2o 1o 5e", "4c 7o", "1o"),
        ("2o 5e 6c", "4c 7o", "6c"),
        ("2o 5e", "4c 7c", "2o"),
        ("2o 5e", "4o 7o", "2o"),
    ],
)
def test_free_undertrumping_frees_only_a_player_who_cannot_top_the_trump(hand, trick, allowed):
    assert playable(tuple(hand.split()), tuple(trick.split()), "o", FREE).cards == tuple(allowed.split())


@pytest.mark.parametrize(
    ("hand", "card", "clause"),
    [("2o 5e", "5e", "PLAYED_FREELY"), ("2b 5e", "5e", "PLAYED_FREELY"), ("1o 5e", "5e", "MUST_OVERTRUMP")],
)
def test_a_free_discard_does_not_tell_whether_the_player_has_trumps(hand, card, clause):
    table = touti_table(f"? | ? | {hand} | ? ?", turn="S", trick=["4c", "7o"])
    assert said(table, f"S play {card}", FREE) == clause


def test_an_unknown_low_trump_does_not_bar_a_free_discard():
    doubt = said(touti_table("? | ? | 5e ? | ? ?", turn="S", trick=["4c", "3o"]), "S play 5e", FREE)
    assert [card for card in doubt.cards if card.endswith("o")] == ["1o"]


def test_a_table_reached_by_a_free_discard_is_read_only_under_that_rule():
    table = TOUTI.read_position(touti_table("2b | 4b | 2o 5e | 6b 7b", turn="S", trick=["4c", "7o"]))
    outcome = TOUTI.apply(table, TOUTI.read_move("S play 5e"), FREE)
    assert isinstance(outcome, Accepted)
    written = TOUTI.write_position(outcome.position)
    assert TOUTI.read_position(written, options=FREE) == outcome.position
    with pytest.raises(UnreadableError):
        TOUTI.read_position(written)


def test_declarer_leads_to_the_first_trick():
    auction = "N pass, E bid 70, S pass, W pass, E trump o"
    assert said(DEAL, f"{auction}, E play {DEAL.hand('E')[0]}", LEADS) == "LED_BY_DECLARER"
    assert said(DEAL, f"{auction}, N play {DEAL.hand('N')[0]}", LEADS) == "DECLARER_LEADS"


def test_a_described_first_lead_by_a_defender_is_not_called_declarers():
    table = TOUTI.write_position(DEAL) | {"contract": {"seat": "E", "bid": 70}, "trump": "o"}
    assert said(table, f"N play {DEAL.hand('N')[0]}", LEADS) == "LED"
