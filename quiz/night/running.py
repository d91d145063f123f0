"""Asking, answering and revealing. Whatever changes a quiz runs under its room's lock."""

from datetime import datetime, timedelta
from enum import Enum, auto

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.exams.setting import players
from quiz.models import Learner, Night, Paper, Reply, Response
from quiz.night.scoring import points_for
from quiz.progress.answers import record_first_attempts
from quiz.progress.learners import changing as changing_progress
from quiz.puzzles import Marking
from rules.rooms.access import Visit, changing, locked
from rules.rooms.kinds import Kind
from rules.rooms.membership import close
from rules.rooms.models import Member, Room


class Receipt(Enum):
    COUNTED = auto()
    SECOND_ANSWER = auto()
    TOO_LATE = auto()


def night_in(room: Room) -> Night:
    night = Night.objects.get(room=room)
    night.room = room
    return night


def awaited(night: Night) -> QuerySet[Member]:
    """Those who have not answered the latest question."""
    return players(night.room).exclude(replies__number=night.number)


def move_on(visit: Visit, step: str) -> None:
    """The host's one button. Nothing changes if the quiz has left `step`, so two taps or two hosts move it once."""
    with changing(visit, host=True, quiet=True, even_closed=True) as fresh:
        night = night_in(fresh.room)
        if night.step != step or fresh.room.closed:
            return
        if night.is_asking:
            _reveal(night)
        elif night.number == night.total:
            close(fresh.room)
            fresh.room.tell()
        elif night.stage == Night.Stage.ANSWER:
            _enter(night, Night.Stage.STANDINGS)
        else:
            night.number, night.asked = night.number + 1, timezone.now()
            _enter(night, Night.Stage.QUESTION)


def call_time(room: Room) -> None:
    """Any screen may ask, so that the timer needs no host. Only the server's clock decides."""
    with locked(room) as fresh:
        night = night_in(fresh)
        if night.deadline and night.deadline <= timezone.now() and not fresh.closed:
            _reveal(night)


def reply(request: HttpRequest, visit: Visit, number: int, marking: Marking) -> Receipt:
    """The first answer stands. Only the last of a question's answers makes the other phones look again."""
    now = timezone.now()  # Waiting for the lock behind other players costs nobody a point.
    with changing(visit, quiet=True) as fresh:
        night, member = night_in(fresh.room), fresh.me
        is_open = night.is_asking and night.number == number
        if earlier := Reply.objects.filter(member=member, number=number).first():
            return _sent_again(request, earlier, marking, is_open=is_open)
        if not (is_open and night.asked) or (night.deadline and night.deadline < now):
            return Receipt.TOO_LATE
        response = Response(answer=list(marking.answer), right=marking.right, rules=list(marking.rules))
        points = points_for(_time_taken(night.asked, member, now), night.seconds) if marking.right else 0
        with changing_progress(request) as learner:
            Reply.objects.create(member=member, number=number, response=response, points=points, learner=learner)
        if not awaited(night).exists():
            _reveal(night)
        return Receipt.COUNTED


def _sent_again(request: HttpRequest, earlier: Reply, marking: Marking, *, is_open: bool) -> Receipt:
    if earlier.response.get("blank"):
        return Receipt.TOO_LATE
    if is_open:  # If the first response was lost, so was the cookie of the learner that it made.
        with changing_progress(request) as learner:
            Reply.objects.filter(pk=earlier.pk).update(learner=learner)
    return Receipt.COUNTED if earlier.response["answer"] == list(marking.answer) else Receipt.SECOND_ANSWER


def _time_taken(asked: datetime, member: Member, now: datetime) -> timedelta:
    """For someone who came in during the question, from when they came."""
    return now - max(asked, member.joined)


def _enter(night: Night, stage: Night.Stage) -> None:
    night.stage = stage
    night.save()
    night.room.tell()


def _reveal(night: Night) -> None:
    blank = Response(answer=[], right=False, rules=[], blank=True)
    silent = awaited(night).filter(joined__lte=night.asked)
    Reply.objects.bulk_create(Reply(member=member, number=night.number, response=blank) for member in silent)
    _record_progress(night)
    _enter(night, Night.Stage.ANSWER)


def _record_progress(night: Night) -> None:
    """Not before now, or a player's progress page would give the answer away."""
    replies = Reply.objects.filter(member__room=night.room, number=night.number)
    learners = Learner.objects.select_for_update().filter(pk__in=replies.values("learner")).order_by("pk")
    given = replies.filter(learner__in=list(learners.values_list("pk", flat=True)))
    paper = Paper.objects.defer("questions").get(room=night.room)
    record_first_attempts(
        [paper.for_progress(each.learner_id, night.number - 1, each.response) for each in given if each.learner_id]
    )


NIGHT = Kind(
    id="quiz-night",
    title=_("Quiz night"),
    route="night:room",
    owner_route="results:page",
    most_members=250,
    life=timedelta(days=1),
    privacy=_("Everyone in the room sees your name and your score. Only the organiser sees your answers."),
    crowd=True,
)
