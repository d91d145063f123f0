"""Setting a paper, answering it in any order, handing it in, and what the finished sitting shows."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from quiz.models import Learner, Paper, Response, Sitting
from quiz.progress.answers import record_first_attempts
from quiz.progress.learners import changing, own
from quiz.progress.overview import Suggestion, Urgency, tracked_rules
from quiz.puzzles import Attempt, Marking, Mode, QuestionView, present
from quiz.puzzles.generator import exam_questions
from rules.content import Rule, content
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.rooms import access
from rules.rooms.devices import device_of
from rules.rooms.models import Member
from rules.web import count_creation

READY_SHARE = 0.85
NEARLY_SHARE = 0.6
MOST_WEAK_RULES = 3


def set_paper(game: AnyGame) -> Paper:
    return Paper.objects.create(game=game.id, questions=[each.dump() for each in exam_questions(game, Random())])


def own_sittings(request: HttpRequest, game: AnyGame) -> QuerySet[Sitting]:
    return own(request, Sitting.objects.filter(game=game.id)).order_by("-updated")


def is_own(request: HttpRequest, sitting: Sitting) -> bool:
    """Release 1.0 left a sitting without a learner until its first answer. Such a one is whoever's answers it."""
    if sitting.member:
        return _visit(request, sitting.member).member == sitting.member
    return sitting.learner_id is None or own(request, Sitting.objects.filter(pk=sitting.pk)).exists()


def begin(request: HttpRequest, paper: Paper, misses: Sequence[int] = ()) -> Sitting:
    """Begin the paper, or only these misses. A learner who has left the same unfinished goes on from there."""
    places, is_redo = list(misses or range(len(paper.questions))), bool(misses)
    with changing(request) as learner:
        unfinished = learner.sittings.filter(paper=paper, is_redo=is_redo, finished=False)
        if resumed := next((each for each in unfinished if each.places == places), None):
            return resumed
        count_creation(request, "sittings")
        return paper.sittings.create(game=paper.game, learner=learner, places=places, is_redo=is_redo)


def respond(request: HttpRequest, sitting: Sitting, number: int, marking: Marking, *, version: str) -> bool:
    """Give or change an answer. False, and nothing changes, if it has had another since `version` was read."""
    response = Response(answer=list(marking.answer), right=marking.right, rules=list(marking.rules))
    with _in_its_class(request, sitting), changing(request) as learner:
        if not _lock(sitting, learner):
            return False
        earlier = sitting.response(number)
        if earlier and earlier["answer"] == response["answer"]:  # a double tap, or an answer confirmed
            return True
        if version != str(sitting.version(number)):
            return False
        if earlier:
            response["changes"] = sitting.version(number)
        sitting.responses += [None] * (number - len(sitting.responses))
        sitting.responses[number - 1] = response
        sitting.learner, sitting.answered = learner, sitting.answered + (not earlier)
        sitting.save()
        return True


def hand_in(request: HttpRequest, sitting: Sitting, *, counter: str) -> None:
    """Nothing changes if any answer has since `counter` was read. A blank counts as wrong, and blames no rule."""
    with _in_its_class(request, sitting, even_closed=True), changing(request) as learner:
        if not _lock(sitting, learner) or counter != str(sitting.counter):
            return
        blank = Response(answer=[], right=False, rules=[], blank=True)
        sitting.responses = [sitting.response(number) or blank for number in sitting.numbers]
        sitting.learner, sitting.finished = learner, True
        sitting.save()
        # Progress hears nothing until now, or its page would give the marks away. A redo has seen the answers.
        if not sitting.is_redo:
            record_first_attempts([sitting.paper.for_progress(learner.pk, *each) for each in sitting.marked])


def _lock(sitting: Sitting, learner: Learner) -> bool:
    """Read it afresh, under its lock. Whether this learner may still change it."""
    sitting.refresh_from_db(from_queryset=Sitting.objects.select_for_update())
    return not sitting.finished and (bool(sitting.member_id) or sitting.learner_id in (None, learner.pk))


def _visit(request: HttpRequest, member: Member) -> access.Visit:
    device = device_of(request)
    return access.Visit(member.room, access.member_of(member.room, device), device)


def _in_its_class(request: HttpRequest, sitting: Sitting, *, even_closed: bool = False) -> AbstractContextManager[Any]:
    """Holds the room of a class's sitting, refuses whoever has lost their place in it, and tells its organiser."""
    if not sitting.member:
        return nullcontext()
    return access.changing(_visit(request, sitting.member), quiet=True, even_closed=even_closed)


def suggest_test(request: HttpRequest, game: AnyGame) -> Suggestion:
    latest = own_sittings(request, game).first()
    if latest and not latest.finished:
        place = _("Answered: %(answered)s of %(total)s") % {"answered": latest.answered, "total": latest.total}
        url = latest.get_absolute_url()
        return Suggestion(Urgency.UNFINISHED, "flag", _("Continue your test"), place, url, latest.updated)
    detail = _("Twenty questions across the whole game")
    if latest and not latest.is_redo:
        detail = _("Last time: %(score)d of %(total)d") % {"score": latest.score, "total": latest.total}
    return Suggestion(Urgency.ANY_TIME, "flag", _("Take the test"), detail, reverse("exams:index", args=[game]))


@dataclass(frozen=True)
class MarkedQuestion:
    """A line of the result. Its question is loaded and drawn only if the line is opened."""

    sitting: Sitting
    number: int
    response: Response

    @property
    def rule(self) -> Rule | None:
        rules = content(INSTALLED_GAMES[self.sitting.game]).rules
        return next((rules[rule] for rule in self.response["rules"] if rule in rules), None)

    @cached_property
    def question(self) -> QuestionView:
        attempt = None if self.response.get("blank") else Attempt.final(self.response["answer"])
        return present(self.sitting.question(self.number), attempt, mode=Mode.REVIEW)


def judgement(sitting: Sitting) -> str:
    share = sitting.score / sitting.total
    if share == 1:
        return _("Not a single mistake")
    if sitting.is_redo or sitting.member_id:  # A few chosen topics cannot show who is ready for the table.
        return _("Some still need another look")
    if share >= READY_SHARE:
        return _("Ready for the table")
    return _("Nearly ready for the table") if share >= NEARLY_SHARE else _("More practice will help")


def replays(sitting: Sitting) -> list[MarkedQuestion]:
    return [MarkedQuestion(sitting, number, response) for number, response in enumerate(sitting.responses, start=1)]


def weakest_rules(game: AnyGame, sitting: Sitting) -> list[tuple[Rule, int]]:
    """The rules most often missed, each with its count."""
    rules = tracked_rules(game)
    missed = (rule for response in sitting.responses if not response["right"] for rule in response["rules"])
    counts = Counter(rule for rule in missed if rule in rules)
    return [(rules[rule], count) for rule, count in counts.most_common(MOST_WEAK_RULES)]
