from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import RequestFactory

from quiz.models import Answer, Device, Learner, Memory
from quiz.progress import advance_streak, answered_keys, due_rules, get_streak, record_answer, record_broken_rule
from quiz.progress.memory import Mastery, standing
from rules.engine import GAMES
from tests.support.learners import Visitor, later

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]
pytestmark = pytest.mark.django_db


def test_reading_makes_no_learner_no_cookie_and_no_query(django_assert_num_queries):
    visitor = Visitor()
    with django_assert_num_queries(0):
        assert visitor.calls(due_rules, TOUTI) == []
        assert visitor.calls(get_streak, TOUTI).best == 0
    assert not visitor.cookies


def test_the_first_answer_sets_a_cookie_that_the_database_does_not_hold():
    visitor = Visitor().answers("beat", True, True)
    cookie = visitor.cookies["learner"]
    assert cookie["httponly"]
    assert Learner.objects.count() == 1
    assert cookie.value not in str(Device.objects.values().get())


@pytest.mark.parametrize("value", ["0" * 32, "x", "é" * 32, "0" * 5000])
def test_a_cookie_that_names_nobody_is_replaced(value):
    visitor = Visitor()
    visitor.cookies["learner"] = value
    assert visitor.answers("beat", True).cookies["learner"].value != value


def test_only_the_first_attempt_counts():
    visitor = Visitor()
    for right in (False, True, False):
        visitor.calls(record_answer, TOUTI, "one", ["beat", "beat"], right=right)
    assert visitor.calls(answered_keys, TOUTI, ["one", "two"]) == {"one": False}
    assert list(Memory.objects.values_list("known", "missed")) == [(0, 1)]


def test_a_hinted_answer_is_not_known():
    visitor = Visitor()
    visitor.calls(record_answer, TOUTI, "one", ["beat"], right=True, hinted=True)
    assert visitor.calls(answered_keys, TOUTI, ["one"]) == {"one": False}
    assert standing(Memory.objects.get()) is Mastery.WEAK


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ([True, True], Mastery.LEARNING),
        ([True, True, True], Mastery.MASTERED),
        ([True, True, True, False], Mastery.WEAK),
        ([False, True], Mastery.WEAK),
        ([False, True, True], Mastery.LEARNING),
        ([False, True, True, True], Mastery.MASTERED),
    ],
)
def test_standing_follows_the_run_since_the_last_miss(marks, expected):
    Visitor().answers("beat", *marks)
    assert standing(Memory.objects.get()) is expected


def test_a_missed_rule_is_due_in_minutes_and_a_known_one_in_days():
    visitor = Visitor().answers("follow", True).answers("beat", False)
    assert visitor.calls(due_rules, TOUTI) == []
    with later(timedelta(minutes=2)):
        assert visitor.calls(due_rules, TOUTI) == ["beat"]
        assert visitor.calls(due_rules, DUNYA) == Visitor().calls(due_rules, TOUTI) == []
    with later(timedelta(days=30)):
        assert visitor.calls(due_rules, TOUTI) == ["beat", "follow"]


def test_each_review_that_is_known_puts_the_next_further_off():
    visitor, waited, gaps = Visitor().answers("beat", False), timedelta(minutes=2), []
    for _ in range(4):
        with later(waited):
            visitor.answers("beat", True)
        memory = Memory.objects.get()
        gaps.append(memory.due - memory.reviewed)
        waited += gaps[-1]
    assert gaps == sorted(set(gaps))


def test_a_rule_broken_in_play_counts_once_an_occasion():
    visitor = Visitor()
    for occasion in ("secret 1", "secret 1", "secret 2"):
        visitor.calls(record_broken_rule, TOUTI, occasion, "beat")
    assert Memory.objects.get().missed == 2
    assert not Answer.objects.filter(key__contains="secret").exists()


def test_a_streak_keeps_its_best_and_refuses_an_old_tab():
    visitor = Visitor()
    assert visitor.calls(advance_streak, TOUTI, 0, current=4, question={"asked": 1})
    assert visitor.calls(advance_streak, TOUTI, 1, current=0, question=None)
    assert not visitor.calls(advance_streak, TOUTI, 1, current=5, question=None)
    streak = visitor.calls(get_streak, TOUTI)
    assert (streak.current, streak.best, streak.counter) == (0, 4, 2)


def test_a_view_that_could_not_set_the_cookie_records_nothing():
    with pytest.raises(ImproperlyConfigured):
        record_answer(RequestFactory().post("/"), TOUTI, "one", ["beat"], right=True)
    assert not Learner.objects.exists()
