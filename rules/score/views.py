from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rules.agreement import remembered_options
from rules.engine import AnyGame
from rules.models import Kind, Round, Sheet, kind_of
from rules.score import editing
from rules.score.agreement import later_agreement, offer_for
from rules.score.changes import AdjustmentForm, JoinForm, LeaveForm
from rules.score.editing import ConflictError, locked
from rules.score.export import write_csv
from rules.score.forms import RoundForm, round_form, setup_form, token_in, version_seen
from rules.score.match import Match
from rules.score.pages import (
    RECENT,
    as_it_stands,
    kept_fresh,
    may_be_gone,
    open_sheet,
    recent_matches,
    report,
    show,
    standing,
    without_signal,
)
from rules.sharing import shareable
from rules.web import is_htmx, page_with_form, private_page, rate_limited
from rules.web.pages import go_to

SAVED = "Hakam-Saved"
"""Names the form that is now on the sheet. A network's sign-in page also answers 200, but not with this."""


@private_page
@page_with_form
@rate_limited
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    match = Match(Sheet(game=game.id, options=remembered_options(request, game).stored()))
    form = setup_form(match, request.POST if request.method == "POST" else None)
    if form.is_valid():
        return open_sheet(request, editing.start_sheet(game, form, match.rules))
    return show(request, "index", match, form, recent=recent_matches(request, game))


