"""Many people behind one address: making things is limited, and working on them is not."""

from random import Random

import pytest
from django.apps import apps
from django.test import Client

from quiz.models import Answer, Learner, Sitting
from rules.engine import GAMES
from rules.games.touti.api import EXAMPLE
from rules.web import TooManyRequestsError, api_turn, count_creation, solver_turn
from tests.support import practice
from tests.support.exams import finish
from tests.support.learners import Visitor

pytestmark = pytest.mark.django_db
MUST_BEAT = practice.touti_ending(turn="E", N="4c 2e", E="12c 4e", S="3c 2c", W="5c 5e"), "E play 12c"
CLASS = 300


@pytest.fixture(autouse=True)
def _limited(settings, tmp_path, monkeypatch):
    settings.RATE_LIMIT, settings.DATA_DIR = 2, tmp_path
    monkeypatch.setattr("rules.web.limits.time", type("Stopped", (), {"time": lambda: 1000}))


def rows():
    return {model: model.objects.count() for model in apps.get_models()}


def test_a_whole_class_may_each_make_one_of_every_kind_in_one_minute(settings, rf):
    settings.RATE_LIMIT = 600
    for kind in ("sittings", "games", "exams:index") * CLASS:
        count_creation(rf.post("/"), kind)
    for _ in range(CLASS):
        Visitor().answers("beat", True)
    assert Learner.objects.count() == CLASS


def test_pupils_finish_a_test_and_go_on_answering_when_no_newcomer_may_start():
    paper = Client().post("/en/touti/test/", {"for_others": 1})["Location"]
    pupils = [Visitor(), Visitor()]
    sittings = [pupil.post(paper)["Location"] for pupil in pupils]
    before = rows()
    assert Client().post(paper).status_code == 429
    assert rows() == before
    assert pupils[0].post(paper)["Location"] == sittings[0]
    finish(pupils[0], sittings[0])
    assert Sitting.objects.filter(finished=True).count() == 1
    for _ in range(3):
        assert pupils[1].post("/en/touti/puzzles/streak/", {"counter": 0}).status_code in {200, 302}


@pytest.mark.parametrize("path", ["score/", "test/", "play/", "puzzles/streak/"])
def test_strangers_cannot_make_rows_without_end(path):
    def post():
        return Client().post(f"/en/touti/{path}", {"counter": 0} if "streak" in path else {}).status_code

    assert 429 not in (post(), post())
    before = rows()
    assert (post(), rows()) == (429, before)


def test_a_refused_move_makes_no_rows_without_a_cookie_and_is_explained_when_it_may_make_none():
    game = practice.stored("touti", *MUST_BEAT)

    def refuse(cookie=""):
        move = {"counter": 0, "move": "S play 2c"}
        assert "data-refusal" in Client(HTTP_COOKIE=cookie).post(game.get_absolute_url(), move).text

    before = rows()
    refuse()
    assert rows() == before
    for _ in range(3):
        refuse(f"practice={game.key}")
    assert (Learner.objects.count(), Answer.objects.count()) == (2, 2)


def call(client, path, body):
    return client.post(f"/api/v1/{path}", body, content_type="application/json")


def equal_cards(count):
    return {"position": {"players": {"A": {"hand": ["4"] * count}, "B": {"hand": ["5"]}}, "turn": "A"}}


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_while_the_api_has_its_share_learners_and_ordinary_calls_go_on(client, settings, rf, turns):
    settings.RATE_LIMIT, settings.SOLVERS_AT_ONCE = 0, turns
    heavy = [
        ("touti/solve", {"position": EXAMPLE["position"]}),
        ("dunya/referee", equal_cards(450)),
        ("dunya/referee", equal_cards(1) | {"moves": ["A take"] * 501}),
    ]
    whole_deck = GAMES["dunya"].write_position(GAMES["dunya"].deal(Random(0), 8, "A"))
    with api_turn(rf.get("/")):
        refused = [call(client, *each) for each in heavy]
        assert {(each.status_code, each["Retry-After"]) for each in refused} == {(429, "1")}
        assert call(client, "dunya/referee", {"position": whole_deck}).status_code == 200
        with solver_turn(rf.get("/")):
            pass
    assert {call(client, *each).status_code for each in heavy} == {200}


def test_the_api_takes_no_turn_from_learners_nor_any_of_their_allowance(rf):
    request = rf.get("/")
    with solver_turn(request), solver_turn(request), pytest.raises(TooManyRequestsError), api_turn(request):
        pass
    with api_turn(request):  # the learners' allowance is spent, and this is another
        pass
