"""The index, and the page of one puzzle. An answer is posted, to be recorded; its link then shows it marked."""

from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from quiz.progress import get_streak, learner_page
from quiz.progress.answers import record_attempt, solved_keys
from quiz.puzzles import curated, daily
from quiz.puzzles.adapting import record_level, was_missed
from quiz.puzzles.generator import is_fair, themes
from quiz.puzzles.links import MIXED, Trail, from_token, url_of, with_query
from quiz.puzzles.marking import Attempt
from quiz.puzzles.presenting import QuestionView, present
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.links import LinkError
from rules.web import is_htmx, page_with_form, private_page

ON_RULE_PAGE = "rule-puzzle"
KEY_LENGTH = 32


@dataclass(frozen=True, slots=True)
class PuzzlePage:
    question: Question
    key: str
    """Names the puzzle in the learner's progress."""
    heading: str
    eyebrow: str
    next_url: str
    trail: Trail
    """What the address's query says of how the learner came here."""


@require_safe
@learner_page
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    todays = _token_key(daily.listed(game).get(timezone.localdate(), ""))
    answered = solved_keys(request, game, [todays, *map(_curated_key, curated.puzzles(game))])
    families = [
        (family, [(puzzle, answered.get(_curated_key(puzzle.id))) for puzzle in family.puzzles])
        for family in curated.families(game)
    ]
    context = {
        "game": game,
        "on_rules": [theme for theme in themes(game).values() if theme.in_tests],
        "on_playing_well": [theme for theme in themes(game).values() if not theme.in_tests],
        "mixed": MIXED,
        "families": families,
        "daily_was_right": answered.get(todays),
        "streak": get_streak(request, game),
    }
    return render(request, "puzzles/index.html", context)


@page_with_form
@learner_page
def curated_puzzle(request: HttpRequest, game: AnyGame, puzzle_id: str) -> HttpResponse:
    puzzle = curated.puzzles(game).get(puzzle_id)
    if puzzle is None:
        raise Http404
    family = next(family for family in curated.families(game) if any(each is puzzle for each in family.puzzles))
    ids = [each.id for each in family.puzzles]
    place, trail = ids.index(puzzle_id) + 1, Trail(game)
    eyebrow = _("%(family)s: %(place)d of %(count)d") % {"family": family.title, "place": place, "count": len(ids)}
    next_url = reverse("puzzles:curated", args=[game, ids[place]]) if ids[place:] else trail.next_url
    return _puzzle(
        request, PuzzlePage(puzzle.question, _curated_key(puzzle_id), str(puzzle.title), eyebrow, next_url, trail)
    )


@page_with_form
@private_page
@learner_page
def shared(request: HttpRequest, game: AnyGame, token: str) -> HttpResponse:
    puzzle_part.require(game)
    try:
        question = from_token(game, token)
    except LinkError as error:
        context = {"game": game, "message": error.message}
        return render(request, "puzzles/damaged.html", context, status=HTTPStatus.BAD_REQUEST)
    trail, key = Trail.read(game, request.GET), _token_key(token)
    return _puzzle(request, PuzzlePage(question, key, trail.heading(question), trail.eyebrow, trail.next_url, trail))


@page_with_form
@learner_page
def of_the_day(request: HttpRequest, game: AnyGame, day: str) -> HttpResponse:
    puzzle_part.require(game)
    try:
        found, token = daily.look_up(game, day)
    except daily.NoPuzzleError as error:
        context = {"game": game, "message": str(error), "offers_today": True}
        return render(request, "puzzles/damaged.html", context, status=HTTPStatus.NOT_FOUND)
    question, dated = from_token(game, token), Trail(game, day=found)
    page = PuzzlePage(question, _token_key(token), dated.heading(question), dated.eyebrow, dated.next_url, Trail(game))
    return _puzzle(request, page)


def _token_key(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:KEY_LENGTH]


def _curated_key(puzzle_id: str) -> str:
    return f"puzzle:{puzzle_id}"


def _puzzle(request: HttpRequest, page: PuzzlePage) -> HttpResponse:
    is_posted = request.method == "POST"
    attempt = Attempt.read(request.POST if is_posted else request.GET)
    in_place = is_htmx(request) and (request.headers.get("HX-Target") == ON_RULE_PAGE or "in_place" in request.POST)
    link = with_query(request.path, page.trail.query)
    view = present(page.question, attempt, action=link, hidden={"in_place": 1} if in_place else {})
    address = with_query(request.path, page.trail.query, attempt.query)
    if is_posted:
        record_attempt(request, page.key, view)
        record_level(request, page.trail, page.key, view)
        if not is_htmx(request):
            return redirect(address)
    context = {"game": page.question.game, "page": page, "question": view, "link": link} | _way_on(page, view)
    if is_posted:
        response = render(request, "puzzles/question.html", context)
        if not in_place:
            response["HX-Replace-Url"] = address
        return response
    context["is_fair"] = is_fair(page.question)
    if page.trail.review and not attempt.query:
        context["was_missed"] = was_missed(request, page.question.game, page.question.chief_rule)
    if not is_htmx(request):
        return render(request, "puzzles/puzzle.html", context)
    return render(request, "puzzles/puzzle.html#in_place" if in_place else "puzzles/puzzle.html#swapped", context)


def _way_on(page: PuzzlePage, view: QuestionView) -> dict[str, Any]:
    goes_on, move = page.question.asked.goes_on, view.marking and view.marking.move
    if view.solved and goes_on and move and (following := goes_on(page.question, move)):
        return {"next_url": with_query(url_of(following), page.trail.query), "next_label": _("Play the next card")}
    return {"next_url": page.next_url, "next_label": _("Next puzzle")}
