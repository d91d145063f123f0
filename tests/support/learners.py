from unittest import mock

from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.utils import timezone

from quiz.progress import learner_page, record_answer
from rules.engine import GAMES


class Visitor(Client):
    """A browser that can also call the progress functions directly, with its own cookies."""

    def calls(self, function, *args, **kwargs):
        results = []

        @learner_page
        def view(request):
            results.append(function(request, *args, **kwargs))
            return HttpResponse()

        factory = RequestFactory()
        factory.cookies = self.cookies
        self.cookies.update(view(factory.post("/")).cookies)
        return results[0]

    def answers(self, rule, *marks, game="touti"):
        for right in marks:
            self.calls(record_answer, GAMES[game], None, [rule], right=right)
        return self


def later(interval):
    return mock.patch("django.utils.timezone.now", return_value=timezone.now() + interval)


def answer_to(question, *, right=True):
    """The fields of a form that answers the question."""
    solution = question.solution
    if solution.form == "number":
        values = [int(solution.answers[0]) + (not right)]
    elif solution.form == "every":
        values = solution.answers if right else ([] if solution.answers else [solution.options[0].value])
    else:
        values = [next(option.value for option in solution.options if option.right == right)]
    return {"answer": list(values), "check": "1"}
