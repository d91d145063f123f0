from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from quiz.progress import learner_page, record_broken_rule
from rules.content import content
from rules.engine import AnyGame
from rules.engine.scenario import MOST_MOVES
from rules.referee import remembered_options
from rules.web import is_htmx, page_with_form, private_page, rate_limited
from rules.web.redirects import go_to
from tutorials.practice import storage
from tutorials.practice.board import Board
from tutorials.practice.fields import key_in, number_in
from tutorials.practice.narration import log_page
from tutorials.practice.outcome import outcome, standings
from tutorials.practice.setup import SetupForm, new_game_url
from tutorials.practice.sitting import Sitting
from tutorials.practice.taps import Effect, perform, read_tap


@private_page
@learner_page
@page_with_form
@rate_limited
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The cards are dealt at once, and the first tap stores the game."""
    setup = SetupForm(game, request.GET)
    sitting = setup.deal(key_in(request.GET), remembered_options(request, game))
    if request.method != "POST":
        if "key" in request.GET and (begun := storage.find(game, sitting.row.key)):
            return redirect(begun)
        address = new_game_url(sitting.row, key=sitting.row.key)
        return _show(request, sitting, Effect(), address, setup=setup, unfinished=storage.unfinished(request, game))
    sitting = storage.create(sitting)
    response = _tapped(request, sitting) if "counter" in request.POST else _redirect(request, sitting)
    response["HX-Replace-Url"] = sitting.row.get_absolute_url()
    return storage.RECENT.remember(request, response, sitting.row.key)


@private_page
@learner_page
@page_with_form
def table(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    sitting = storage.load(game, key)
    return _tapped(request, sitting) if request.method == "POST" else _show(request, sitting, Effect())


@private_page
@require_safe
def log(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    sitting = storage.load(game, key)
    page = log_page(sitting, number_in(request, "before", MOST_MOVES, default=MOST_MOVES))
    template = "practice/log.html#moves" if is_htmx(request) else "practice/log.html"
    return render(request, template, {"game": game, "row": sitting.row, "log": page})


def _tapped(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    row, tap = sitting.row, read_tap(sitting, request.POST)
    counter = request.POST.get("counter")
    if counter == str(row.counter):
        effect = perform(sitting, tap)
        if effect.refused:
            record_broken_rule(request, sitting.game, f"{row.key}:{row.counter}", effect.refused[1].rule)
        if not effect.changed:
            return _show(request, sitting, effect)
        if storage.save(row):
            return _show(request, sitting, effect) if is_htmx(request) else _redirect(request, sitting)
        sitting = storage.load(sitting.game, row.key)
    is_double_tap = (counter, str(tap)) == (str(sitting.row.counter - 1), sitting.row.last_tap)
    if is_double_tap and not is_htmx(request):
        return _redirect(request, sitting)
    return _show(request, sitting, Effect(is_stale=not is_double_tap))


def _redirect(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return go_to(request, sitting.row.get_absolute_url() + "#practice")


def _show(request: HttpRequest, sitting: Sitting, effect: Effect, address: str = "", **context: object) -> HttpResponse:
    context |= {
        "game": sitting.game,
        "sitting": sitting,
        "row": sitting.row,
        "board": Board(sitting, effect),
        "outcome": outcome(sitting),
        "standings": standings(sitting),
        "house_rules": [each for each in content(sitting.game).agreements.options if each.id in sitting.options],
        "page_url": address or sitting.row.get_absolute_url(),
        "new_game_url": new_game_url(sitting.row),
    }
    template = "practice/table.html#board" if is_htmx(request) else "practice/table.html"
    return render(request, template, context, status=409 if effect.is_stale else 200)
