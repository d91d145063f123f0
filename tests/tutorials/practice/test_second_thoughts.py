"""Backing out of a warning, and taking back a choice to play on."""

from random import Random

import pytest

from rules.engine.touti import TOUTI
from tests.support.practice import Learner, stored, touti_ending

pytestmark = pytest.mark.django_db

SOUTH_SPEAKS_FIRST = TOUTI.write_position(TOUTI.deal(Random(1), 4, "E"))
PARTNER_TAKES_A_TRICK = (
    touti_ending("N 90", turn="N", N="1e 4b 5b", E="4e 6b 7b", S="2e 12c 11c", W="5e 2b 10b"),
    *("N play 1e", "E play 4e"),
)
THREE_UNDER_ACE_AT_THE_SECOND_TRICK = (
    touti_ending(N="4c 5e 2b", E="1c 4e 1b", S="3c 2c 4b", W="5c 6e 5b"),
    *("S play 4b", "W play 5b", "N play 2b", "E play 1b", "E play 1c"),
)


@pytest.fixture(params=[True, False], ids=["htmx", "plain"])
def warned(request):
    url = stored("touti", *THREE_UNDER_ACE_AT_THE_SECOND_TRICK).get_absolute_url()
    return Learner(url, htmx=request.param).tap("S play 3c")


def test_a_warned_card_has_a_mark_of_its_own(warned):
    assert warned.page.select_one(".is-warned:has(.icon-warning)")["data-card"] == "3c"
    assert not warned.page.select(".play-now .is-highlighted, .play-now .icon-star")


@pytest.mark.parametrize("way_out", ["cancel", "undo"])
def test_backing_out_of_a_warning_takes_back_nothing_else(warned, way_out):
    assert len(warned.tap(way_out).row.moves) == 5
    assert "You cancelled “Play the 3 of cups”" in warned.text("[data-undone]")
    assert not Learner(warned.url).page.select("[data-warning]")
    assert warned.tap("undo").row.moves == []


def test_a_hint_closes_a_warning_for_good(warned):
    assert warned.tap("hint").page.select("[data-hint]")
    assert not Learner(warned.url).page.select("[data-warning]")


@pytest.mark.parametrize(
    ("table", "move", "chance"),
    [(PARTNER_TAKES_A_TRICK, "S play 2e", "S ghna c"), ((SOUTH_SPEAKS_FIRST,), "S pass", "S signal lass")],
)
def test_undo_after_playing_on_returns_to_the_chance_and_then_to_the_move(table, move, chance):
    learner = Learner.at("touti", *table, coach=False)
    before, paused = learner.row.moves, learner.tap(move).row.moves
    assert len(learner.tap("play-on").row.moves) > len(paused)
    assert learner.tap("undo").row.moves == paused
    assert chance in learner.offered
    assert "You took back “Play on”" in learner.text("[data-undone]")
    assert learner.tap("undo").row.moves == before
