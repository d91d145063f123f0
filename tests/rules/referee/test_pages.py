"""The referee's addresses: what they preview as, what they store, and what a bad one gets."""

import pytest

from rules.content import content
from rules.engine import GAMES, Scenario
from rules.referee import referee_url
from tests.support.html import parse
from tests.support.referee import Visitor, text_of

EXAMPLES = [
    pytest.param(example, id=f"{game}-{source.id}-{index}")
    for game in GAMES.values()
    for source in (*content(game).rules.values(), *content(game).faq.values())
    for index, example in enumerate(source.examples)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_opens_with_its_own_ending_and_can_be_changed(example):
    visitor = Visitor(referee_url(example.scenario, example.seat))
    replay = example.replay
    ending = [replay.refusal] if replay.refusal else replay.steps[-1].events if replay.steps else []
    assert visitor.response.status_code == 200
    assert visitor.rules() == [ruling.rule for ruling in ending]
    # Before the first call there is nothing to change but the call itself.
    is_opening_call = any(name == "move" and value.split()[1] in ("bid", "trump") for name, value in visitor.buttons)
    if ("change", "1") in visitor.buttons or not is_opening_call:
        assert visitor.taps("change=1").response.status_code == 200


def test_and_if_i_had_another_card():
    refused = next(each for each in content(GAMES["dunya"]).rules["no-stacking"].examples if each.replay.refusal)
    visitor = Visitor(referee_url(refused.scenario, refused.seat)).taps("change=1, deny")
    assert {"play deny", "accept"} <= visitor.moves("allowed")


def test_changing_a_blind_pick_goes_back_to_the_cards_that_are_picked_from():
    players = {"A": {"hand": ["hit-or-miss", "?"]}, "B": {"hand": ["3", "14"]}}
    data = {"players": players, "pile": ["10"], "turn": "A"}
    moves = ["A play hit-or-miss", "B accept", "A pick 0"]
    scenario = Scenario.read(GAMES["dunya"], {"position": data, "moves": moves}, partial=True)
    visitor = Visitor(referee_url(scenario)).taps("change=1")
    assert (visitor.cards_in("request"), visitor.cards_in("hand")) == (["hit-or-miss"], ["3", "14"])


def test_a_link_previews_with_its_ruling():
    page = Visitor.at("touti", "12c, slot=hand, 3c, 2c").page
    title, description = (page.find(property=f"og:{part}")["content"] for part in ("title", "description"))
    assert "Not allowed: playing the 2 of cups" in title
    assert "king of cups" in description
    assert "must play the 3 of cups" in description


def test_a_link_opens_in_the_other_language():
    english = Visitor.at("dunya", "7, 4, 9")
    arabic = Visitor(english.page.select_one(".language-switch")["href"])
    assert arabic.headline.startswith("لا خيار إلا لعب 9")
    assert arabic.moves("barred") == english.moves("barred") == {"play 4", "take"}


def test_a_link_is_short():
    assert len(Visitor.at("dunya", "slot=request, draw2, draw2, 7, deny").address) < 130


@pytest.mark.parametrize("game", GAMES)
def test_the_referee_sets_no_cookie_and_holds_no_token(game, language):
    """No test here may touch the database, so it also makes no query."""
    visitor = Visitor.at(game, "slot=hand", language)
    assert not visitor.client.cookies
    assert not visitor.page.select("[name=csrfmiddlewaretoken]")
    assert len(visitor.page.select("h1")) == 1


def test_htmx_gets_the_case_alone_and_its_address(client):
    start = Visitor.at("dunya", "7").address
    response = client.get(start, {"add": "9"}, headers={"HX-Request": "true"})
    assert parse(response).select_one("form")["action"] == response["HX-Push-Url"]
    assert response["HX-Push-Url"] == Visitor.at("dunya", "7, 9").address
    assert "playing 9" in text_of(parse(response).title)
    assert not parse(response).select("header")


@pytest.mark.parametrize("damage", [lambda token: token[:-6], lambda token: token[:9] + "/" + token[9:], str.upper])
def test_a_damaged_link_is_explained_beside_a_working_referee(damage):
    *path, token, _ = Visitor.at("dunya", "7, 9").address.split("/")
    visitor = Visitor("/".join((*path, damage(token), "")))
    assert visitor.response.status_code == 400
    assert "cut short or altered" in visitor.problem
    assert visitor.taps("3, 5").moves("allowed") == {"play 5"}


def test_one_games_link_does_not_open_in_the_other():
    assert Visitor(Visitor.at("dunya", "7, 9").address.replace("dunya", "touti")).problem


@pytest.mark.parametrize(
    "name", ["add", "remove", "slot", "answer", "show", "hold", "move", "play", "rewind", "switch"]
)
@pytest.mark.parametrize("value", ["", "\x00", "9" * 5000, "-1", "<b>x</b>", "٣"])
def test_a_tap_that_no_button_makes_keeps_the_table(client, name, value):
    address = Visitor.at("dunya", "7, 9").address
    response = client.get(address, {name: value})
    assert response.status_code == 422
    assert parse(response).select_one("form.referee")["action"] == address
    assert b"<b>x" not in response.content


def test_a_post_is_refused(client):
    assert client.post(Visitor.at("dunya", "7").address).status_code == 405
