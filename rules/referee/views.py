"""The referee's page. Its address holds the whole case, so it reads no row and stores nothing."""

from http import HTTPStatus

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.agreement import remembered_options
from rules.engine import AnyGame, UnreadableError
from rules.links import LinkError
from rules.referee.addresses import case_url, read_token, salvaged
from rules.referee.core.case import AnyCase, ImpossibleError
from rules.referee.core.taps import TAPS, tap
from rules.referee.page import RulingPage
from rules.referee.part import page_of, referee_part
from rules.typed import read_number
from rules.web import is_htmx, reading_page
from rules.wording import fault_message, wording


@require_safe
def page(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The only place where remembered options enter a case. From the first tap on they travel in its link."""
    return _personal(_render(request, referee_part(game).blank(remembered_options(request, game))))


@require_safe
def ruling(request: HttpRequest, game: AnyGame, token: str) -> HttpResponse:
    try:
        case = read_token(game, token)
    except LinkError as error:
        return _damaged(request, game, token, error)
    return _ruling(request, case)


@reading_page
def _ruling(request: HttpRequest, case: AnyCase) -> HttpResponse:
    try:
        tapped = _tap_in(request.GET)
        if tapped is None:
            return _render(request, case)
        changed = tap(referee_part(case.game).subjects, case, *tapped)
        address = case_url(changed)
    except (ImpossibleError, LinkError, UnreadableError, ValidationError) as error:
        return _render(request, case, _message(case, error), HTTPStatus.UNPROCESSABLE_ENTITY)
    if not is_htmx(request):
        return HttpResponseRedirect(address)
    response = _render(request, changed)
    response["HX-Replace-Url" if tapped[0] == "slot" else "HX-Push-Url"] = address
    return response


def _tap_in(query: QueryDict) -> tuple[str, str] | None:
    """A typed move comes as its seat, and its verb in `say` or, if a number follows, in `say_number`."""
    if "say" in query:
        return "move", f"{query.get('seat')} {query['say']}"
    if "say_number" in query:
        return "move", f"{query.get('seat')} {query['say_number']} {read_number(query.get('number', ''))}"
    return next(((name, query.getlist(name)[-1]) for name in TAPS if name in query), None)


def _message(case: AnyCase, error: ImpossibleError | LinkError | UnreadableError | ValidationError) -> str:
    if isinstance(error, ValidationError):
        return error.messages[0]
    if isinstance(error, LinkError):
        return error.message
    if isinstance(error, UnreadableError):
        return fault_message(error)
    message = page_of(case).prompts.impossible.get(error.reason, _("That does not fit this table."))
    return str(message) % {"card": wording(case.game).cards(filter(None, [error.card]))}


def _damaged(request: HttpRequest, game: AnyGame, token: str, error: LinkError) -> HttpResponse:
    options = remembered_options(request, game)
    kept, objections = salvaged(game, token, options)
    cards = [card for slot in kept.slots for card in slot.cards]
    offer = cards and {"cards": cards, "address": case_url(kept)}
    problem = " ".join(dict.fromkeys(_message(kept, each) for each in (error, *(objections if cards else ()))))
    return _personal(_render(request, referee_part(game).blank(options), problem, HTTPStatus.BAD_REQUEST, offer))


def _personal(response: HttpResponse) -> HttpResponse:
    """It holds the options that this browser remembers."""
    patch_cache_control(response, private=True, no_cache=True)
    patch_vary_headers(response, ["Cookie"])
    return response


def _render(
    request: HttpRequest, case: AnyCase, problem: str = "", status: int = HTTPStatus.OK, offer: object = None
) -> HttpResponse:
    part, entry = referee_part(case.game), case.subject.entry
    subjects = {each.subject.id: each.prompts.title for each in part.pages if each.prompts.title}
    is_starting = not entry.is_begun(case) or (case.subject.id in subjects and case == entry.blank(case.options))
    address = case_url(case)
    context = {
        "game": case.game,
        "case": case,
        "address": address,
        "token": address.split("/")[-2],
        "new_address": case_url(part.blank(case.options)),
        "shown": RulingPage(case),
        "is_starting": is_starting,
        "subjects": subjects if is_starting and len(subjects) > 1 else {},
        "problem": problem,
        "typed": request.GET if problem else {},
        "salvaged": offer,
    }
    return render(request, "referee/swap.html" if is_htmx(request) else "referee/page.html", context, status=status)
