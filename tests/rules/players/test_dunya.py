from random import Random

import pytest

from rules.engine import NO_OPTIONS, Scenario
from rules.engine.dunya import DUNYA
from rules.players import LEVELS
from rules.players.dunya import Why, shed_lowest

FULL = {"hand": ["2", "5", "9", "12"], "up": ["3", "4", "8", "10"], "down": ["1", "6", "7", "11"]}


def table(hand, pile="", moves=(), turn="A", **others):
    players = {"A": FULL | {"hand": hand.split()}, "B": FULL, "C": FULL, "D": FULL} | others
    data = {"position": {"players": players, "pile": pile.split(), "stock": ["1"] * 9, "turn": turn}, "moves": [*moves]}
    replay = Scenario.read(DUNYA, data).replay()
    assert replay.stop is None
    return DUNYA.view(replay.position, "A")


def asked(card, hand, pile="7"):
    return table(hand, pile, [f"D play {card}"], turn="D", D=FULL | {"hand": [card, "2"]})


@pytest.mark.parametrize(
    ("view", "move", "motive"),
    [
        (table("3 8 12 deny", "5"), "A play 8", Why.SHED_LOWEST),
        (table("4 4 12 deny"), "A play 4 4", Why.SHED_LOWEST),
        (table("3 15 15", "14"), "A play 15", Why.KEEP_SPARE),
        (table("3 4 infinity deny", "12"), "A play infinity", Why.LUCK_FOR_NEED),
        (table("3 4", "12"), "A take", Why.TAKE_FORCED),
        (table("3 deny", "16"), "A take", Why.TAKE_CHEAPLY),
        (table("3 deny", "2 16"), "A play deny", Why.LUCK_FOR_NEED),
        (table("3 16 infinity", "15"), "A play infinity", Why.LUCK_TO_SPARE),
        (table("3 4 4 4 4 9"), "A play 4 4 4 4", Why.SHED_TOGETHER),
        (table("2 7 10 16", "6", B={"up": ["9"]}), "A play 10", Why.BLOCK_NEXT),
        (table("6 13", "5", B={"up": ["10"]}), "A play 13", Why.BLOCK_NEXT),
        (table("2 12 16 draw2", "11", B={"down": ["9"]}), "A play draw2", Why.SLOW_LEADER),
        (table("2 give-pile", "9", ["A play give-pile"], C={"down": ["9"]}), "A target C", Why.AIM_AT_LEADER),
        (table("2 14 gift", "16", ["A play gift"], D={"down": ["9"]}), "A target D 2", Why.AIM_AT_LEADER),
        (asked("draw3", "9 deny reflect"), "A play reflect", Why.ANSWER),
        (asked("stop", "9 deny reflect"), "A play deny", Why.ANSWER),
        (asked("stop", "3 deny"), "A accept", Why.ACCEPT_CHEAPLY),
        (asked("draw3", "9"), "A accept", Why.ACCEPT_FORCED),
        (table("", "3", A={"hand": ["15", "15"]}), "A play 15 15", Why.GO_OUT),
    ],
)
def test_its_habits(view, move, motive):
    decision = LEVELS["dunya"][1](view, "A", NO_OPTIONS, Random(0))
    assert (str(decision.move), decision.reason.motive) == (move, motive)


def test_it_does_not_aim_at_a_face_up_answer():
    view = table("2 give-pile", "9", ["A play give-pile"], B={"up": ["reflect"]}, C={"hand": ["3", "4", "5"]})
    assert str(LEVELS["dunya"][1](view, "A", NO_OPTIONS, Random(0)).move) == "A target C"


@pytest.mark.parametrize(
    ("view", "move"),
    [(table("3 8 8 12 deny", "5"), "A play 8 8"), (table("3 deny", "5"), "A play deny"), (table("3", "5"), "A take")],
)
def test_the_baseline_sheds_its_lowest_playable_number(view, move):
    assert str(shed_lowest(view, "A", NO_OPTIONS, Random(0)).move) == move
