import pytest

from rules.engine import Fact, Needs
from tests.support.tables import accepted, legal, refusal, scenario, touti_table

HANDS = "1b 3b 12o 11o 12c 11c | 2b 7b 2c 4c 5c 2o | 4b 10b 12e 11e 6c 4o | 5b 6b 12b 11b 7c 5o"
FIRST = "N play 1b, E play 2b, S play 4b, W play 5b"
SECOND = "N play 3b, E play 7b, S play 10b, W play 6b"
LOST = "E play 2b, S play 4b, W play 5b, N play 1b, N play 11c, E play 2c, S play 6c, W play 7c"


def table(moves, options="", hands=HANDS, **position):
    return scenario("touti", touti_table(hands, **position), moves, options)


@pytest.mark.parametrize(
    ("bid", "ghna", "gain"), [(90, "N ghna o", 40), (80, "N ghna c", 20), (80, "S ghna e", 20), (230, "N ghna o", 40)]
)
def test_either_partner_announces_after_their_teams_trick(bid, ghna, gain):
    position = accepted(table(f"{FIRST}, {ghna}", bid=bid)).position
    assert (position.points, position.turn) == ((11 + gain, 0), "N")


def test_only_ghnas_that_count_are_listed():
    assert {move for move in legal(table(FIRST, bid=80)) if "ghna" in move} == {"N ghna c", "S ghna e"}


@pytest.mark.parametrize(
    ("moves", "position", "rule", "clause"),
    [
        (f"{FIRST}, W ghna b", {}, "ghna-team", "GHNA_BY_DEFENDER"),
        (f"{FIRST}, N ghna e", {}, "ghna", "GHNA_NOT_HELD"),
        (f"{FIRST}, N ghna c, {SECOND}, N ghna c", {}, "ghna", "GHNA_TWICE"),
        (f"{LOST}, N ghna c", {"turn": "E"}, "ghna", "GHNA_CARD_PLAYED"),
        ("N ghna o", {}, "ghna-timing", "GHNA_BEFORE_A_TRICK"),
        (f"{FIRST}, W ghna b", {"declarer": "E"}, "ghna-timing", "GHNA_TRICK_LOST"),
        (f"{FIRST}, N play 3b, S ghna e", {}, "ghna-timing", "GHNA_AFTER_LEAD"),
        (f"{FIRST}, N ghna c, S ghna e", {}, "ghna-timing", "GHNA_SAME_TRICK"),
        (f"{FIRST}, N ghna c", {"bid": 70}, "ghna-threshold", "GHNA_AT_70"),
        (f"{FIRST}, N ghna o", {"bid": 70}, "ghna-threshold", "GHNA_AT_70"),
        (f"{FIRST}, N ghna o", {"bid": 80}, "ghna-threshold", "GHNA_FORTY_AT_80"),
    ],
)
def test_refusals(moves, position, rule, clause):
    ruling = refusal(table(moves, **position))
    assert (ruling.rule, ruling.clause.name) == (rule, clause)


@pytest.mark.parametrize(
    ("bid", "first", "second", "within_cap"),
    [
        (80, "N ghna c", "S ghna e", False),
        (90, "N ghna c", "S ghna e", True),
        (90, "N ghna c", "N ghna o", False),
        (100, "N ghna c", "N ghna o", True),
    ],
)
def test_the_cap_is_20_at_80_and_40_at_90(bid, first, second, within_cap):
    moves = f"{FIRST}, {first}, {SECOND}, {second}"
    assert table(moves, bid=bid).replay().stop is None
    capped = table(moves, "ghna_cap", bid=bid).replay().refusal
    assert (capped and capped.clause.name) == (None if within_cap else "GHNA_OVER_CAP")


def test_a_described_table_is_asked_for_the_contract():
    assert table(f"{FIRST}, N ghna o", bid=None).replay().stop == Needs(Fact.CONTRACT)
    assert not any("ghna" in move for move in legal(table(FIRST, bid=None)))


def test_an_unknown_hand_is_asked_for_the_missing_card():
    hands = "1b 12o ? | 2b 12c ? | 4b ? ? | 5b ? ?"
    assert table(f"{FIRST}, N ghna o", hands=hands).replay().stop == Needs(Fact.ALL_HELD, "N", ("11o",))
    assert refusal(table(f"{FIRST}, S ghna c", hands=hands)).clause.name == "GHNA_NOT_HELD"
