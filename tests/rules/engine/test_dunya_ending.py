import pytest

from rules.engine.dunya import DUNYA
from tests.support.tables import accepted, dunya_table, scenario


def result(players, moves, pile="3 7"):
    outcome = DUNYA.result(accepted(scenario("dunya", dunya_table(players, pile, stock="16 16"), moves)).position)
    return outcome and DUNYA.write_result(outcome)


@pytest.mark.parametrize(
    ("players", "moves", "winner", "score"),
    [
        ("9 9 | 2 stop / 4 / 5", "A play 9 9", "A", {"A": 0, "B": 31}),
        ("draw2 | 2", "A play draw2", "A", {"A": 0, "B": 2}),
        ("give-pile | 2", "A play give-pile", "A", {"A": 0, "B": 2}),
        ("/ / 8 | 2", "A flip 0", "A", {"A": 0, "B": 2}),
        ("draw2 1 | reflect", "A play draw2, B play reflect", "B", {"A": 1, "B": 0}),
        ("hit-or-miss 1 | 8", "A play hit-or-miss, B accept, A pick 0", "B", {"A": 1, "B": 0}),
        ("gift 5 | 2", "A play gift, A target B 5, B accept", "A", {"A": 0, "B": 7}),
        ("gift 5 | deny", "A play gift, A target B 5, B play deny", "B", {"A": 5, "B": 0}),
    ],
)
def test_the_round_ends_when_someone_has_no_cards(players, moves, winner, score):
    assert result(players, moves) == {"winner": winner, "score": score}


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        ("9 / / 2 | 2", "A play 9"),
        ("/ / 2 | 2", "A flip 0"),
        ("gift 5 | 2", "A play gift, A target B 5"),
        ("gift 5 deny | reflect 2", "A play gift, A target B 5, B play reflect, A play deny"),
    ],
)
def test_the_round_goes_on(players, moves):
    assert result(players, moves) is None


def test_unknown_cards_are_not_counted():
    replay = accepted(scenario("dunya", dunya_table("9 | ? | 4"), "A play 9"))
    assert (replay.position.turn, DUNYA.result(replay.position)) == (None, None)
    assert [(event.seat, event.number) for event in replay.events if event.rule == "scoring"] == [("C", 4)]


def test_the_highest_count_loses_and_the_lowest_total_wins():
    position = accepted(scenario("dunya", dunya_table("9 | 16 4 | stop | 3"), "A play 9")).position
    assert DUNYA.result(position).losers == ("B", "C")
    totals = DUNYA.totals([{"A": 0, "B": 20, "C": 9}, {"A": 20, "B": 0, "C": 30}])
    assert DUNYA.leaders(totals) == DUNYA.match_winners(totals, rounds_left=0) == ("A", "B")
    assert DUNYA.match_winners(totals, rounds_left=1) == DUNYA.match_winners(totals) == ()
    assert DUNYA.side("C") == "C"


def test_the_same_table_a_third_time_ends_the_round_and_the_lowest_count_wins():
    """Three players, each with a face-up card too low to play, pass a 15 and a 16 round."""
    circuit = (
        "A play 16, B take, C play 15, A take, B play 16, C take, "
        "A play 15, B take, C play 16, A take, B play 15, C take, "
    )
    history = accepted(scenario("dunya", dunya_table("16 / 2 | / 3 | 15 / 4"), circuit * 2)).positions
    assert all(DUNYA.adjudicate(history[:length]) is None for length in range(1, len(history)))
    ended = DUNYA.adjudicate(history)
    assert ended.events[0].rule == "stalemate"
    assert DUNYA.write_result(DUNYA.result(ended.position)) == {"winner": "B", "score": {"A": 18, "B": 3, "C": 19}}
    assert DUNYA.adjudicate([ended.position] * 3) is None
