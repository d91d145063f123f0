"""Which of the desk's rows are old. What is still open is never among them."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from rules.desk.models import Question, Report
from rules.pruning import Prunable


def _questions(moment: datetime) -> QuerySet[Question]:
    return Question.objects.filter(decided__lt=moment)


def _reports(moment: datetime) -> QuerySet[Report]:
    return Report.objects.filter(closed__lt=moment)


def _sessions(moment: datetime) -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


KINDS = (
    Prunable("questions", "visitors' questions that an editor has answered or dismissed", _questions),
    Prunable("reports", "reports of mistakes that an editor has dealt with", _reports, link_shown=False),
    Prunable("sessions", "editors' expired sessions", _sessions, link_shown=False),
)
