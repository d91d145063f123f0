"""Which of this app's rows are old."""

from datetime import datetime

from django.db.models import QuerySet

from quiz.models import Learner, Paper
from rules.pruning import Prunable


def _papers(moment: datetime) -> QuerySet[Paper]:
    """A room's paper goes with its room."""
    return Paper.objects.filter(room=None, created__lt=moment).exclude(sittings__updated__gte=moment)


def _learners(moment: datetime) -> QuerySet[Learner]:
    return (
        Learner.objects.filter(created__lt=moment)
        .exclude(answers__given__gte=moment)
        .exclude(bookmarks__updated__gte=moment)
        .exclude(sittings__updated__gte=moment)
    )


TESTS = Prunable("tests", "test papers, with every result on them", _papers)
LEARNERS = Prunable("learners", "learners' progress, with their own test results", _learners)
