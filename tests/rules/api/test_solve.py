from random import Random

import pytest
from django.test import override_settings

from rules.engine.touti import TOUTI
from tests.support.touti_tables import after_random_cards, random_ending

ENDING = {
    "hands": {"N": ["1o", "2c"], "E": ["3o", "4c"], "S": ["2o", "5c"], "W": ["4o", "12c"]},
    "contract": {"seat": "N", "bid": 90},
    "trump": "o",
    "turn": "N",
}


def solve(client, body, language="en"):
    return client.post(f"/api/v1/touti/solve?lang={language}", body, content_type="application/json")


def written(tricks, played=0):
    rng = Random(1)
    return TOUTI.write_position(after_random_cards(random_ending(rng, tricks), rng, played))


def test_each_lead_gets_its_teams_points(client):
    """The ace catches the 3 either way. Kept back, it takes the last trick too."""
    assert solve(client, {"position": ENDING}).json() == {"values": {"1o": 21, "2c": 31}}


def test_eight_tricks_are_within_the_limit(client):
    position = written(8)
    assert list(solve(client, {"position": position}).json()["values"]) == position["hands"][position["turn"]]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "position"),
        ({"position": []}, "position"),
        ({"position": ENDING, "moves": []}, "moves"),
        ({"position": written(9)}, "position.hands"),
        ({"position": written(3, played=1)}, "position.trick"),
        ({"position": written(1, played=4)}, "position.turn"),
        ({"position": TOUTI.write_position(TOUTI.deal(Random(0), 4, "W"))}, "position.trump"),
        ({"position": ENDING | {"trump": "x"}}, "position.trump"),
        ({"position": ENDING | {"hands": ENDING["hands"] | {"W": ["4o"]}}}, "position.hands"),
        ({"position": ENDING | {"hands": ENDING["hands"] | {"W": ["4o", "1o"]}}}, "position.hands.W.1"),
        ({"position": ENDING | {"hands": ENDING["hands"] | {"W": ["4o", "?"]}}}, "position.hands.W.1"),
    ],
)
def test_a_position_that_cannot_be_solved_names_its_field(client, language, body, field):
    response = solve(client, body, language)
    assert 400 <= response.status_code < 500
    error = response.json()["error"]
    assert error["field"] == field
    assert any("\u0621" <= letter <= "\u064a" for letter in error["message"]) == (language == "ar")


@override_settings(SOLVERS_AT_ONCE=0)
def test_a_busy_solver_says_when_to_try_again(client):
    response = solve(client, {"position": ENDING})
    assert (response.status_code, response["Retry-After"]) == (429, "1")
    assert response.json()["error"]["message"]
