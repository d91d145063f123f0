from datetime import timedelta

import pytest

from quiz.models import Memory
from tests.support.learners import Visitor, later

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("hours_apart", "different_gaps"), [(1, 1), (23, 1), (25, 4)])
def test_the_gap_grows_only_when_reviews_are_a_day_apart(hours_apart, different_gaps):
    visitor, gaps = Visitor(), []
    for review in range(4):
        with later(timedelta(hours=review * hours_apart)):
            visitor.answers("beat", True)
        memory = Memory.objects.get()
        gaps.append(memory.due - memory.reviewed)
    assert gaps == sorted(gaps)
    assert gaps[0] >= timedelta(days=1)
    assert len(set(gaps)) == different_gaps
