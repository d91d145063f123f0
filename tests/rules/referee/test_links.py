"""Properties of ruling links: any walk makes one that reads back, and no link, however made, breaks the page."""

import string
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import links
from rules.engine import GAMES, Scenario
from rules.referee import referee_url
from rules.referee.addresses import read_token
from rules.referee.part import referee_part
from tests.support.referee import Visitor

TOKEN_LETTERS = string.ascii_letters + string.digits + "-_"
PLAYING_ON = ("move", "play", "answer", "show", "hold")


def token_of(address):
    return address.split("/")[-2]


def wander(visitor, rng, taps):
    """Each kind of button is as likely as another, but for a leaning towards playing on."""
    for _ in range(taps):
        names = sorted({name for name, _value in visitor.buttons})
        name = rng.choices(names, [4 if name in (*PLAYING_ON, "add") else 1 for name in names])[0]
        visitor.tap(*rng.choice([button for button in visitor.buttons if button[0] == name]))
        yield visitor


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
@pytest.mark.parametrize("seed", range(5))
def test_every_button_leads_to_a_link_that_holds_the_whole_case(game, seed):
    for visitor in wander(Visitor.at(game), Random(seed), 25):
        assert visitor.response.status_code in (200, 422)
        assert "That does not fit this table" not in visitor.response.text
        token = token_of(visitor.address)
        assert links.pack(read_token(game, token).write()) == token


@settings(max_examples=30)
@given(game=st.sampled_from(list(GAMES.values())), seed=st.integers(0, 999), length=st.integers(0, 60))
def test_any_scenario_survives_its_link(game, seed, length):
    rng = Random(seed)
    options = frozenset(option for option in game.options if rng.random() < 0.5)
    scenario = Scenario(game, game.deal(rng, rng.choice(game.player_counts), game.grammar.seats[0]), (), options)
    position = scenario.position
    while len(scenario.moves) < length and game.turn(position):
        scenario = scenario.then(rng.choice(game.legal(position, options)))
        position = game.apply(position, scenario.moves[-1], options).position
    address = referee_url(scenario)
    assert read_token(game, token_of(address)).scenario == scenario
    assert Visitor(address).response.status_code == 200


@given(place=st.integers(0, 999), letter=st.sampled_from(TOKEN_LETTERS), is_cut=st.booleans())
def test_a_changed_or_shortened_token_is_never_read(place, letter, is_cut):
    game = GAMES["dunya"]
    token = links.pack(referee_part(game).blank(frozenset()).write())
    place %= len(token)
    damaged = token[:place] if is_cut else token[:place] + letter + token[place + 1 :]
    if damaged != token:
        with pytest.raises(links.LinkError):
            read_token(game, damaged)


def forged(data, rng, parts):
    """With one value somewhere in it replaced by another case's, or by nonsense."""
    if isinstance(data, dict | list) and data and rng.random() < 0.85:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data = data.copy()
        data[key] = forged(data[key], rng, parts)
        return data
    alike = [part for part in parts if type(part) is type(data)]
    return rng.choice(alike if alike and rng.random() < 0.9 else [None, -1, 10**30, "", [], {}, True])


def parts_of(data):
    yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from parts_of(part)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
@pytest.mark.parametrize("seed", range(2))
def test_a_forged_link_is_ruled_on_or_explained(client, game, seed):
    rng = Random(seed)
    cases = [links.unpack(token_of(visitor.address)) for visitor in wander(Visitor.at(game), rng, 20)]
    parts = [*parts_of(cases), *referee_part(game).subjects]
    for _ in range(80):
        token = links.pack(forged(rng.choice(cases), rng, parts))
        assert client.get(f"/en/{game}/referee/{token}/").status_code in (200, 400)
