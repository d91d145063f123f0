"""Setting a paper, answering it one question at a time, and what the finished sitting shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from quiz.models import Answer, Paper, Response, Sitting
from quiz.progress.answers import record_first_attempts
from quiz.progress.learners import changing, lock_learner, own
from quiz.progress.overview import Suggestion, Urgency, tracked_rules
from quiz.puzzles import Attempt, Marking, Mode, QuestionView, present
from quiz.puzzles.generator import exam_questions
from rules.content import Rule, content
from rules.engine import AnyGame

READY_SHARE = 0.85
NEARLY_SHARE = 0.6
MOST_WEAK_RULES = 3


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
    responses, finished = [*sitting.responses, response], sitting.number == sitting.total
    with changing(request) as learner:
        is_first = Sitting.objects.filter(pk=sitting.pk, answered=sitting.answered).update(
            responses=responses,
            answered=sitting.answered + 1,
            finished=finished,
            learner=learner,
            updated=timezone.now(),
        )
        # Progress hears nothing until the end, or its page would give the marks away. A redo has seen the answers.
        if is_first and finished and not sitting.is_redo:
            paper = f"test:{sitting.paper_id}"
            answers = [
                Answer(game=sitting.game, key=f"{paper}:{place}", rules=each["rules"], right=each["right"])
                for place, each in zip(sitting.places, responses, strict=True)
            ]
            record_first_attempts(learner, answers)
    return bool(is_first)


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


@dataclass(frozen=True, slots=True)
class MarkedQuestion:
    right: bool
    rule: Rule | None
    question: QuestionView


def judgement(sitting: Sitting) -> str:
    share = sitting.score / sitting.total
    if share == 1:
        return _("Not a single mistake")
    if sitting.is_redo:
        return _("Some still need another look")
    if share >= READY_SHARE:
        return _("Ready for the table")
    return _("Nearly ready for the table") if share >= NEARLY_SHARE else _("More practice will help")


def replays(game: AnyGame, sitting: Sitting) -> list[MarkedQuestion]:
    shown = []
    for place, response in sitting.marked:
        question = sitting.paper.question(place)
        view = present(question, Attempt.final(response["answer"]), mode=Mode.REVIEW)
        shown.append(MarkedQuestion(response["right"], content(game).rules.get(question.chief_rule), view))
    return shown


def weakest_rules(game: AnyGame, sitting: Sitting) -> list[tuple[Rule, int]]:
    """The rules most often missed, each with its count."""
    rules = tracked_rules(game)
    missed = (rule for response in sitting.responses if not response["right"] for rule in response["rules"])
    counts = Counter(rule for rule in missed if rule in rules)
    return [(rules[rule], count) for rule, count in counts.most_common(MOST_WEAK_RULES)]
