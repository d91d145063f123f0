"""The questions that a browser has sent. Its cookie holds their keys, and nothing else ties them together."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import HttpRequest

from rules.desk.models import Question, State
from rules.desk.questions import Answer, answer_of
from rules.web.keys import KeyRing

REMEMBERED = KeyRing("questions", most=20)


@dataclass(frozen=True)
class Asked:
    question: Question
    answer: Answer | None

    @property
    def standing(self) -> str:
        return "answered" if self.answer else "dismissed" if self.question.state == State.DISMISSED else "waiting"


def own_questions(request: HttpRequest) -> QuerySet[Question]:
    return Question.objects.filter(key__in=REMEMBERED.keys(request))


def asked_by(request: HttpRequest) -> list[Asked]:
    """Whichever was last sent or decided comes first, so a new answer is at the top."""
    questions = sorted(own_questions(request), key=lambda each: each.decided or each.sent, reverse=True)
    return [Asked(each, answer_of(each)) for each in questions]
