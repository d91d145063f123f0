from datetime import timedelta

import pytest
from django.apps import apps

from quiz.models import Learner, Memory, Paper
from quiz.progress import advance_streak, answered_keys, get_streak, record_answer
from quiz.progress.answers import bookmarks, record_step, solved_keys
from quiz.progress.learners import own
from rules.engine import GAMES
from rules.links import pack
from tests.support.exams import answer_next
from tests.support.html import parse
from tests.support.learners import Visitor, later

pytestmark = pytest.mark.django_db
TOUTI = GAMES["touti"]


def private_link(visitor):
    return parse(visitor.get("/en/progress/link/")).select_one(".shared-link a")["href"]


def memories(visitor):
    fields = ("rule", "known", "missed", "run", "stability", "due")
    return list(visitor.calls(own, Memory.objects.order_by("rule")).values_list(*fields))


def stored():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_app_config("quiz").get_models()}


def test_opening_the_link_only_asks():
    phone, laptop = Visitor().answers("beat", True), Visitor()
    before, link = stored(), private_link(phone)
    assert parse(laptop.get(link)).main.select("form[method=post]")
    assert not parse(phone.get(link)).main.select("form")
    assert "learner" not in laptop.cookies
    assert phone.cookies["learner"].value not in link
    assert stored() == before


def test_a_new_device_gets_the_progress_and_stays_in_step():
    phone, laptop = Visitor().answers("beat", True), Visitor()
    laptop.post(private_link(phone))
    laptop.answers("beat", True)
    assert memories(phone) == memories(laptop)
    assert memories(phone)[0][:3] == ("beat", 2, 0)


def test_merging_gives_what_one_device_would_have_had_and_only_once():
    phone, laptop, only = Visitor(), Visitor(), Visitor()
    history = [(phone, "beat", False), (laptop, "beat", True), (laptop, "overtrump", False), (phone, "beat", True)]
    for day, (device, rule, right) in enumerate(history):
        with later(timedelta(days=day)):
            device.answers(rule, right)
            only.answers(rule, right)
    for _ in range(2):
        laptop.post(private_link(phone))
        phone.post(private_link(laptop))
    assert memories(phone) == memories(laptop) == memories(only)
    assert Learner.objects.count() == 2


@pytest.mark.parametrize("first", [0, 1])
def test_a_question_answered_on_both_keeps_the_earlier_attempt(first):
    devices = [Visitor(), Visitor()]
    devices[first].calls(record_answer, TOUTI, "one", ["beat"], right=False)
    devices[1 - first].calls(record_answer, TOUTI, "one", ["beat"], right=True)
    devices[0].post(private_link(devices[1]))
    assert devices[0].calls(answered_keys, TOUTI, ["one"]) == {"one": False}
    assert devices[0].calls(solved_keys, TOUTI, ["one"]) == {"one": True}
    assert memories(devices[0])[0][:3] == ("beat", 0, 1)


def test_streaks_lessons_tests_and_further_devices_come_along():
    phone, laptop, tablet = Visitor(), Visitor(), Visitor()
    phone.calls(advance_streak, TOUTI, 0, current=9, question=None)
    phone.calls(advance_streak, TOUTI, 1, current=0, question=None)
    laptop.calls(advance_streak, TOUTI, 0, current=3, question=None)
    phone.calls(record_step, TOUTI, "cards", 1, steps=4, solved=True)
    laptop.calls(record_step, TOUTI, "cards", 2, steps=4, solved=True)
    test = laptop.post("/en/touti/test/").url
    tablet.post(private_link(laptop))
    laptop.post(private_link(phone))
    for device in (phone, laptop, tablet):
        streak = device.calls(get_streak, TOUTI)
        assert (streak.current, streak.best) == (3, 9)
        assert device.calls(bookmarks, TOUTI)["cards"].solved == [1, 2]
        assert test in device.get("/en/touti/test/").text
    assert not phone.calls(advance_streak, TOUTI, 2, current=1, question=None)


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda token: token[:-3], 400, "cut short"),
        (lambda token: token[:9] + "AB"[token[9] == "A"] + token[10:], 400, "altered"),
        (lambda token: f"{token}،", 400, "altered"),
        (lambda token: pack([1]), 400, "altered"),
        (lambda token: pack("0" * 32), 404, "No progress belongs"),
    ],
)
def test_a_wrong_or_damaged_link_says_so_and_changes_nothing(spoil, status, cause):
    token, laptop = private_link(Visitor().answers("beat", True)).split("/")[-2], Visitor().answers("beat", False)
    before = stored()
    for send in (laptop.get, laptop.post):
        response = send(f"/en/progress/bring/{spoil(token)}/")
        assert response.status_code == status
        assert cause in parse(response).main.select_one(".error").text
        assert not response.cookies
    assert stored() == before


def test_erasing_removes_all_of_one_learner_and_nothing_of_another():
    Visitor().answers("beat", True)
    before = stored()
    phone, laptop = Visitor().answers("beat", False), Visitor()
    phone.calls(advance_streak, TOUTI, 0, current=1, question=None)
    phone.calls(record_step, TOUTI, "cards", 1, steps=4, solved=True)
    answer_next(phone, phone.post("/en/touti/test/").url)
    link = private_link(phone)
    laptop.post(link)
    assert phone.get("/en/progress/erase/").status_code == 200
    assert memories(phone)
    assert "has been erased" in phone.post("/en/progress/erase/", follow=True).text
    assert phone.cookies["learner"].value == ""
    assert memories(laptop) == []
    assert laptop.post(link).status_code == 404
    assert stored() | {Paper: []} == before


def test_bringing_and_erasing_need_the_csrf_token():
    link, other = private_link(Visitor().answers("beat", True)), Visitor(enforce_csrf_checks=True).answers("beat", True)
    assert [other.post(url).status_code for url in (link, "/en/progress/erase/")] == [403, 403]
