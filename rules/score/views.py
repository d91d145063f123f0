from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rules.engine import AnyGame
from rules.models import Sheet
from rules.referee import remembered_options
from rules.score import editing
from rules.score.editing import ConflictError, locked
from rules.score.forms import RoundForm, round_form, setup_form, version_seen
from rules.score.match import Match
from rules.score.pages import RECENT, as_it_stands, open_sheet, recent_matches, report, show, standing
from rules.sharing import shareable
from rules.web import is_htmx, page_with_form, private_page, rate_limited
from rules.web.pages import go_to


@private_page
@page_with_form
@rate_limited
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    match = Match(Sheet(game=game.id, options=remembered_options(request, game).stored()))
    form = setup_form(match, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return open_sheet(request, Sheet.objects.create(game=game.id, **form.setup()))
    return show(request, "index", match, form, recent=recent_matches(request, game))


@private_page
@page_with_form
def sheet(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    if request.method != "POST":
        found = _found(game, key)
        if _is_unchanged(request, found):
            return HttpResponse(status=204)
        match = Match(found)
        return _show_sheet(request, match, round_form(match, request.GET) if "draft" in request.GET else None)
    try:
        with locked(game, key) as found:
            match = Match(found)
            form = round_form(match, request.POST)
            if ready := form.is_ready():
                editing.add_round(match, form)
    except ConflictError as conflict:
        return _show_sheet(request, match, form, str(conflict))
    return _changed(request, match) if ready else _show_sheet(request, match, form)


@private_page
@page_with_form
def correct(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    if request.method != "POST":
        match = Match(_found(game, key))
        if played := match.sheet.find_round(round_id):
            form = round_form(match, request.GET) if "draft" in request.GET else round_form(match, played=played)
            return show(request, "correct", match, form, "", **report(match, played))
        return go_to(request, match.sheet.get_absolute_url())
    conflict = ""
    with locked(game, key) as found:
        match, played = Match(found), found.find_round(round_id)
        form = round_form(match, request.POST)
        if played is None:
            gone = _("Another phone has removed that round. What you entered is below: send it to add it as a new one.")
            return _show_sheet(request, match, form, gone)
        try:
            if form.is_ready():
                editing.correct_round(found, played, form)
                return open_sheet(request, found)
        except ConflictError as error:
            conflict = str(error)
    address = as_it_stands(request, request.path, form)
    return show(request, "correct", match, form, conflict, page_url=address, **report(match, played))


@private_page
@require_POST
def remove(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    return _edit(request, game, key, lambda found: editing.remove_round(found, round_id, version_seen(request.POST)))


@private_page
@require_POST
def restore(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    return _edit(request, game, key, lambda found: editing.restore_round(found, round_id))


@private_page
@page_with_form
def settings(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    if request.method != "POST":
        match = Match(_found(game, key))
        return show(request, "settings", match, setup_form(match))
    try:
        with locked(game, key) as found:
            match = Match(found)
            form = setup_form(match, request.POST)
            if form.is_valid():
                editing.change_setup(found, form)
                return open_sheet(request, found)
    except ConflictError as conflict:
        return show(request, "settings", match, form, str(conflict))
    return show(request, "settings", match, form)


@private_page
@require_POST
@rate_limited
def rematch(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    with locked(game, key) as found:
        return open_sheet(request, editing.start_rematch(Match(found)))


@private_page
@require_POST
def delete(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    Sheet.objects.filter(game=game.id, key=key).delete()
    return go_to(request, reverse("score:index", args=[game]))


@private_page
@require_safe
def share(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _found(game, key)
    following, scoring = (shareable(request, url) for url in (found.follow_url, found.get_absolute_url()))
    return show(request, "share", Match(found), following=following, scoring=scoring)


@private_page
@require_safe
def follow(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Sheet.objects.select_related("rematch"), game=game.id, follow_key=key)
    if _is_unchanged(request, found):
        return HttpResponse(status=204)
    match = Match(found)
    return show(request, "follow", match, None, "", **standing(request, match, editable=False))


def _found(game: AnyGame, key: str) -> Sheet:
    return get_object_or_404(Sheet, game=game.id, key=key)


def _edit(request: HttpRequest, game: AnyGame, key: str, change: Callable[[Sheet], None]) -> HttpResponse:
    try:
        with locked(game, key) as found:
            change(found)
    except ConflictError as conflict:
        return _show_sheet(request, Match(found), conflict=str(conflict))
    return _changed(request, Match(found))


def _is_unchanged(request: HttpRequest, found: Sheet) -> bool:
    """An open page asks every few seconds whether there is anything newer than it shows."""
    return is_htmx(request) and request.GET.get("after") == str(found.version)


def _show_sheet(request: HttpRequest, match: Match, form: RoundForm | None = None, conflict: str = "") -> HttpResponse:
    if form is None and match.is_open:
        form = round_form(match)
    address = match.sheet.get_absolute_url()
    return show(
        request,
        "sheet",
        match,
        form,
        conflict,
        sheet_url=address,
        page_url=as_it_stands(request, address, form),
        **standing(request, match, editable=True),
    )


def _changed(request: HttpRequest, match: Match) -> HttpResponse:
    if is_htmx(request):
        return RECENT.remember(request, _show_sheet(request, match), match.sheet.key)
    return open_sheet(request, match.sheet)
