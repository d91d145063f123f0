"""The review of a finished round, and a second try from one of its cards."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from rules.engine import AnyGame
from rules.engine.touti import TOUTI
from rules.web import is_htmx, private_page, rate_limited
from rules.web.keys import new_key
from rules.web.pages import go_to
from tutorials.games.touti.review import Review
from tutorials.models import PracticeGame
from tutorials.practice import storage
from tutorials.practice.playthrough import Playthrough
from tutorials.practice.storage import key_in, number_in


@private_page
@require_safe
def review(request: HttpRequest, game: AnyGame, key: str, number: int) -> HttpResponse:
    playthrough = storage.load(game, key)
    reviewed = _reviewed(request, playthrough, number)
    costly = None
    if "moment" in request.GET:
        index = number_in(request, "moment", len(reviewed.scenario.moves))
        costly = next((each for each in reviewed.costly_cards if each.moment.index == index), None)
    trick = number_in(request, "trick", len(reviewed.tricks))
    context = {
        "game": game,
        "row": playthrough.row,
        "number": number,
        "review": reviewed,
        "stop": reviewed.before(costly) if costly else reviewed.after_trick(trick),
        "costly": costly,
        "new_key": new_key,
    }
    if is_htmx(request):
        return render(request, "games/touti/practice/review.html#stop", context)
    return render(request, "games/touti/practice/review.html", context | {"costly_cards": reviewed.costly_cards})


@private_page
@require_POST
@rate_limited
def replay(request: HttpRequest, game: AnyGame, key: str, number: int) -> HttpResponse:
    """Start a game of its own just before one of the learner's cards. The round that was played stays as it is."""
    source = storage.load(game, key)
    reviewed = _reviewed(request, source, number)
    scenario = reviewed.scenario
    index = number_in(request, "moment", len(scenario.moves) - 1)
    if not reviewed.is_own_card(index):
        raise BadRequest
    kept = {field: getattr(source.row, field) for field in ("game", "players", "level", "options", "coach")}
    row = PracticeGame(key=key_in(request.POST), replay_of=key, dealer=scenario.position.dealer or "", **kept)
    playthrough = Playthrough(row)
    playthrough.record.start(scenario.position)
    for move in scenario.moves[:index]:
        playthrough.record.add(move)
    return go_to(request, storage.create(playthrough).row.get_absolute_url())


def _reviewed(request: HttpRequest, playthrough: Playthrough, number: int) -> Review:
    scenario = playthrough.finished_round(number) if playthrough.game is TOUTI else None
    if scenario is None:
        raise Http404
    return Review(request, scenario)


urlpatterns = [
    path("<game:game>/play/<slug:key>/review/<int:number>/", review, name="review"),
    path("<game:game>/play/<slug:key>/review/<int:number>/replay/", replay, name="replay"),
]
