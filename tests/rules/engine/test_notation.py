"""What cannot be understood is an error that names its field."""

import pytest

from rules.engine import GAMES, Scenario, UnreadableError
from tests.support.tables import accepted, dunya_table, scenario, touti_hands, touti_table

HANDS = "1c 12e 11e | 2c 2e 4b | 4c 4e 5b | 5c 5e 6b"
DEAL = {"dealer": "W", "hands": touti_hands(HANDS)}
LEFT = "12e 11e | 2e 4b | 4e 5b | 5e 6b"
TRICK = {"leader": "N", "cards": ["1c", "2c", "4c", "5c"]}
GHNA = {"seat": "N", "suit": "e", "after": 1}
WON = ["N bid 70", "E pass", "S pass", "W pass"]
DRAW = {"kind": "request", "card": "draw2", "by": "A", "target": "B"}


def complaint(game, data):
    with pytest.raises(UnreadableError) as caught:
        Scenario.read(GAMES[game], data)
    return f"{caught.value.field} {caught.value.fault.name}"


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (None, " MISSING"),
        ([], " NOT_OBJECT"),
        (DEAL | {"colour": 1}, ".colour UNKNOWN_FIELD"),
        (DEAL | {"hands": {"X": []}}, ".hands.X UNKNOWN_SEAT"),
        (DEAL | {"hands": {"N": "1o"}}, ".hands.N NOT_LIST"),
        (DEAL | {"hands": {"N": [1]}}, ".hands.N.0 NOT_TEXT"),
        (DEAL | {"hands": {"N": ["1o", "8o"]}}, ".hands.N.1 UNKNOWN_CARD"),
        (DEAL | {"hands": touti_hands("? | ? | ? | ?")}, ".hands.N.0 UNKNOWN_CARD"),
        (DEAL | {"hands": touti_hands("1o | 1o | 2o | 3o")}, ".hands.E.0 CARD_TWICE"),
        (DEAL | {"hands": touti_hands("1o 4o | 5o | 2o | 3o")}, ".hands UNEQUAL_HANDS"),
        (DEAL | {"hands": {}}, ".hands NO_CARDS"),
        (DEAL | {"dealer": None}, ".dealer MISSING"),
        (DEAL | {"turn": "S"}, ".turn INCONSISTENT"),
        (DEAL | {"points": {"NS": 5}}, ".points INCONSISTENT"),
        (DEAL | {"ghnas": [GHNA]}, ".ghnas INCONSISTENT"),
        (DEAL | {"auction": ["N bid 70", "S pass"]}, ".auction.1 ILLEGAL_HISTORY"),
        (DEAL | {"auction": ["N play 1c"]}, ".auction.0 ILLEGAL_HISTORY"),
        (DEAL | {"auction": WON, "contract": {"seat": "E", "bid": 70}}, ".contract INCONSISTENT"),
        (touti_table(HANDS, dealer="W", auction=WON), ".contract INCONSISTENT"),
        (touti_table(HANDS, trump=None), ".trump MISSING"),
        (touti_table(HANDS, trump="x"), ".trump UNKNOWN_SUIT"),
        (touti_table(HANDS, bid=None), ".contract MISSING"),
        (touti_table(HANDS, turn=None), ".turn MISSING"),
        (touti_table(HANDS, bid=75), ".contract.bid NOT_A_BID"),
        (touti_table(HANDS, bid="90"), ".contract.bid NOT_WHOLE_NUMBER"),
        (touti_table(HANDS, points={"NS": -1}), ".points.NS NOT_WHOLE_NUMBER"),
        (touti_table(HANDS, points={"EW": True}), ".points.EW NOT_WHOLE_NUMBER"),
        (touti_table(HANDS, points={"EW": 10**400}), ".points.EW NOT_WHOLE_NUMBER"),
        (touti_table(LEFT, trick=TRICK["cards"]), ".trick TRICK_TOO_LONG"),
        (touti_table("2o | 4c | 5c 6c | 7c 1c", turn="S", trick=["2c", "1e"]), ".trick ILLEGAL_HISTORY"),
        (touti_table(LEFT, turn="E", tricks=[TRICK]), ".turn INCONSISTENT"),
        (touti_table("|||", tricks=[TRICK]), ".turn INCONSISTENT"),
        (touti_table(LEFT, tricks=[TRICK | {"cards": ["1c"]}]), ".tricks.0.cards INCONSISTENT"),
        (
            touti_table(LEFT, tricks=[TRICK, {"leader": "E", "cards": ["1o", "2o", "3o", "4o"]}]),
            ".tricks.1.leader INCONSISTENT",
        ),
        (touti_table(LEFT, ghnas=[GHNA]), ".ghnas.0.after INCONSISTENT"),
        (touti_table(LEFT, tricks=[TRICK], ghnas=[GHNA], declarer="E"), ".ghnas.0 INCONSISTENT"),
        (touti_table(LEFT, tricks=[TRICK], ghnas=[GHNA | {"seat": "S"}]), ".ghnas.0 INCONSISTENT"),
        (touti_table(LEFT, tricks=[TRICK], ghnas=[GHNA, GHNA]), ".ghnas.1 INCONSISTENT"),
    ],
)
def test_impossible_touti_positions(position, expected):
    assert complaint("touti", {"position": position}) == f"position{expected}"


