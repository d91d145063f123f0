from http import HTTPStatus

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from quiz.exams.setting import PaperForm, organised
from quiz.models import Night
from quiz.night.running import NIGHT, Receipt, call_time, move_on, night_in, reply
from quiz.night.screens import Screen, question_of
from quiz.progress import learner_page
from quiz.puzzles import Attempt, Mode, mark, present
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.languages import LazyText
from rules.rooms.access import RefusedError, Visit, opens_rooms, room_page
from rules.rooms.models import Room
from rules.web import is_htmx, page_with_form
from rules.web.pages import go_to

TIMERS = (30, 60, 90)
NOT_COUNTED = {
    Receipt.SECOND_ANSWER: _("You had already answered, and your first answer stands."),
    Receipt.TOO_LATE: _("Your answer came after the question had closed."),
}


class NightForm(PaperForm):
    seconds = forms.TypedChoiceField(
        label=_("Seconds for each question"),
        choices=[(0, _("No timer")), *((seconds, seconds) for seconds in TIMERS)],
        coerce=int,
        initial=0,
        required=False,
        widget=forms.RadioSelect,
    )

    def furnish(self, room: Room) -> None:
        chosen = self.cleaned_data
        Night.objects.create(room=room, total=chosen["length"], seconds=chosen["seconds"] or 0)


@opens_rooms
@page_with_form
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    puzzle_part.require(game)
    form = NightForm(game, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return go_to(request, form.set_for_room(request, NIGHT).get_absolute_url())
    context = {"game": game, "form": form, "organised": organised(request, game, NIGHT)}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, "night/index.html", context, status=status)


@room_page(NIGHT)
@learner_page
@page_with_form
def room(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        return _show(request, Screen(visit, night_in(visit.room)))
    if "step" in request.POST:
        move_on(visit, request.POST["step"])
    elif "time_up" in request.POST:
        call_time(visit.room)
    elif refused := _answer(request, visit):
        return refused
    return _show(request, _afresh(visit)) if is_htmx(request) else go_to(request, visit.room.get_absolute_url())


@room_page(NIGHT)
@require_safe
def misses(request: HttpRequest, visit: Visit) -> HttpResponse:
    missed = visit.me.replies.filter(number__lte=night_in(visit.room).revealed, points=0).order_by("number")
    questions = [
        (each.number, present(question_of(visit.room.key, each.number), each.attempt, mode=Mode.REVIEW))
        for each in missed
    ]
    return render(request, "night/misses.html", {"game": visit.game, "visit": visit, "questions": questions})


def _answer(request: HttpRequest, visit: Visit) -> HttpResponse | None:
    """None if it counted."""
    if not visit.me.takes_part:
        raise RefusedError(str(_("The host's screen does not play. Join from a phone to answer.")), 403)
    night, attempt = night_in(visit.room), Attempt.final(request.POST.getlist("answer"))
    number = next((each for each in range(1, night.number + 1) if str(each) == request.POST.get("number")), None)
    if number is None or visit.room.closed:
        return _show(request, Screen(visit, night), HTTPStatus.CONFLICT, NOT_COUNTED[Receipt.TOO_LATE])
    try:
        marking = mark(question_of(visit.room.key, number), attempt.answer)
    except ValidationError:
        screen = Screen(visit, night, unreadable=attempt if number == night.number else None)
        return _show(request, screen, HTTPStatus.UNPROCESSABLE_ENTITY)
    receipt = reply(request, visit, number, marking)
    if receipt is Receipt.COUNTED:
        return None
    return _show(request, _afresh(visit), HTTPStatus.CONFLICT, NOT_COUNTED[receipt])


def _afresh(visit: Visit) -> Screen:
    visit.room.refresh_from_db()
    return Screen(visit, night_in(visit.room))


def _show(
    request: HttpRequest, screen: Screen, status: HTTPStatus = HTTPStatus.OK, warning: LazyText = ""
) -> HttpResponse:
    visit = screen.visit
    context = {"game": visit.game, "visit": visit, "screen": screen, "night": screen.night, "warning": warning}
    return render(request, "night/room.html#night" if is_htmx(request) else "night/room.html", context, status=status)
