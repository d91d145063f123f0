"""A match between its rounds."""

from dataclasses import replace

from rules.engine import GAMES
from rules.engine.dunya.ending import gone_out
from rules.engine.match import MatchState

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]


def dunya_match(seats="ABC", length=None):
    return MatchState.opening(DUNYA, DUNYA.default_rules, tuple(seats), "A", length)


def test_teams_level_past_the_target_play_on():
    match = MatchState.opening(TOUTI, TOUTI.default_rules, tuple("NESW"), "W", None).adjusted({"NS": 600, "EW": 600})
    assert (match.winners, match.is_level_past_target, match.dealer) == ((), True, "W")
    match = match.after_round({"NS": 0, "EW": 70})
    assert (match.winners, match.is_level_past_target, match.dealer) == (("EW",), False, "N")


def test_the_lowest_total_wins_after_the_last_round_and_an_adjustment_is_no_round():
    match = dunya_match(length=2).after_round({"A": 0, "B": 9, "C": 20}).adjusted({"A": 15, "B": 0, "C": 0})
    assert (match.leaders, match.winners) == (("B",), ())
    assert match.after_round({"A": 0, "B": 7, "C": 1}).winners == ("A",)


def test_a_latecomer_starts_from_the_highest_total_unless_the_table_says_otherwise():
    match = dunya_match().after_round({"A": 0, "B": 9, "C": 20})
    assert match.joined("D", after="A").seats == tuple("ADBC")
    assert [match.joined("D", after="A", start=start).totals["D"] for start in (None, 0)] == [20, 0]


def test_someone_who_has_left_neither_deals_nor_wins():
    match = dunya_match().after_round({"A": 5, "B": 0, "C": 20}).left("B")
    stopped = replace(match, is_finished=True)
    assert (match.dealer, match.winners, stopped.winners) == ("C", (), ("A",))


def test_the_table_seats_two_to_eight():
    assert [(each.has_room, each.can_spare_one) for each in map(dunya_match, ["AB", "ABCDEFGH"])] == [
        (True, False),
        (False, True),
    ]


def test_only_a_count_of_nothing_has_gone_out():
    assert [gone_out({"A": first, "B": 9}) for first in (0, 1)] == [("A",), ()]
