import re
from random import Random

import pytest

from rules.content import content
from rules.engine import GAMES
from rules.engine.dunya import Event
from rules.players import at_random, play_out
from tests.support.html import parse
from tests.support.practice import Learner, dunya_table, others_playing, stored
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


@pytest.mark.parametrize(("gift", "named"), [("9", "9"), ("stop", "Stop")])
def test_a_gift_received_is_named_beside_the_table_and_in_the_log(gift, named):
    table = dunya_table(turn="B", A="2 9", B=f"gift {gift} 4", C="3 8")
    with others_playing("C play 3"):
        learner = Learner.at("dunya", table, "B play gift", f"B target A {gift}").tap("A accept")
    caption = learner.page.select_one("template:not([data-brief])").decode_contents()
    for text in (caption, learner.text("#log"), parse(learner.client.get(learner.url + "log/")).text):
        assert re.search(rf"The gift is \D*{named}", text)


def test_every_luck_card_can_be_read_before_it_is_played(language):
    luck = [card for card in DUNYA.cards if not card.isdigit()]
    learner = Learner(f"/{language}/dunya/play/{stored('dunya', dunya_table(A=' '.join(luck), B='1')).key}/")
    notes = [note for note in content(DUNYA).card_notes if set(note.cards) <= set(luck)]
    assert len(learner.page.select("details.play-notes [data-note]")) == len(luck)
    assert all(str(note.text) in learner.text(f"[data-note='{note.id}']") for note in notes)


def test_only_the_luck_cards_in_sight_are_explained():
    table = dunya_table("stop", "draw4", A="gift 2 / deny / reflect", B="draw2 / infinity / draw3")
    notes = Learner.at("dunya", table).page.select("[data-note]")
    assert [note["data-note"] for note in notes] == ["gift", "deny", "stop", "infinity"]


def test_the_result_is_penalty_points_whose_totals_run_on():
    earlier = [{"score": {"A": 12, "B": 0, "C": 7}}]
    learner = Learner.at("dunya", dunya_table(A="2", B="9 stop", C="3"), earlier=earlier).tap("A play 2")
    assert "Penalty points" in learner.text("[data-result] caption")
    assert [cell.text for cell in learner.page.select("[data-result] td.number")] == ["0", "12", "29", "29", "3", "10"]
    assert [total.text for total in learner.tap("deal").page.select("#totals b")] == ["12", "29", "10"]
    assert re.fullmatch(r"Penalty points: \W?You\W? 12", learner.text(".play-score"))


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
    monkeypatch.setattr("tutorials.practice.sitting.MOST_MOVES", 2)
    learner = Learner.at("dunya", dunya_table(A="2 3 9", B="16 5 / 1")).tap("A play 2")
    assert learner.page.select_one("[data-result]")["data-result"] == "void"
    assert not learner.tap("deal").is_over
