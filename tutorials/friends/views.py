from contextlib import suppress

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from quiz.progress import learner_page, record_broken_rule, record_round
from rules.agreement import remembered_options
from rules.engine import AnyGame, Move
from rules.rooms.access import RefusedError, Visit, changing, opens_rooms, require_open, room_page
from rules.rooms.membership import open_room
from rules.rooms.names import last_name
from rules.web import TooManyRequestsError, is_htmx, page_with_form
from rules.web.pages import go_to
from tutorials.friends import screen, storage
from tutorials.friends.actions import Action
from tutorials.friends.kind import TABLE
from tutorials.friends.setup import HostForm, TableForm
from tutorials.friends.storage import OvertakenError
from tutorials.friends.table import Place, SharedTable
from tutorials.models import FriendsTable
from tutorials.practice.part import practice_part
from tutorials.practice.taps import Command, Effect, perform, read_tap
from tutorials.practice.views import log_of

MOST_TRIES = 20
"""Each failure is someone else's success, and a table has only a few people."""
AT_ANY_MOMENT = (Command.HINT, Command.LOOK, Command.CANCEL, Command.COACH_ON, Command.COACH_OFF)
"""These touch only their sender's screen, so it does not matter that the table has moved on."""


@opens_rooms
@page_with_form
def start(request: HttpRequest, game: AnyGame) -> HttpResponse:
    part = practice_part(game)
    setup = TableForm(game, remembered_options(request, game), request.POST or request.GET)
    form = HostForm(request.POST if request.method == "POST" else None, initial={"name": last_name(request)})
    if not form.is_valid():
        context = {"game": game, "form": form, "setup": setup}
        return render(request, "friends/start.html", context, status=400 if form.is_bound else 200)
    with transaction.atomic():
        visit = open_room(request, TABLE, game, name=form.cleaned_data["name"], seat=part.learner)
        row = FriendsTable(room=visit.room, deal={})
        setup.fill(row)
        table = SharedTable(row)
        table.places[part.learner] = Place()
        row.places = table.stored_places()
        row.save()
    return go_to(request, visit.room.get_absolute_url())


@room_page(TABLE)
@learner_page
@page_with_form
def table(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        return screen.show(request, visit, *storage.load(visit), Effect())
    require_open(visit.room)
    for _try in range(MOST_TRIES):
        with suppress(OvertakenError):
            return _acted(request, visit) if "act" in request.POST else _tapped(request, visit)
    raise RefusedError(_("The table is busy, so that tap did not count. Try again."))


@room_page(TABLE)
@require_safe
def log(request: HttpRequest, visit: Visit) -> HttpResponse:
    shared, _members = storage.load(visit)
    return log_of(request, shared) if shared.is_dealt else go_to(request, visit.room.get_absolute_url())


def _acted(request: HttpRequest, visit: Visit) -> HttpResponse:
    shared, members = storage.load(visit)
    _count_in_progress(request, shared)
    action, before = Action(request, visit, shared, members), _reached(shared)
    if action.perform():
        with changing(visit, host=action.needs_host) as visit:
            storage.save(shared)
            action.store_seats()
    if not is_htmx(request):
        return _back_to_table(request, visit)
    if request.POST["act"] == "count":
        return HttpResponse(status=204)
    shared, members = storage.load(visit)
    first_new = None if (now := _reached(shared)) == before else before[1] if now[0] == before[0] else 0
    return screen.show(request, visit, shared, members, Effect(first_new=first_new))


def _tapped(request: HttpRequest, visit: Visit) -> HttpResponse:
    shared, members = storage.load(visit)
    if not shared.is_dealt:
        return screen.show(request, visit, shared, members, Effect())
    _count_in_progress(request, shared)
    tap, place, counter = read_tap(shared, request.POST), shared.coaching, shared.counter
    if request.POST.get("counter") != str(counter) and tap not in AT_ANY_MOMENT:
        is_double_tap = (request.POST.get("counter"), str(tap)) == (str(place.last_counter), place.last_tap)
        effect = Effect(is_stale=not is_double_tap)
    else:
        public_counter, was_awaited = shared.row.counter, shared.is_awaited
        effect = perform(shared, tap)
        if effect.refused and was_awaited and isinstance(tap, Move):
            with suppress(TooManyRequestsError):
                record_broken_rule(request, shared.game, f"{visit.room.key}:{public_counter}", effect.refused[1].rule)
        if effect.changed:
            place.taps, place.last_counter = place.taps + 1, counter
            if shared.row.counter == public_counter and tap is not Command.DEAL:
                storage.save(shared)  # That the coach has spoken is nobody else's business.
            else:
                with changing(visit) as visit:
                    storage.save(shared)
                _count_in_progress(request, shared)
    if effect.is_in_the_row and not (effect.is_stale or is_htmx(request)):
        return _back_to_table(request, visit)
    return screen.show(request, visit, shared, members, effect)


def _reached(shared: SharedTable) -> tuple[int, int]:
    """The round, and the moves made in it."""
    return (shared.number, len(shared.record)) if shared.is_dealt else (0, 0)


def _count_in_progress(request: HttpRequest, shared: SharedTable) -> None:
    """Progress goes with a browser's cookie, so each player's round is counted by a request of their own."""
    if shared.counts_in_progress and (result := shared.result):
        occasion = f"{shared.row.room.key}:{shared.row.digests[0]}"
        with suppress(TooManyRequestsError):
            record_round(request, shared.game, occasion, won=shared.game.side(shared.learner) in result.winners)


def _back_to_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    return go_to(request, visit.room.get_absolute_url() + "#practice")