@private_page
@page_with_form
@may_be_gone
def sheet(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    if request.method != "POST":
        found = _found(game, key)
        if _is_unchanged(request, found) and request.GET.get("agreed", "") == _agreed(request, game):
            return HttpResponse(status=204)
        match = Match(found)
        # An address may still hold the draft of a round that has since been added.
        is_draft = "draft" in request.GET and not match.sent_as(token_in(request.GET), Kind.ROUND)
        return _show_sheet(request, match, round_form(match, request.GET) if is_draft else None)
    try:
        with locked(game, key) as found:
            match = Match(found)
            form = round_form(match, request.POST, match.sent_as(token_in(request.POST), Kind.ROUND))
            if not form.is_ready():
                return _show_sheet(request, match, form)
            corrected = editing.add_line(match, form)
    except ConflictError as conflict:
        return _show_sheet(request, match, form, str(conflict))
    response = _show_sheet(request, Match(found), resent=True) if corrected else _changed(request, match)
    response[SAVED] = form.token
    return response


@private_page
@page_with_form
@may_be_gone
def change(request: HttpRequest, game: AnyGame, key: str, kind: type[RoundForm]) -> HttpResponse:
    """Add a line that is no round."""
    if kind in {JoinForm, LeaveForm} and len(game.player_counts) == 1:
        return go_to(request, _found(game, key).get_absolute_url())
    if request.method != "POST":
        match = Match(_found(game, key))
        if not match.is_open:
            return go_to(request, match.sheet.get_absolute_url())
        return show(request, "change", match, kind(match, request.GET if "draft" in request.GET else None))
    conflict = ""
    with locked(game, key) as found:
        match = Match(found)
        form = kind(match, request.POST, match.sent_as(token_in(request.POST), kind.kind))
        try:
            if form.is_ready():
                editing.add_line(match, form)
                return open_sheet(request, found)
        except ConflictError as error:
            conflict = str(error)
    return show(request, "change", match, form, conflict, page_url=as_it_stands(request, request.path, form))


@private_page
@page_with_form
@may_be_gone
def correct(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    if request.method != "POST":
        match = Match(_found(game, key))
        played = match.sheet.find_round(round_id)
        if played and kind_of(played).only_scores:
            form = _correction(match, request.GET if "draft" in request.GET else None, played)
            return show(request, "correct", match, form, "", **report(match, played))
        return go_to(request, match.sheet.get_absolute_url())
    conflict = ""
    with locked(game, key) as found:
        match, played = Match(found), found.find_round(round_id)
        if played is None:
            gone = _("Another phone has removed that round. What you entered is below: send it to add it as a new one.")
            if request.POST.get("mode") == AdjustmentForm.mode:
                action = reverse("score:adjust", args=[game, key])
                return show(request, "change", match, AdjustmentForm(match, request.POST), gone, action=action)
            return _show_sheet(request, match, round_form(match, request.POST), gone)
        if not kind_of(played).only_scores:
            return go_to(request, found.get_absolute_url())
        form = _correction(match, request.POST, played)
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
@may_be_gone
def agree(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    """The form carries the rules that it showed: another tab may since have changed the cookie."""
    rules, seen = game.table_rules(request.POST.get("rules", "").split()), version_seen(request.POST)
    apply = "decline" not in request.POST
    return _edit(request, game, key, lambda found: editing.settle_agreement(Match(found), rules, seen, apply=apply))


@private_page
@require_safe
@may_be_gone
def export(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _found(game, key)
    headers = {"Content-Disposition": f'attachment; filename="hakam-{game}-{found.updated:%Y-%m-%d}.csv"'}
    return HttpResponse(write_csv(Match(found)), "text/csv; charset=utf-8", headers=headers)


@private_page
@require_POST
@may_be_gone
def remove(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    return _edit(request, game, key, lambda found: editing.remove_round(found, round_id, version_seen(request.POST)))


@private_page
@require_POST
@may_be_gone
def restore(request: HttpRequest, game: AnyGame, key: str, round_id: int) -> HttpResponse:
    return _edit(request, game, key, lambda found: editing.restore_round(found, round_id))


@private_page
@page_with_form
@may_be_gone
def settings(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    if request.method != "POST":
        match = Match(_found(game, key))
        return show(request, "settings", match, setup_form(match))
    try:
        with locked(game, key) as found:
            match = Match(found)
            form = setup_form(match, request.POST)
            if form.is_valid():
                editing.change_setup(match, form)
                return open_sheet(request, found)
    except ConflictError as conflict:
        return show(request, "settings", match, form, str(conflict))
    return show(request, "settings", match, form)


@private_page
@require_POST
@rate_limited
@may_be_gone
def rematch(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    with locked(game, key) as found:
        return open_sheet(request, editing.start_rematch(Match(found)))


@private_page
@require_POST
def delete(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    editing.delete_sheet(game, key)
    return go_to(request, reverse("score:index", args=[game]))


@private_page
@require_safe
@may_be_gone
def share(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _found(game, key)
    following, scoring = (shareable(request, url) for url in (found.follow_url, found.get_absolute_url()))
    return show(request, "share", Match(found), following=following, scoring=scoring)


@private_page
@require_safe
@may_be_gone
def follow(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Sheet.objects.select_related("rematch"), game=game.id, follow_key=key)
    if _is_unchanged(request, found):
        return HttpResponse(status=204)
    match = Match(found)
    shown = {**standing(request, match, editable=False), **kept_fresh(request, found, request.path)}
    return show(request, "follow", match, None, "", **shown)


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
    """An open page asks whether there is anything newer than it shows."""
    return is_htmx(request) and request.GET.get("after") == str(found.version)


def _correction(match: Match, data: QueryDict | None, played: Round) -> RoundForm:
    return (round_form if kind_of(played) is Kind.ROUND else AdjustmentForm)(match, data, played)


def _agreed(request: HttpRequest, game: AnyGame) -> str:
    """An agreement made in another tab is news to an open sheet too."""
    return ".".join(remembered_options(request, game).stored())


def _show_sheet(
    request: HttpRequest, match: Match, form: RoundForm | None = None, conflict: str = "", *, resent: bool = False
) -> HttpResponse:
    usual = round_form(match)
    if form is None and match.is_open:
        form = usual
    address = match.sheet.get_absolute_url()
    return show(
        request,
        "sheet",
        match,
        form,
        conflict,
        sheet_url=address,
        page_url=as_it_stands(request, address, form),
        resent=resent,
        offer=offer_for(match, later_agreement(request, match.game, match.sheet)),
        usual=usual,
        ahead=without_signal(match, usual),
        **standing(request, match, editable=True),
        **kept_fresh(request, match.sheet, address, _agreed(request, match.game)),
    )


def _changed(request: HttpRequest, match: Match) -> HttpResponse:
    if is_htmx(request):
        return RECENT.remember(request, _show_sheet(request, match), match.sheet.key)
    return open_sheet(request, match.sheet)
