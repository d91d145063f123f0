"""The referee's page. Its address holds the whole case, so it reads no row and stores nothing."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_safe

from rules.engine import AnyGame
from rules.links import LinkError
from rules.referee import pieces
from rules.referee.actions import ACTIONS, act
from rules.referee.addresses import case_url, remembered_options
from rules.referee.case import AnyCase
from rules.referee.hearing import Hearing
from rules.referee.presenting import Presentation
from rules.referee.reading import read_token
from rules.referee.salvage import salvaged
from rules.referee.topic import ImpossibleError, opening_topic, topics_of
from rules.web import is_htmx, reading_page


@require_safe
def page(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The only place where remembered options enter a case. From the first tap on they travel in its link."""
    return _personal(_render(request, opening_topic(game).blank(remembered_options(request, game))))


@require_safe
def ruling(request: HttpRequest, game: AnyGame, token: str) -> HttpResponse:
    try:
        case = read_token(game, token)
    except LinkError as error:
        return _damaged(request, game, token, error)
    return _ruling(request, case)


@reading_page
def _ruling(request: HttpRequest, case: AnyCase) -> HttpResponse:
    action = next((name for name in ACTIONS if name in request.GET), None)
    if action is None:
        return _render(request, case)
    try:
        changed = act(case, action, request.GET.getlist(action)[-1])
        address = case_url(changed)
    except LinkError as error:
        return _render(request, case, error.message, HTTPStatus.UNPROCESSABLE_ENTITY)
    except ImpossibleError as error:
        return _render(request, case, str(error), HTTPStatus.UNPROCESSABLE_ENTITY)
    if not is_htmx(request):
        return HttpResponseRedirect(address)
    response = _render(request, changed)
    response["HX-Replace-Url" if action == "slot" else "HX-Push-Url"] = address
    return response


def _damaged(request: HttpRequest, game: AnyGame, token: str, error: LinkError) -> HttpResponse:
    options = remembered_options(request, game)
    kept = salvaged(game, token, options)
    offer = kept.cards and {"cards": pieces.plain(game, kept.cards), "address": case_url(kept.case)}
    problem = " ".join((error.message, *kept.objections))
    return _personal(_render(request, opening_topic(game).blank(options), problem, HTTPStatus.BAD_REQUEST, offer))


def _personal(response: HttpResponse) -> HttpResponse:
    """It holds the options that this browser remembers."""
    patch_cache_control(response, private=True, no_cache=True)
    patch_vary_headers(response, ["Cookie"])
    return response


def _render(
    request: HttpRequest, case: AnyCase, problem: str = "", status: int = HTTPStatus.OK, offer: object = None
) -> HttpResponse:
    hearing = Hearing(case)
    topics = [topic for topic in topics_of(case.game).values() if topic.label]
    is_starting = not hearing.topic.is_begun(case) or (
        hearing.topic in topics and case == hearing.topic.blank(case.options)
    )
    context = {
        "game": case.game,
        "case": case,
        "address": case_url(case),
        "shown": Presentation(hearing),
        "is_starting": is_starting,
        "topics": topics if is_starting and topics[1:] else (),
        "problem": problem,
        "salvaged": offer,
    }
    return render(request, "referee/swap.html" if is_htmx(request) else "referee/page.html", context, status=status)
