"""Setting a paper, beginning it, and answering it one question at a time."""

from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from quiz.models import Answer, Learner, Paper, Response, Sitting
from quiz.progress.answers import record_first_attempts
from quiz.progress.learners import changing, lock_learner, own
from quiz.progress.suggestions import Suggestion, Urgency
from quiz.puzzles import Marking
from quiz.puzzles.generator import exam_questions
from rules.engine import AnyGame


def set_paper(game: AnyGame) -> Paper:
    return Paper.objects.create(game=game.id, questions=[each.dump() for each in exam_questions(game, Random())])


def own_sittings(request: HttpRequest, game: AnyGame) -> QuerySet[Sitting]:
    return own(request, Sitting.objects.filter(game=game.id)).order_by("-updated")


@transaction.atomic
def begin(request: HttpRequest, paper: Paper, misses: Sequence[int] = ()) -> Sitting:
    """Begin the paper, or only these misses. A learner who has left the same unfinished goes on from there."""
    learner = lock_learner(request)
    places, is_redo = list(misses or range(len(paper.questions))), bool(misses)
    unfinished = learner.sittings.filter(paper=paper, is_redo=is_redo, finished=False) if learner else ()
    resumed = next((each for each in unfinished if each.places == places), None)
    return resumed or paper.sittings.create(game=paper.game, learner=learner, places=places, is_redo=is_redo)


def respond(request: HttpRequest, sitting: Sitting, marking: Marking) -> bool:
    """Answer the question that is waiting. False, and nothing changes, if another request has answered it first."""
    response = Response(answer=list(marking.answer), right=marking.right, rules=list(marking.rules))
    finished = sitting.number == sitting.total
    with changing(request) as learner:
        is_first = Sitting.objects.filter(pk=sitting.pk, answered=sitting.answered).update(
            responses=[*sitting.responses, response],
            answered=sitting.answered + 1,
            finished=finished,
            learner=learner,
            updated=timezone.now(),
        )
        # Progress hears nothing until the end, or its page would give the marks away. A redo has seen the answers.
        if is_first and finished and not sitting.is_redo:
            record_first_attempts(learner, _answers(sitting, [*sitting.responses, response]))
    return bool(is_first)


def _answers(sitting: Sitting, responses: Sequence[Response]) -> list[Answer]:
    return [
        Answer(game=sitting.game, key=f"test:{sitting.paper_id}:{place}", rules=each["rules"], right=each["right"])
        for place, each in zip(sitting.places, responses, strict=True)
    ]


def suggest_test(request: HttpRequest, game: AnyGame) -> Suggestion:
    latest = own_sittings(request, game).first()
    if latest and not latest.finished:
        place = _("Question %(number)s of %(total)s") % {"number": latest.number, "total": latest.total}
        url = latest.get_absolute_url()
        return Suggestion(Urgency.UNFINISHED, "flag", _("Continue your test"), place, url, latest.updated)
    detail = _("Twenty questions across the whole game")
    if latest and not latest.is_redo:
        detail = _("Last time: %(score)d of %(total)d") % {"score": latest.score, "total": latest.total}
    return Suggestion(Urgency.ANY_TIME, "flag", _("Take the test"), detail, reverse("exams:index", args=[game]))


def move_sittings(kept: Learner, absorbed: Learner, **kwargs: object) -> None:
    absorbed.sittings.update(learner=kept)
