from random import Random

import pytest

from rules.engine import GAMES
from rules.engine.dunya import Event
from rules.players import at_random, play_out
from tests.support.practice import Learner, dunya_table, others_playing
from tutorials.models import PracticeGame
from tutorials.practice.record import Record

pytestmark = pytest.mark.django_db
DUNYA = GAMES["dunya"]
LOOP = dunya_table(A="16 / 2", B="/ 3", C="15 / 4")


def test_equal_numbers_ask_how_many():
    with others_playing():
        learner = Learner.at("dunya", dunya_table(A="7 7 7 9", B="1")).tap("7")
        ways = [button["value"] for button in learner.page.select("[data-ways] [data-move]")]
        assert ways == ["A play 7", "A play 7 7", "A play 7 7 7"]
        assert learner.tap("A play 7 7").row.moves == ["A play 7 7"]


def test_a_gift_is_a_card_and_then_a_player():
    with others_playing("C accept"):
        learner = Learner.at("dunya", dunya_table(A="gift 2 9", B="1", C="3")).tap("A play gift")
        assert learner.tap("2").tap("A target C 2").row.moves == ["A play gift", "A target C 2", "C accept"]


def test_a_request_waits_for_the_learners_answer_out_of_turn():
    table = dunya_table(pile="4", turn="B", A="reflect 2", B="give-pile 9", C="3")
    learner = Learner.at("dunya", table, "B play give-pile", "B target A")
    assert {"A accept", "A play reflect"} <= set(learner.offered)
    assert learner.tap("A play reflect").row.moves[2:4] == ["A play reflect", "B accept"]


def test_a_face_up_card_tapped_too_soon_is_explained_and_never_plays_its_twin():
    learner = Learner.at("dunya", dunya_table(A="7 2 / 7 9", B="1"))
    assert [button["value"] for button in learner.page.select(".at-bottom .zone-up button")] == ["A play 9"]
    assert learner.tap("A play 9").page.select_one("[data-refusal] [data-rule]")["data-rule"] == "zone-order"


def test_the_table_and_not_the_learner_picks_the_card_for_hit_or_miss():
    table = dunya_table(A="hit-or-miss 2", B=" ".join(map(str, range(1, 17))))
    learner = Learner.at("dunya", table, "A play hit-or-miss", "B accept")
    picks = set()
    for _ in range(8):
        picks.add(learner.follow_hint().row.moves[2])
        learner.tap("undo")
    assert len(picks) > 1


def test_the_same_table_a_third_time_ends_the_round():
    learner = Learner.at("dunya", LOOP)
    while not learner.is_over:
        assert learner.row.counter < 30
        learner.follow_hint()
    assert learner.page.select_one("[data-result] [data-rule]")["data-rule"] == "stalemate"
    assert Learner(learner.url).is_over
    assert not learner.tap("undo").is_over


@pytest.mark.parametrize("deal", [DUNYA.deal(Random(1), 3, "A"), DUNYA.read_position(LOOP)])
def test_a_record_read_afresh_after_every_move_or_undo_agrees_with_the_whole_history(deal):
    steps = list(play_out(DUNYA, deal, dict.fromkeys("ABC", at_random(DUNYA)), frozenset(), Random(2), 100))
    assert len(steps) == 100 or Event.STALEMATE in {event.clause for event in steps[-1].events}
    row = PracticeGame(game="dunya")
    Record(row).start(deal)
    for step in steps:
        Record(row).add(step.move)
        assert Record(row).position == step.position
    for length in range(len(steps) - 1, 0, -1):
        Record(row).cut(length)
        Record(row).add(steps[length].move)
        assert Record(row).position == steps[length].position


def test_a_round_that_reaches_the_limit_is_void_and_can_be_dealt_again(monkeypatch):
    monkeypatch.setattr("tutorials.practice.playthrough.MOST_MOVES", 2)
    learner = Learner.at("dunya", dunya_table(A="2 3 9", B="16 5 / 1")).tap("A play 2")
    assert learner.page.select_one("[data-result]")["data-result"] == "void"
    assert not learner.tap("deal").is_over