def test_nobody_holds_eleven_unknown_cards():
    with pytest.raises(UnreadableError, match="TOO_MANY"):
        scenario("touti", touti_table("|".join(["? " * 11] * 4)))


def test_a_contract_without_its_auction_waits_for_trumps():
    position = accepted(scenario("touti", DEAL | {"contract": {"seat": "E", "bid": 80}}, "E trump c")).position
    assert (position.trump, position.turn) == ("c", "N")


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (dunya_table("1"), ".players TOO_FEW_PLAYERS"),
        (dunya_table("1 | 17"), ".players.B.hand.0 UNKNOWN_CARD"),
        (dunya_table("1 | 2", "?"), ".pile.0 UNKNOWN_CARD"),
        (dunya_table("1 | "), ".players.B NO_CARDS"),
        (dunya_table("1 | 2", turn="C"), ".turn UNKNOWN_SEAT"),
        (dunya_table("1 | 2", turn=None), ".turn MISSING"),
        (dunya_table("1 | 2", "7 " * 2500), " TOO_MANY"),
        (dunya_table("1 | 2", over="yes"), ".over NOT_BOOLEAN"),
        (dunya_table("1 | ", over=True), ".over INCONSISTENT"),
        (dunya_table("1 | | ", turn=None, over=True), ".players.C NO_CARDS"),
        (dunya_table("1 | 2", pending={"kind": "nap"}), ".pending.kind INCONSISTENT"),
        (dunya_table("1 | 2", pending={"kind": "table-play"}), ".pending INCONSISTENT"),
        (dunya_table("1 | 2", pending={"kind": "aim", "card": "give-pile"}), ".pending INCONSISTENT"),
        (dunya_table("1 | 2", pending=DRAW | {"card": "stop"}), ".pending INCONSISTENT"),
        (dunya_table("1 | 2", pending=DRAW | {"card": "gift"}), ".pending.gift MISSING"),
        (dunya_table("1 | 2", pending=DRAW | {"target": "A"}), ".pending.target INCONSISTENT"),
        (dunya_table("1 | 2 | 3", turn="C", pending=DRAW | {"target": "C"}), ".pending.target INCONSISTENT"),
    ],
)
def test_impossible_dunya_positions(position, expected):
    assert complaint("dunya", {"position": position}) == f"position{expected}"


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        ("9 | 2", "A play 9"),
        ("gift 9 | 2", "A play gift"),
        ("gift 9 | reflect 2", "A play gift, A target B 9, B play reflect"),
        ("play-table / 9 | 2", "A play play-table"),
        ("hit-or-miss 9 | 2", "A play hit-or-miss, B accept"),
        ("stop 9 | deny 2", "A play stop, B play deny"),
    ],
)
def test_every_dunya_phase_survives_being_written(players, moves):
    table = scenario("dunya", dunya_table(players, "7"), moves, "free_pickup")
    position = accepted(table).position
    assert table.game.read_position(table.game.write_position(position)) == position
    assert Scenario.read(table.game, table.write()) == table


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"moves": "N pass"}, "moves NOT_LIST"),
        ({"moves": ["N pass", "N"]}, "moves.1 BAD_MOVE"),
        ({"moves": ["X pass"]}, "moves.0 UNKNOWN_SEAT"),
        ({"moves": ["N dance"]}, "moves.0 UNKNOWN_VERB"),
        ({"moves": ["N bid"]}, "moves.0 BAD_MOVE"),
        ({"moves": ["N bid lots"]}, "moves.0 BAD_MOVE"),
        ({"moves": ["N bid " + "9" * 5000]}, "moves.0 BAD_MOVE"),
        ({"moves": ["N play 1c 2c"]}, "moves.0 BAD_MOVE"),
        ({"moves": ["N play 9c"]}, "moves.0 UNKNOWN_CARD"),
        ({"moves": ["N pass"] * 2001}, "moves TOO_MANY"),
        ({"options": {"free_pickup": True}}, "options.free_pickup UNKNOWN_OPTION"),
        ({"options": {"ghna_cap": 1}}, "options.ghna_cap NOT_BOOLEAN"),
        ({"\ud800": 1}, "\ufffd UNKNOWN_FIELD"),
    ],
)
def test_unreadable_moves_and_options(more, expected):
    assert complaint("touti", {"position": DEAL} | more) == expected
