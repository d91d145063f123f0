from urllib.parse import urldefrag

import pytest

from rules.content import content
from rules.display import draw_example, draw_steps
from rules.display.controls import Zone
from rules.display.stepper import StepLink, Stepper
from rules.engine import GAMES, UNKNOWN
from tests.support.html import parse


def cards_in(example, where):
    return [card["data-card"] for card in example.select(f"{where} [data-card]")]


def step(client, page, example, way):
    address, anchor = urldefrag(page.select_one(f"#{example} a[data-step={way}]")["href"])
    assert anchor == example
    response = client.get(address)
    assert ("public" in response["Cache-Control"], "Cookie" in response["Vary"]) == (True, False)
    return parse(response)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_example_starts_before_its_first_move_and_each_step_tells_one_move(game):
    book = content(game)
    for example in (
        each for owner in (book.guide, *book.rules.values(), *book.faq.values()) for each in owner.examples
    ):
        replay, total = example.replay, len(example.moves) + 1
        views = [draw_example(example, stepper=Stepper("x", n + 1, total, StepLink)) for n in range(total)]
        viewer = views[0].table.viewer.id
        assert [view.steps for view in views] == [
            (),
            *((each,) for each in draw_steps(example.scenario, replay, viewer)),
        ]
        # A refused move leaves the table as it was.
        for view, position in zip(views, (*replay.positions, replay.position), strict=False):
            written = game.write_position(position)
            held = written["hands"][viewer] if "hands" in written else written["players"][viewer].get("hand", [])
            drawn = {card.id for group in view.table.viewer.groups if group.zone is Zone.HAND for card in group.cards}
            assert drawn - {""} == set(held) - {UNKNOWN}


def test_plain_links_step_on_and_back_and_leave_the_other_example_alone(client):
    start = parse(client.get("/en/dunya/rules/reflect/"))
    assert not start.select(".example .ruling, a[data-step=previous]")
    page = step(client, start, "example-2", "next")
    second = page.select_one("#example-2")
    assert cards_in(second, ".zone-pile")[-1] == "stop"
    for _move in range(3):
        page = step(client, page, "example-1", "next")
    assert cards_in(page.select_one("#example-1"), ".zone-pile")[-1] == "reflect"
    assert page.select_one("#example-1 [data-announce] [data-rule=reflect]")
    assert page.select_one("#example-2 .table") == second.select_one(".table")
    page = step(client, page, "example-1", "previous")
    assert "reflect" in cards_in(page.select_one("#example-1"), ".at-bottom")
    page = step(client, page, "example-2", "next")
    assert cards_in(page.select_one("#example-2"), ".slot:has(.is-barred)") == ["reflect"]
    assert page.select_one("#example-2 .example-move").text.startswith("You try to play “Dig a Pit")
    assert not page.select("#example-2 [data-step=next]")


@pytest.mark.parametrize("number", ["0", "99", "two", "", "9" * 5000], ids=lambda number: number[:4])
def test_a_step_that_is_not_there_shows_the_start_and_says_so(client, number):
    panel = parse(client.get("/en/dunya/rules/reflect/", {"example-1": number})).select_one(".example-panel")
    assert "no such step" in panel.select_one(".notice").text
    assert panel.select_one(".stepper-count").text == "1/5"


def test_all_that_the_stepper_asks_for_is_saved_for_when_there_is_no_signal(client):
    saved = set(client.get("/ar/dunya/offline.json").json()["urls"])
    for path in ("/ar/dunya/", "/ar/dunya/rules/reflect/", "/ar/dunya/faq/play-08/"):
        seen, waiting = set(), {path}
        while waiting:
            seen.add(address := waiting.pop())
            waiting |= {link["hx-get"] for link in parse(client.get(address)).select("a[data-step]")} - seen
        assert {path} < seen <= saved
