import json
import re
from random import Random

import pytest

from rules.engine import GAMES
from tests.support.processes import ROOT

HANDS = {"N": ["12c", "2o"], "E": ["3c", "4c"], "S": ["5c", "6e"], "W": ["7c", "1b"]}
TOUTI = {"hands": HANDS, "contract": {"seat": "N", "bid": 90}, "trump": "o", "turn": "N"}
DUNYA = {"players": {"A": {"hand": ["4", "9"]}, "B": {"hand": ["deny"]}}, "pile": ["3", "7"], "turn": "A"}
DEAL = {"dealer": "W", "hands": {seat: list(GAMES["touti"].cards[place::4]) for place, seat in enumerate("NESW")}}
ARABIC = re.compile("[\u0621-\u064a]")
DOCUMENTED = re.findall(r"```http\nPOST (.+?)\n\n(.+?)\n\n(.+?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)


@pytest.fixture
def referee(client):
    def call(game, body, query="?lang=en", status=200):
        data = body if isinstance(body, bytes) else json.dumps(body)
        response = client.post(f"/api/v1/{game}/referee{query}", data, content_type="application/json")
        assert response.status_code == status, response.text
        return response.json()

    return call


def shown(answer, shape):
    """The part of an answer that an example shows."""
    return {key: shown(answer[key], part) for key, part in shape.items()} if isinstance(shape, dict) else answer


@pytest.mark.parametrize(("path", "body", "expected"), DOCUMENTED, ids=[example[0] for example in DOCUMENTED])
def test_the_documented_examples_hold(client, path, body, expected):
    answer = client.post(path, body, content_type="application/json").json()
    assert shown(answer, json.loads(expected)) == json.loads(expected)


def test_moves_stop_at_the_first_refusal(referee):
    answer = referee("touti", {"position": TOUTI, "moves": ["N play 12c", "E play 4c", "E play 3c"]})
    assert answer["refused"]["index"] == 1
    assert "3 of cups" in answer["refused"]["reason"]
    assert (answer["position"]["turn"], answer["position"]["hands"]["E"]) == ("E", ["3c", "4c"])


@pytest.mark.parametrize(("position", "move"), [(DEAL, "N bid 75"), (TOUTI, "N play 1o")])
def test_an_illegal_move_is_a_ruling_and_not_an_error(referee, position, move):
    assert referee("touti", {"position": position, "moves": [move]})["refused"]["index"] == 0


def test_four_passes_score_nothing(referee):
    answer = referee("touti", {"position": DEAL, "moves": [f"{seat} pass" for seat in "NESW"]})
    assert (answer["result"], answer["legal"]) == ({"score": {"NS": 0, "EW": 0}}, [])
    assert (answer["events"][-1]["rule"], answer["events"][-1]["basis"]) == ("all-pass", "house")


def test_an_option_changes_the_ruling(referee):
    call = {"position": DUNYA, "moves": ["A take"]}
    assert referee("dunya", call)["refused"]
    assert referee("dunya", call | {"options": {"free_pickup": True}})["refused"] is None


@pytest.mark.parametrize(("query", "arabic"), [("", True), ("?lang=ar", True), ("?lang=en", False)])
def test_prose_is_arabic_unless_english_is_asked_for(referee, client, query, arabic):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en" if arabic else "ar"
    answer = referee("dunya", {"position": DUNYA, "moves": ["A play 9", "A play 4"]}, query)
    message = referee("dunya", b"{", query, status=400)["error"]["message"]
    texts = answer["events"][0]["text"], answer["refused"]["reason"], message
    assert {bool(ARABIC.search(text)) for text in texts} == {arabic}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_round_carried_on_call_by_call_ends_where_one_call_does(referee, game):
    rng = Random(1)
    start = game.write_position(game.deal(rng, 4, game.grammar.seats[0]))
    answer, moves = referee(game, {"position": start}), []
    while answer["legal"] and len(moves) < 80:
        moves.append(rng.choice(answer["legal"]))
        answer = referee(game, {"position": answer["position"], "moves": moves[-1:]})
        assert answer["refused"] is None
    at_once = referee(game, {"position": start, "moves": moves})
    assert len(moves) > 40
    assert at_once | {"events": []} == answer | {"events": []}


@pytest.mark.parametrize(
    ("game", "body", "field"),
    [
        ("touti", b"", "body"),
        ("touti", b"{'position': 1}", "body"),
        ("touti", b'{"position": "\xff"}', "body"),
        ("touti", b"[" * 30_000, "body"),
        ("touti", b'{"position": ' + b"9" * 5000 + b"}", "body"),
        ("touti", b'{"position": ' + b"[" * 400 + b"]" * 400 + b"}", "position"),
        ("touti", b'{"moves": [], "moves": []}', "moves"),
        ("touti", rb'{"\ud800": 1, "\ud800": 1}', "\ud800"),
        ("touti", [], "body"),
        ("touti", {}, "position"),
        ("touti", {"position": TOUTI, "move": []}, "move"),
        ("touti", {"position": TOUTI, "\ud800": 1}, "\ufffd"),
        ("touti", {"position": TOUTI, "moves": "N pass"}, "moves"),
        ("touti", {"position": TOUTI, "moves": ["N play 12c", 7]}, "moves.1"),
        ("touti", {"position": TOUTI, "moves": ["N dance"]}, "moves.0"),
        ("touti", {"position": TOUTI, "moves": ["N play 8o\0"]}, "moves.0"),
        ("touti", {"position": TOUTI, "moves": ["N pass"] * 2001}, "moves"),
        ("touti", {"position": TOUTI, "options": {"free_pickup": True}}, "options.free_pickup"),
        ("touti", {"position": TOUTI, "options": {"ghna_cap": "yes"}}, "options.ghna_cap"),
        ("touti", {"position": TOUTI | {"hands": HANDS | {"W": ["7c", "12c"]}}}, "position.hands.W.1"),
        ("touti", {"position": TOUTI | {"hands": HANDS | {"W": ["7c", "?"]}}}, "position.hands.W.1"),
        ("touti", {"position": TOUTI | {"hands": HANDS | {"W": ["7c"]}}}, "position.hands"),
        ("touti", {"position": TOUTI | {"contract": {"seat": "N", "bid": "90"}}}, "position.contract.bid"),
        ("touti", {"position": TOUTI | {"points": {"NS": -1, "EW": 0}}}, "position.points.NS"),
        ("touti", {"position": TOUTI | {"points": {"NS": float("nan")}}}, "position.points.NS"),
        ("dunya", {"position": DUNYA | {"pile": [7]}}, "position.pile.0"),
        ("dunya", {"position": DUNYA | {"turn": "C"}}, "position.turn"),
        ("dunya", {"position": DUNYA | {"players": {"A": {"hand": ["4"]}, "B": {}}}}, "position.players.B"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_what_cannot_be_understood_names_its_field(referee, game, body, field):
    error = referee(game, body, status=400)["error"]
    assert error["field"] == field
    assert error["message"]


def test_a_body_may_be_64_kb_and_no_more(referee):
    body = json.dumps({"position": TOUTI}).encode()
    assert referee("touti", body.ljust(64 * 1024))["refused"] is None
    assert referee("touti", body.ljust(64 * 1024 + 1), status=413)["error"]["field"] == "body"


def test_a_body_saved_by_windows_is_read(referee):
    text = json.dumps({"position": TOUTI}, indent=1).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert referee("touti", text.encode(encoding))["legal"] == ["N play 12c", "N play 2o"]
