from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from quiz.exams.sitting import begin, judgement, own_sittings, replays, respond, set_paper, weakest_rules
from quiz.models import Paper, Sitting
from quiz.progress import learner_page
from quiz.puzzles import Attempt, Mode, QuestionView, present
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.sharing import shareable
from rules.web import is_htmx, page_with_form, private_page, rate_limited
from rules.web.pages import go_to

MOST_LISTED = 10


@learner_page
@page_with_form
@rate_limited
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    puzzle_part.require(game)
    if request.method == "POST":
        fresh = set_paper(game)
        return go_to(request, (fresh if "for_others" in request.POST else begin(request, fresh)).get_absolute_url())
    sittings = own_sittings(request, game)
    context = {"game": game, "unfinished": sittings.filter(finished=False).first(), "sittings": sittings[:MOST_LISTED]}
    return render(request, "exams/index.html", context)


@private_page
@page_with_form
@rate_limited
def paper(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Paper, game=game.id, key=key)
    if request.method == "POST":
        return go_to(request, begin(request, found).get_absolute_url())
    context = {
        "game": game,
        "paper": found,
        "link": shareable(request, found.get_absolute_url()),
        "sittings": own_sittings(request, game).filter(paper=found)[:MOST_LISTED],
    }
    return render(request, "exams/paper.html", context)


@private_page
@require_safe
def worksheet(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Paper, game=game.id, key=key)
    questions = [present(found.question(place), mode=Mode.WORKSHEET) for place in range(len(found.questions))]
    return render(request, "exams/worksheet.html", {"game": game, "paper": found, "questions": questions})


@private_page
@learner_page
@page_with_form
@rate_limited
def sitting(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _find(game, key=key)
    if request.method == "POST":
        return _answer(request, game, found)
    if not found.finished:
        return _show_question(request, game, found, _waiting(found))
    context = {
        "game": game,
        "sitting": found,
        "judgement": judgement(found),
        "weakest": weakest_rules(game, found),
        "replays": replays(game, found),
        "unfolded": "all" in request.GET,
    }
    return render(request, "exams/result.html", context)


@private_page
@require_POST
@rate_limited
def redo(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _find(game, key=key, finished=True)
    return go_to(request, (begin(request, found.paper, found.missed) if found.missed else found).get_absolute_url())


@private_page
@require_safe
def shared(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    """The score without the answers, so that whoever sees it can still take the same test."""
    found = _find(game, share_key=key, finished=True, is_redo=False)
    context = {"game": game, "sitting": found, "judgement": judgement(found)}
    return render(request, "exams/shared.html", context)


def _find(game: AnyGame, **fields: object) -> Sitting:
    return get_object_or_404(Sitting.objects.select_related("paper"), game=game.id, **fields)


def _waiting(found: Sitting, attempt: Attempt | None = None) -> QuestionView:
    question, url = found.paper.question(found.places[found.answered]), found.get_absolute_url()
    return present(question, attempt, mode=Mode.TEST, action=url, target="#exam", hidden={"number": found.number})


def _answer(request: HttpRequest, game: AnyGame, found: Sitting) -> HttpResponse:
    counted = False
    if not found.finished and request.POST.get("number") == str(found.number):
        view = _waiting(found, Attempt.final(request.POST.getlist("answer")))
        if view.marking is None:
            return _show_question(request, game, found, view, HTTPStatus.UNPROCESSABLE_ENTITY)
        counted = respond(request, found, view.marking)
        found = _find(game, key=found.key)
    if found.finished or (counted and not is_htmx(request)):
        return go_to(request, found.get_absolute_url())
    response = _show_question(request, game, found, _waiting(found), HTTPStatus.OK if counted else HTTPStatus.CONFLICT)
    response["HX-Reswap"] = "outerHTML show:window:top"  # The answer was tapped at the foot of the last question.
    return response


def _show_question(
    request: HttpRequest, game: AnyGame, found: Sitting, view: QuestionView, status: HTTPStatus = HTTPStatus.OK
) -> HttpResponse:
    template = "exams/question.html#exam" if is_htmx(request) else "exams/question.html"
    context = {"game": game, "sitting": found, "question": view, "is_stale": status is HTTPStatus.CONFLICT}
    return render(request, template, context, status=status)
