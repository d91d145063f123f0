"""Agree before you play: the house rules, remembered by the browser and handed round by a link or a QR code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from rules import links
from rules.content import Basis, Rule, Statement, content
from rules.engine import AnyGame, Options, UnreadableError
from rules.engine.notation import Field
from rules.referee.addresses import agreement_url, remember_options, remembered_options, without_tail
from rules.referee.part import referee_part
from rules.sharing import qr_code
from rules.web import is_htmx, page_with_form, private_page


@private_page
@page_with_form
def agree(request: HttpRequest, game: AnyGame, token: str = "") -> HttpResponse:
    referee_part.require(game)
    if request.method == "POST":
        return _adopt(request, game)
    remembered = remembered_options(request, game)
    try:
        options = _read(game, token) if token else remembered
    except links.LinkError as error:
        return _render(request, game, remembered, problem=error.message)
    return _render(request, game, options, is_adopted=options == remembered)


def _adopt(request: HttpRequest, game: AnyGame) -> HttpResponse:
    options = frozenset(request.POST.getlist("option")).intersection(game.options)
    address = agreement_url(game, options)
    if is_htmx(request):
        response = _render(request, game, options)
        response["HX-Replace-Url"] = address
    else:
        response = redirect(address)
    remember_options(request, response, game, options)
    return response


def _read(game: AnyGame, token: str) -> Options:
    try:
        return game.read_options(Field(links.unpack(without_tail(token)), "").only(("options",))["options"].value)
    except UnreadableError as error:
        raise links.LinkError(links.LinkFault.DAMAGED) from error


def _render(
    request: HttpRequest, game: AnyGame, options: Options, *, is_adopted: bool = True, problem: str = ""
) -> HttpResponse:
    agreements = content(game).agreements
    address = request.build_absolute_uri(agreement_url(game, options))
    context = {
        "game": game,
        "switches": [(option, option.id in options) for option in agreements.options],
        "chosen": [option for option in agreements.options if option.id in options],
        "points": agreements.points,
        "house_rulings": _house_rulings(game),
        "is_adopted": is_adopted,
        "problem": problem,
        "address": address,
        "code": qr_code(address, _("QR code of this agreement")),
    }
    template = "referee/agree.html#handout" if is_htmx(request) else "referee/agree.html"
    return render(request, template, context, status=400 if problem else 200)


def _house_rulings(game: AnyGame) -> list[tuple[Rule, Statement]]:
    return [
        (rule, statement)
        for rule in content(game).rules.values()
        for statement in rule.statements
        if statement.basis is Basis.HOUSE and not statement.option
    ]
