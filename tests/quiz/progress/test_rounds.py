import re

import pytest

from quiz.models import Answer, Memory
from quiz.progress import record_round
from quiz.progress.merging import join, link_token
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import Visitor

pytestmark = pytest.mark.django_db


def having_played(**rounds):
    visitor = Visitor()
    for occasion, won in rounds.items():
        visitor.calls(record_round, GAMES["dunya"], occasion, won=won)
    return visitor


def shown(visitor, language="en", game="dunya"):
    tally = parse(visitor.get(f"/{language}/progress/")).select_one(f"#{game} [data-tally=rounds]")
    return tally and [int(number) for number in re.findall(r"\d+", tally.text)]


def test_rounds_are_shown_under_their_game_and_say_nothing_of_a_rule(language):
    visitor = having_played(one=True, two=False, three=False)
    assert not Memory.objects.exists()
    visitor.answers("equal-or-higher", True, game="dunya").answers("beat", True)
    assert (shown(visitor, language), shown(visitor, language, "touti")) == ([3, 1], None)


def test_a_round_lost_undone_and_won_is_one_round_lost():
    visitor = having_played(one=False)
    visitor.calls(record_round, GAMES["dunya"], "one", won=True)
    assert shown(visitor) == [1, 0]


def test_merging_adds_two_devices_rounds_and_erasing_removes_them():
    phone, laptop = having_played(both=True, one=True), having_played(both=True, other=False)
    assert laptop.calls(join, phone.calls(link_token))
    assert shown(phone) == shown(laptop) == [3, 2]
    phone.post("/en/progress/erase/")
    assert shown(laptop) is None
    assert not Answer.objects.exists()
