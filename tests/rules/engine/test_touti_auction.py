import pytest

from rules.engine.touti import TOUTI, Contract
from tests.support.tables import accepted, last_events, legal, refusal, scenario, touti_hands

WON = "N bid 70, E pass, S pass, W pass"


def auction(moves, dealer="W"):
    return scenario("touti", {"dealer": dealer, "hands": touti_hands("1o 2c | 3o 4c | 5o 6c | 7o 1c")}, moves)


def test_the_player_after_the_dealer_may_bid_70_to_230_or_pass():
    assert legal(auction("", dealer="N")) == {"E pass", *(f"E bid {tens}0" for tens in range(7, 24))}


@pytest.mark.parametrize(
    ("moves", "rule", "clause"),
    [
        ("E bid 70", "bid-order", "CALL_OUT_OF_TURN"),
        ("N bid 75", "bid-range", "BID_OFF_SCALE"),
        ("N bid 60", "bid-range", "BID_OFF_SCALE"),
        ("N bid -70", "bid-range", "BID_OFF_SCALE"),
        ("N bid 240", "bid-range", "BID_OFF_SCALE"),
        ("N bid 90, E bid 90", "bid-range", "BID_TOO_LOW"),
        ("N pass, E bid 70, S bid 80, W pass, N bid 90", "pass-final", "ALREADY_PASSED"),
        (f"{WON}, N bid 80", "auction-end", "AUCTION_OVER"),
        ("N play 1o", "auction-end", "AUCTION_NOT_OVER"),
        ("N ghna o", "auction-end", "AUCTION_NOT_OVER"),
        ("N bid 70, N trump o", "auction-end", "AUCTION_NOT_OVER"),
        ("N pass, E pass, S pass, W pass, N bid 70", "all-pass", "PASSED_OUT"),
        ("N signal lass", "signal", "SIGNAL_BEFORE_PASSING"),
        ("N pass, N signal lass, N signal lass", "signal", "SIGNAL_TWICE"),
        ("N pass, E bid 70, S pass, N signal lass", "signal", "SIGNAL_PARTNER_OUT"),
        (f"{WON}, S signal lass", "signal", "SIGNAL_TOO_LATE"),
        (f"{WON}, S trump o", "trump", "NOT_DECLARER"),
        (f"{WON}, N play 1o", "trump", "TRUMP_NOT_NAMED"),
        (f"{WON}, N trump o, N trump c", "trump", "TRUMP_ALREADY_NAMED"),
        ("N pass, E bid 70, S pass, W pass, E trump o, E play 3o", "first-lead", "NOT_FIRST_LEADER"),
    ],
)
def test_refusals(moves, rule, clause):
    ruling = refusal(auction(moves))
    assert (ruling.rule, ruling.clause.name) == (rule, clause)


def test_the_guides_auction_with_a_signal_out_of_turn():
    moves = "N bid 70, E pass, S pass, W bid 80, S signal lass, N bid 90, W pass"
    assert accepted(auction(moves)).position.contract == Contract("N", 90)
    assert legal(auction(moves)) == {"N trump o", "N trump c", "N trump e", "N trump b"}


def test_a_signal_without_an_ace_is_legal_and_leaves_the_turn():
    assert accepted(auction("N bid 70, E pass, E signal lass")).position.turn == "S"


def test_the_turn_skips_whoever_has_passed():
    assert accepted(auction("N pass, E bid 70, S bid 80, W bid 120")).position.turn == "E"


def test_the_fourth_player_still_speaks_after_three_passes():
    assert {"W bid 70", "W pass", "E signal lass"} <= legal(auction("N pass, E pass, S pass"))
    assert last_events(auction("N pass, E pass, S pass, W bid 70")) == ["BID", "AUCTION_WON_UNOPPOSED"]


def test_the_others_still_pass_after_230():
    assert legal(auction("N bid 230")) == {"E pass"}
    assert last_events(auction("N bid 230")) == ["BID", "TOP_BID"]


def test_four_passes_score_nothing_and_the_next_player_deals():
    replay = accepted(auction("N pass, E pass, S pass, W pass"))
    assert TOUTI.write_result(TOUTI.result(replay.position)) == {"score": {"NS": 0, "EW": 0}}
    assert (replay.events[-1].rule, replay.events[-1].seat) == ("all-pass", "N")


def test_whoever_spoke_first_leads_though_not_declarer():
    assert last_events(auction("N pass, E bid 70, S pass, W pass, E trump c, N play 1o")) == ["LED_FIRST"]
