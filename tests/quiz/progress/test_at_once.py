"""Requests that overlap, each on its own connection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from quiz.models import Answer, Learner, Memory
from quiz.progress import advance_streak, record_answer
from quiz.progress.merging import join, link_token
from rules.engine import GAMES
from tests.support.learners import Visitor

pytestmark = pytest.mark.django_db(transaction=True)
TOUTI = GAMES["touti"]


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_each_answer_counts_exactly_once():
    visitor = Visitor().answers("overtrump", True)
    at_once(*(partial(visitor.calls, record_answer, TOUTI, key, ["beat"], right=True) for key in "aabbccdd"))
    assert Memory.objects.get(rule="beat").known == 4


def test_one_tab_advances_the_streak():
    visitor = Visitor().answers("beat", True)
    assert sum(at_once(*[partial(visitor.calls, advance_streak, TOUTI, 0, current=1, question=None)] * 6)) == 1


def test_opposite_merges_lose_no_answer_given_meanwhile():
    phone, laptop = Visitor().answers("beat", True), Visitor().answers("beat", True)
    at_once(
        partial(phone.calls, join, laptop.calls(link_token)),
        partial(laptop.calls, join, phone.calls(link_token)),
        *(partial(device.answers, "beat", True, True, True) for device in (phone, laptop)),
    )
    assert (Learner.objects.count(), Answer.objects.count(), Memory.objects.get().known) == (1, 8, 8)
