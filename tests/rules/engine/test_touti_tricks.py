import pytest

from rules.engine import Fact, Needs, Scenario
from rules.engine.touti import TOUTI
from rules.engine.touti.cards import DECK, POINTS, beats, points_in
from tests.support.tables import accepted, last_events, legal, refusal, scenario, touti_table


def facing(trick, hand, card=None):
    """South is on turn with coins as trumps; the other hands are unknown."""
    played, size = trick.split(), len(hand.split())
    others = {seat: "? " * (size - (place < len(played))) for place, seat in enumerate("ENW")}
    table = touti_table(f"{others['N']} | {others['E']} | {hand} | {others['W']}", turn="S", trick=played)
    return scenario("touti", table, f"S play {card}" if card else "")


def test_the_order_of_a_suit():
    order = ["1c", "3c", "12c", "11c", "10c", "7c", "6c", "5c", "4c", "2c"]
    assert all(beats(a, b, "o") == (order.index(a) < order.index(b)) for a in order for b in order)


def test_card_points():
    assert [POINTS[card] for card in ("1e", "3e", "12e", "11e", "10e", "7e")] == [11, 10, 4, 3, 2, 0]
    assert points_in(DECK) == 120


@pytest.mark.parametrize(
    ("trick", "hand", "allowed", "event"),
    [
        ("", "2c 1o 5e", "2c 1o 5e", "LED"),
        ("12c", "3c 1c 2c 1o", "3c 1c", "BEAT"),
        ("1c", "3c 2c 1o", "3c 2c", "FOLLOWED"),
        ("12c 4c", "3c 2c", "3c", "BEAT"),
        ("4c 1e", "5c 2c", "5c", "BEAT"),
        ("12c 2o", "3c 2c 1o", "3c 2c", "FOLLOWED_TRUMPED"),
        ("12o", "3o 2o", "3o", "BEAT"),
        ("1c 4c", "2o 1o 5e", "2o 1o", "TRUMPED"),
        ("1c 7o", "2o 10o 5e", "10o", "OVERTRUMPED"),
        ("1c 7o", "2o 4o 5e", "2o 4o", "UNDERTRUMPED"),
        ("1c 7o", "2b 5e", "2b 5e", "DISCARDED"),
    ],
)
def test_what_may_be_played(trick, hand, allowed, event):
    assert legal(facing(trick, hand)) == {f"S play {card}" for card in allowed.split()}
    assert last_events(facing(trick, hand, allowed.split()[0])) == [event]


@pytest.mark.parametrize(
    ("trick", "hand", "card", "rule", "clause", "instead"),
    [
        ("1c", "2c 1o", "1o", "follow-suit", "MUST_FOLLOW", "2c"),
        ("1c 2o", "2c 1o", "1o", "follow-suit", "MUST_FOLLOW", "2c"),
        ("12c", "3c 2c", "2c", "beat", "MUST_BEAT", "3c"),
        ("12c 4c", "3c 2c", "2c", "beat", "MUST_BEAT_PARTNER", "3c"),
        ("12o", "3o 2o", "2o", "beat", "MUST_BEAT_IN_TRUMPS", "3o"),
        ("1c", "2o 5e", "5e", "must-trump", "MUST_TRUMP", "2o"),
        ("1c 4c", "2o 5e", "5e", "must-trump", "MUST_TRUMP_PARTNER", "2o"),
        ("1c 7o", "2o 5e", "5e", "must-trump", "MUST_TRUMP_LOW", "2o"),
        ("1c 7o", "2o 1o 5e", "5e", "must-trump", "MUST_TRUMP", "1o"),
        ("1c 7o", "2o 1o", "2o", "overtrump", "MUST_OVERTRUMP", "1o"),
        ("1c 7o 2c", "2o 1o", "2o", "overtrump", "MUST_OVERTRUMP_PARTNER", "1o"),
        ("1c", "2c 1o", "5b", "deal", "NOT_HELD", ""),
        ("1c", "? ?", "1c", "deal", "NOT_HELD", ""),
        ("12c", "3c ? ?", "2c", "beat", "MUST_BEAT", "3c"),
    ],
)
def test_a_barred_card_names_its_rule_and_the_cards_owed(trick, hand, card, rule, clause, instead):
    ruling = refusal(facing(trick, hand, card))
    assert (ruling.rule, ruling.clause.name, ruling.instead) == (rule, clause, tuple(instead.split()))


