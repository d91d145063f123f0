from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from rules.engine import AnyGame
from rules.web import is_htmx, private_page, rate_limited
from rules.web.keys import new_key
from rules.web.redirects import go_to
from tutorials.practice import storage
from tutorials.practice.fields import key_in, number_in
from tutorials.practice.models import PracticeGame
from tutorials.practice.sitting import Sitting
from tutorials.practice.touti.review import Review


@private_page
@require_safe
def review(request: HttpRequest, game: AnyGame, key: str, number: int) -> HttpResponse:
    sitting = storage.load(game, key)
    reviewed = _reviewed(request, sitting, number)
    costly = None
    if "moment" in request.GET:
        index = number_in(request, "moment", len(reviewed.scenario.moves))
        costly = next((each for each in reviewed.costly_cards if each.moment.index == index), None)
    trick = number_in(request, "trick", len(reviewed.tricks))
    context = {
        "game": game,
        "row": sitting.row,
        "number": number,
        "review": reviewed,
        "stop": reviewed.before(costly) if costly else reviewed.after_trick(trick),
        "costly": costly,
        "new_key": new_key,
    }
    if is_htmx(request):
        return render(request, "practice/touti/review.html#stop", context)
    return render(request, "practice/touti/review.html", context | {"costly_cards": reviewed.costly_cards})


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
    sitting = Sitting(row)
    sitting.record.start(scenario.position)
    for move in scenario.moves[:index]:
        sitting.record.add(move)
    return go_to(request, storage.create(sitting).row.get_absolute_url())


def _reviewed(request: HttpRequest, sitting: Sitting, number: int) -> Review:
    scenario = sitting.finished_round(number) if sitting.host.has_review else None
    if scenario is None:
        raise Http404
    return Review(request, scenario)
