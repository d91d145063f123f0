from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from quiz.progress import learner_page, record_broken_rule, record_round
from quiz.progress.learners import find_learner
from rules.agreement import remembered_options
from rules.engine import AnyGame
from rules.engine.scenario import MOST_MOVES
from rules.web import TooManyRequestsError, count_creation, is_htmx, page_with_form, private_page
from rules.web.pages import go_to
from tutorials.models import PracticeGame
from tutorials.practice import storage
from tutorials.practice.board import board_context
from tutorials.practice.narration import log_page, standings
from tutorials.practice.playthrough import Playthrough
from tutorials.practice.setup import NewGameForm, new_game_url, summary_of
from tutorials.practice.sitting import AnySitting
from tutorials.practice.storage import key_in, number_in
from tutorials.practice.taps import Effect, perform, read_tap


@private_page
@learner_page
@page_with_form
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The cards are dealt at once, and the first tap stores the game."""
    setup = NewGameForm(game, remembered_options(request, game), request.GET)
    playthrough = setup.deal(key := key_in(request.GET))
    if request.method != "POST":
        if "key" in request.GET and (begun := PracticeGame.objects.filter(game=game.id, key=key).first()):
            return redirect(begun)
        address = new_game_url(playthrough.row, key=key)
        unfinished = [(each, summary_of(each), standings(each)) for each in storage.unfinished(request, game)]
        return _show(request, playthrough, Effect(), address, setup=setup, unfinished=unfinished)
    count_creation(request, "games")
    playthrough = storage.create(playthrough)
    response = _tapped(request, playthrough) if "counter" in request.POST else _redirect(request, playthrough)
    response["HX-Replace-Url"] = playthrough.row.get_absolute_url()
    return storage.remember(request, response, playthrough.row.key)


@private_page
@learner_page
@page_with_form
def table(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    playthrough = storage.load(game, key)
    if request.method == "POST":
        return storage.remember(request, _tapped(request, playthrough), key)
    return _show(request, playthrough, Effect())


@private_page
@require_safe
def log(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    return log_of(request, storage.load(game, key))


def log_of(request: HttpRequest, sitting: AnySitting) -> HttpResponse:
    page = log_page(sitting, number_in(request, "before", MOST_MOVES, default=MOST_MOVES))
    template = "practice/log.html#moves" if is_htmx(request) else "practice/log.html"
    return render(request, template, {"game": sitting.game, "row": sitting.row, "log": page})


def _tapped(request: HttpRequest, playthrough: Playthrough) -> HttpResponse:
    row, tap = playthrough.row, read_tap(playthrough, request.POST)
    counter = request.POST.get("counter")
    if counter == str(row.counter):
        effect = perform(playthrough, tap)
        if effect.refused:
            _count_as_missed(request, playthrough, effect.refused[1].rule)
        if not effect.changed:
            return _show(request, playthrough, effect)
        if storage.save(row):
            if effect.first_new is not None:
                _count_in_progress(request, playthrough)
            if effect.is_in_the_row and not is_htmx(request):
                return _redirect(request, playthrough)
            return _show(request, playthrough, effect)
        playthrough = storage.load(playthrough.game, row.key)
    is_double_tap = (counter, str(tap)) == (str(playthrough.row.counter - 1), playthrough.row.last_tap)
    if is_double_tap and not is_htmx(request):
        return _redirect(request, playthrough)
    return _show(request, playthrough, Effect(is_stale=not is_double_tap))


def _count_as_missed(request: HttpRequest, playthrough: Playthrough, rule: str) -> None:
    """A refused move can be sent for ever, so it makes no learner for a browser that keeps no cookies."""
    row = playthrough.row
    if row.key in storage.RECENT.keys(request) or find_learner(request):
        with suppress(TooManyRequestsError):  # the game exists, and goes on even if no learner may be made just now
            record_broken_rule(request, playthrough.game, f"{row.key}:{row.counter}", rule)


def _count_in_progress(request: HttpRequest, playthrough: Playthrough) -> None:
    """A second try is not a round of its own, nor is a deal that nobody won."""
    game, result = playthrough.game, playthrough.result
    if result and result.winners and not playthrough.row.replay_of:
        occasion = f"{playthrough.row.key}:{playthrough.number}"
        with suppress(TooManyRequestsError):
            record_round(request, game, occasion, won=game.side(playthrough.learner) in result.winners)


def _redirect(request: HttpRequest, playthrough: Playthrough) -> HttpResponse:
    return go_to(request, playthrough.row.get_absolute_url() + "#practice")


def _show(
    request: HttpRequest, playthrough: Playthrough, effect: Effect, address: str = "", **context: object
) -> HttpResponse:
    context |= {
        **board_context(playthrough, effect),
        "page_url": address or playthrough.row.get_absolute_url(),
        "new_game_url": new_game_url(playthrough.row),
        "rules_way_back": new_game_url(playthrough.row) if address else playthrough.row.get_absolute_url(),
    }
    template = "practice/board.html" if is_htmx(request) else "practice/table.html"
    return render(request, template, context, status=409 if effect.is_stale else 200)