def test_a_refusal_names_the_card_to_beat_and_its_player():
    ruling = refusal(facing("4c 12c", "3c 2c", "2c"))
    assert (ruling.against, ruling.other, ruling.suit, ruling.cards) == ("12c", "E", "c", ("2c",))


def test_unknown_cards_are_asked_about_only_when_they_could_bar_the_card():
    assert facing("12c", "2c ?", "2c").replay().stop == Needs(Fact.HELD, "S", ("1c", "3c"))
    assert facing("12c", "2c ?", "2c").replay(on_trust=True).stop is None
    assert legal(facing("12c", "2c ?")) == set()
    assert accepted(facing("12c", "? ?", "3c")).position.hand("S") == ("?",)


@pytest.mark.parametrize(
    ("cards", "winner", "points"),
    [
        ("12c 3c 2c 4c", "E", (0, 14)),
        ("2c 1e 1b 3e", "N", (32, 0)),
        ("1c 3c 2o 12c", "S", (25, 0)),
        ("4c 2o 5o 6o", "W", (0, 0)),
    ],
)
def test_who_wins_a_trick_takes_its_points_and_leads(cards, winner, points):
    plays = ", ".join(f"{seat} play {card}" for seat, card in zip("NESW", cards.split(), strict=True))
    position = accepted(scenario("touti", touti_table("? ? | ? ? | ? ? | ? ?"), plays), on_trust=True).position
    assert (position.turn, position.points) == (winner, points)


@pytest.mark.parametrize(
    ("moves", "clause"), [("E play 3c", "NOT_LEADER"), ("N play 1c, S play 4c", "PLAY_OUT_OF_TURN")]
)
def test_playing_out_of_turn(moves, clause):
    assert refusal(scenario("touti", touti_table("1c | 3c | 4c | 5c"), moves)).clause.name == clause


LAST_TRICK = "N play 1c, E play 2c, S play 4c, W play 5c"


@pytest.mark.parametrize(
    ("declarer", "before", "score", "event"),
    [
        ("N", 69, {"NS": 90, "EW": 0}, "CONTRACT_MADE"),
        ("S", 100, {"NS": 90, "EW": 0}, "CONTRACT_MADE"),
        ("N", 68, {"NS": 0, "EW": 90}, "CONTRACT_FAILED"),
        ("E", 69, {"NS": 90, "EW": 0}, "CONTRACT_FAILED"),
    ],
)
def test_one_team_scores_the_bid_after_the_last_tricks_ten(declarer, before, score, event):
    table = scenario("touti", touti_table("1c | 2c | 4c | 5c", declarer=declarer, points={"NS": before}), LAST_TRICK)
    position = accepted(table).position
    assert position.points == (before + 11 + 10, 0)
    assert TOUTI.result(position).score == score
    assert last_events(table)[-2:] == ["LAST_TRICK", event]
    assert refusal(table.then(TOUTI.read_move("N pass"))).clause.name == "ROUND_OVER"


def test_no_score_where_the_contract_is_unknown():
    replay = accepted(scenario("touti", touti_table("1c | 2c | 4c | 5c", bid=None), LAST_TRICK))
    assert TOUTI.result(replay.position) is None
    assert TOUTI.adjudicate(replay.positions) is None


def test_the_first_team_to_600_wins():
    totals = TOUTI.totals([{"NS": 230, "EW": 0}] * 2 + [{"NS": 130, "EW": 0}, {"NS": 0, "EW": 70}])
    assert (TOUTI.leaders(totals), TOUTI.match_winners(totals)) == (("NS",), ())
    assert TOUTI.match_winners({"NS": 590, "EW": 600}) == ("EW",)
    assert [TOUTI.side(seat) for seat in "NESW"] == ["NS", "EW", "NS", "EW"]


def test_every_decision_agrees_with_an_independent_engine(shared_cases):
    for case in shared_cases("touti-deals.jsonl"):
        replay = accepted(Scenario.read(TOUTI, {"position": case["position"], "moves": case["moves"]}))
        for position, cards in zip(replay.positions, case["legal"], strict=False):
            assert {move.args[0] for move in TOUTI.legal(position) if move.verb == "play"} == set(cards.split())
        assert TOUTI.write_position(replay.position)["points"] == case["points"]
