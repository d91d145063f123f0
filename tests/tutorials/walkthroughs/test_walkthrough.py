import pytest

from rules.content import ContentError
from rules.engine import GAMES
from tests.support.html import parse
from tutorials.content import load_tutorials
from tutorials.walkthroughs.walkthrough import Walkthrough, walkthroughs

EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=str)
FILE = """
id = "sample"
card = "7"
title = { ar = "مثال", en = "Sample" }
summary = { ar = "مثال", en = "Sample" }
viewer = "A"
position = { players = { A = { hand = ["4", "9"] }, B = { hand = ["8", "10"] } }, pile = ["3"], turn = "A" }
steps = [
  { say = { ar = "أ", en = "a" } },
  { say = { ar = "ب", en = "b" }, moves = ["A play 9", "B play 8"], ends = { refused = "TOO_LOW" } },
  { say = { ar = "ج", en = "c" }, moves = ["A play 4"], back_to = 1, ask = { kind = "turn" } },
]
"""


def load(folder, text):
    (folder / "sample.toml").write_text(text, encoding="utf-8")
    return load_tutorials(folder, Walkthrough, GAMES["dunya"])["sample"]


def test_a_step_can_go_back_and_play_the_moment_otherwise(tmp_path):
    moments = load(tmp_path, FILE).moments
    assert [moment.replay.position.pile for moment in moments] == [("3",), ("3", "9"), ("3", "4")]
    assert moments[2].question.solution.answers == ("B",)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"10"', '"?"', "UNKNOWN_CARD"),
        ('"B play 8"', '"B play 10"', "step 2: after 2 moves the refusal is None"),
        (", back_to = 1", "", "step 3: .* OUT_OF_TURN"),
        ("back_to = 1", "back_to = 3", "back_to must name an earlier step"),
        ('viewer = "A"', 'viewer = "C"', "the viewer must have a seat"),
        ('viewer = "A"', 'viewer = "A"\nmistake = "none"', "no mistake none"),
    ],
)
def test_a_slip_in_the_file_is_reported(tmp_path, old, new, complaint):
    with pytest.raises(ContentError, match=complaint):
        load(tmp_path, FILE.replace(old, new))


@EVERY_GAME
def test_every_walkthrough_steps_forwards_and_back_to_its_end(client, game, language):
    index = parse(client.get(f"/{language}/{game.id}/walkthroughs/")).main
    for walkthrough in walkthroughs(game).values():
        url, before = index.select_one(f'a[href$="/{walkthrough.id}/"]')["href"], None
        for moment in walkthrough.moments:
            answers = moment.question.solution.answers if moment.question else ()
            every = moment.question and moment.question.solution.form == "every"
            main = parse(client.get(url, {"answer": answers if every else answers[:1]})).main
            assert main.select("[data-verdict=right]" if moment.question else ".running-score td"), url
            assert (main.select_one("a[rel=prev]") or {}).get("href") == before
            url, before = (main.select_one("a[rel=next]") or {}).get("href"), url
        assert url is None
        assert main.select("[data-result]")


def test_the_worked_rounds_hands_print_whole(client):
    worked = next(iter(walkthroughs(GAMES["touti"])))
    lots = parse(client.get(f"/ar/touti/walkthroughs/{worked}/hands/")).select(".lots section")
    assert [len(lot.select("[data-card]")) for lot in lots] == [10] * 4


@pytest.mark.parametrize("tail", ["nothing/", "nothing/hands/", "{id}/0/", "{id}/999/"])
def test_an_address_with_no_step_is_not_found(client, tail):
    first = next(iter(walkthroughs(GAMES["dunya"])))
    assert client.get("/ar/dunya/walkthroughs/" + tail.format(id=first)).status_code == 404
