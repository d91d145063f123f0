"""A test whose organiser sees the results. Its learners are the members of a room, and sit it as any other test."""

from datetime import timedelta
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.exams.setting import PaperForm
from quiz.models import Paper, Sitting
from quiz.progress import learner_page
from quiz.progress.learners import changing as changing_progress
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.rooms.access import RefusedError, Visit, changing, opens_rooms, room_page
from rules.rooms.kinds import Kind
from rules.rooms.models import Member, Room
from rules.score.names import NameField
from rules.web import page_with_form
from rules.web.pages import go_to

MOST_ATTEMPTS = 5


def _forget(room: Room, member: Member) -> None:
    member.sittings.all().delete()


CLASS = Kind(
    id="class-test",
    title=gettext_lazy("A test for a class"),
    route="exams:class",
    owner_route="results:page",
    most_members=250,
    life=timedelta(days=60),
    privacy=gettext_lazy("Only the organiser will see your name and your answers."),
    crowd=True,
    stand_in=False,
    on_remove=_forget,
)


class ClassForm(PaperForm):
    title = NameField(gettext_lazy("A name to find it by, if you like"))  # type: ignore[arg-type]


@opens_rooms
@page_with_form
def new(request: HttpRequest, game: AnyGame) -> HttpResponse:
    puzzle_part.require(game)
    form = ClassForm(game, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return go_to(request, form.set_for_room(request, CLASS).owner_url)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, "exams/setting.html", {"game": game, "form": form}, status=status)


@room_page(CLASS)
@learner_page
@page_with_form
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.owns and not visit.me.takes_part:
        return go_to(request, visit.room.owner_url)
    if request.method == "POST":
        return go_to(request, _begin(request, visit).get_absolute_url())
    sittings = list(visit.me.sittings.order_by("pk"))
    context = {
        "game": visit.game,
        "visit": visit,
        "paper": Paper.objects.get(room=visit.room),
        "sittings": sittings,
        "unfinished": next((each for each in sittings if not each.finished), None),
        "may_begin": not visit.room.closed and len(sittings) < MOST_ATTEMPTS,
    }
    return render(request, "exams/class.html", context)


def _begin(request: HttpRequest, visit: Visit) -> Sitting:
    """A member has one attempt under way at a time, on whichever phone."""
    with changing(visit, quiet=True) as fresh, changing_progress(request) as learner:
        if unfinished := fresh.me.sittings.filter(finished=False).first():
            return unfinished
        if fresh.me.sittings.count() >= MOST_ATTEMPTS:
            raise RefusedError(_("You have used all your attempts at this test."))
        paper = Paper.objects.get(room=fresh.room)
        places = list(range(len(paper.questions)))
        return paper.sittings.create(game=paper.game, learner=learner, member=fresh.me, places=places)
