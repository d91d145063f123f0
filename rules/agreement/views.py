"""The page on which a table agrees its rules, and the private call that tells a cached page which are in force."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.agreement.addresses import agreement_url, read_agreement, takes_rules, way_back, with_rules, with_way_back
from rules.agreement.forms import AgreementForm
from rules.agreement.memory import Agreement, has_agreed, remember, remembered, remembered_options
from rules.agreement.words import in_words
from rules.content import content
from rules.engine import NO_OPTIONS, AnyGame
from rules.links import LinkError
from rules.parts import INSTALLED_GAMES
from rules.sharing import shareable
from rules.web import page_with_form, private_page
from rules.web.pages import go_to


@private_page
@page_with_form
def agree(request: HttpRequest, game: AnyGame, token: str = "") -> HttpResponse:
    if not game.options:
        raise Http404
    saved = remembered(request, game)
    if request.method == "POST":
        return _save(request, game, AgreementForm(game, saved, request.POST))
    try:
        linked = read_agreement(game, token) if token else saved
    except LinkError as error:
        return _render(request, game, AgreementForm(game, saved), problem=error.message)
    # A badge's link has no name, so it leads to this browser's own rules if it holds the same ones.
    if linked in (saved, Agreement(saved.rules)):
        return _render(request, game, AgreementForm(game, saved))
    return _render(request, game, AgreementForm(game, linked), offer=linked)


@private_page
@require_safe
def in_force(request: HttpRequest) -> HttpResponse:
    """This browser's rules in every game. With `?back=`, which needs no script, that page under those rules."""
    if back := way_back(request):
        return HttpResponseRedirect(_under_own_rules(request, back))
    return JsonResponse({game.id: remembered_options(request, game).stored() for game in INSTALLED_GAMES.values()})


def _under_own_rules(request: HttpRequest, address: str) -> str:
    games = INSTALLED_GAMES.values()
    return with_rules(address, (each for game in games for each in remembered_options(request, game).stored()))


def _save(request: HttpRequest, game: AnyGame, form: AgreementForm) -> HttpResponse:
    if not form.is_valid():
        return _render(request, game, form)
    agreed = form.agreement
    response = go_to(request, with_way_back(agreement_url(game, agreed.rules, agreed.name), way_back(request)))
    remember(request, response, game, agreed)
    return response


def _render(
    request: HttpRequest, game: AnyGame, form: AgreementForm, offer: Agreement | None = None, problem: str = ""
) -> HttpResponse:
    saved, back = remembered(request, game), way_back(request)
    shown = offer or saved
    context = {
        "game": game,
        "form": form,
        "offer": offer,
        "name": shown.name,
        "rules": in_words(game, shown.rules),
        "is_saved": has_agreed(request, game),
        "replaced": in_words(game, saved.rules) if offer and offer.rules != saved.rules else [],
        "link": None if offer else shareable(request, agreement_url(game, saved.rules, saved.name)),
        "back": _under_own_rules(request, back) if takes_rules(back) else back,
        "back_unchanged": back and with_rules(back, None),
        "published": with_way_back(agreement_url(game, NO_OPTIONS), back),
        "points": content(game).agreements.points,
        "problem": problem,
    }
    status = HTTPStatus.BAD_REQUEST if problem or form.errors else HTTPStatus.OK
    return render(request, "agreement/page.html", context, status=status)
