from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from quiz.exams.classes import CLASS
from quiz.exams.setting import organised
from quiz.exams.sitting import (
    begin,
    hand_in,
    is_own,
    judgement,
    own_sittings,
    replays,
    respond,
    set_paper,
    weakest_rules,
)
from quiz.models import Paper, Sitting
from quiz.progress import learner_page
from quiz.puzzles import Attempt, Mode, QuestionView, present
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.rooms.access import showing_refusals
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
    return render(request, "exams/index.html", context | {"organised": organised(request, game, CLASS)})


@private_page
@learner_page
@page_with_form
def paper(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Paper, game=game.id, key=key, room=None)
    if request.method == "POST":
        return go_to(request, begin(request, found).get_absolute_url())
    return _offer(request, game, found)


def _offer(request: HttpRequest, game: AnyGame, offered: Paper, *, is_anothers: bool = False) -> HttpResponse:
    context = {
        "game": game,
        "paper": offered,
        "link": shareable(request, offered.get_absolute_url()),
        "sittings": own_sittings(request, game).filter(paper=offered)[:MOST_LISTED],
        "is_anothers": is_anothers,
    }
    return render(request, "exams/paper.html", context)


@private_page
@require_safe
def worksheet(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = get_object_or_404(Paper, game=game.id, key=key, room=None)
    questions = [present(found.question(place), mode=Mode.WORKSHEET) for place in range(len(found.questions))]
    return render(request, "exams/worksheet.html", {"game": game, "paper": found, "questions": questions})


@private_page
@learner_page
@page_with_form
@showing_refusals
def sitting(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _find(game, key=key)
    is_mine = is_own(request, found)
    if found.paper.room and not is_mine:
        return go_to(request, found.paper.get_absolute_url())
    if request.method == "POST":
        if found.finished or not is_mine:
            return go_to(request, found.get_absolute_url())
        return _hand_in(request, game, found) if "hand_in" in request.POST else _answer(request, game, found)
    number = _number(found, request.GET.get("question"))
    if found.finished:
        return _result(request, game, found, number, is_mine=is_mine)
    if not is_mine:
        return _offer(request, game, found.paper, is_anothers=True)
    if found.member and found.member.room.closed:
        return _show(request, game, found, None)
    if not number and "overview" not in request.GET:
        number = next(iter(found.unanswered), None)
    return _show(request, game, found, number)


@private_page
@learner_page
@require_POST
def redo(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    found = _find(game, key=key, finished=True)
    if found.paper.room and not is_own(request, found):
        return go_to(request, found.paper.get_absolute_url())
    return go_to(request, (begin(request, found.paper, found.missed) if found.missed else found).get_absolute_url())


@private_page
@learner_page
@require_safe
def shared(request: HttpRequest, game: AnyGame, key: str) -> HttpResponse:
    """The score without the answers, so that whoever sees it can still take the same test."""
    found = _find(game, share_key=key, finished=True, is_redo=False, member=None)
    context = {"game": game, "sitting": found, "judgement": judgement(found), "is_mine": is_own(request, found)}
    return render(request, "exams/shared.html", context)


def _find(game: AnyGame, **fields: object) -> Sitting:
    return get_object_or_404(Sitting.objects.select_related("paper__room", "member__room"), game=game.id, **fields)


def _number(found: Sitting, typed: str | None) -> int | None:
    return next((number for number in found.numbers if str(number) == typed), None)


def _address(found: Sitting, number: int | None) -> str:
    """Of a question or, with no number, of the overview from which the test is handed in."""
    return found.get_absolute_url() + (f"?question={number}" if number else "?overview")


def _following(found: Sitting, number: int) -> int | None:
    return next((each for each in found.unanswered if each > number), None)


def _asked(found: Sitting, number: int, attempt: Attempt | None = None) -> QuestionView:
    if not attempt and (given := found.response(number)):
        attempt = Attempt.final(given["answer"])
    url, hidden = found.get_absolute_url(), {"number": number, "version": found.version(number)}
    return present(found.question(number), attempt, mode=Mode.TEST, action=url, target="#exam", hidden=hidden)


def _answer(request: HttpRequest, game: AnyGame, found: Sitting) -> HttpResponse:
    number = _number(found, request.POST.get("number"))
    if not number:
        return _show(request, game, found, found.number, status=HTTPStatus.CONFLICT)
    view = _asked(found, number, Attempt.final(request.POST.getlist("answer")))
    if view.marking is None:
        return _show(request, game, found, number, view, HTTPStatus.UNPROCESSABLE_ENTITY)
    # A page of release 1.0 sends no version, and was only ever drawn for a question with no answer.
    counted = respond(request, found, number, view.marking, version=request.POST.get("version", "0"))
    if found.finished or not is_own(request, found):
        return go_to(request, found.get_absolute_url())
    if not counted:
        return _show(request, game, found, number, status=HTTPStatus.CONFLICT)
    following = _following(found, number)
    if not is_htmx(request):
        return go_to(request, _address(found, following))
    response = _show(request, game, found, following)
    response["HX-Push-Url"] = _address(found, following)
    response["HX-Reswap"] = "outerHTML show:window:top"  # The answer was tapped at the foot of the last question.
    return response


def _hand_in(request: HttpRequest, game: AnyGame, found: Sitting) -> HttpResponse:
    hand_in(request, found, counter=request.POST["hand_in"])
    if found.finished or not is_own(request, found):
        return go_to(request, found.get_absolute_url())
    return _show(request, game, found, None, status=HTTPStatus.CONFLICT)


def _show(
    request: HttpRequest,
    game: AnyGame,
    found: Sitting,
    number: int | None,
    view: QuestionView | None = None,
    status: HTTPStatus = HTTPStatus.OK,
) -> HttpResponse:
    context = {"game": game, "sitting": found, "number": number, "is_stale": status is HTTPStatus.CONFLICT}
    if number:
        context |= {
            "question": view or _asked(found, number),
            "is_answered": bool(found.response(number)),
            "previous_url": _address(found, number - 1) if number > 1 else "",
            "onward_url": _address(found, number + 1 if number < found.total else None),
        }
    template = "exams/question.html#exam" if is_htmx(request) else "exams/question.html"
    return render(request, template, context, status=status)


def _result(request: HttpRequest, game: AnyGame, found: Sitting, number: int | None, *, is_mine: bool) -> HttpResponse:
    """Drawing a table is what costs, so only those asked for are drawn: at first, the owner's first miss."""
    lines = replays(found)
    if number and is_htmx(request):
        return render(request, "exams/result.html#replay", {"game": game, "replay": lines[number - 1]})
    first_miss = [line.number for line in lines if is_mine and not line.response["right"]][:1]
    context = {
        "game": game,
        "sitting": found,
        "is_mine": is_mine,
        "judgement": judgement(found),
        "weakest": weakest_rules(game, found),
        "replays": lines,
        "unfolded": "all" in request.GET,
        "opened": [number] if number else first_miss,
    }
    return render(request, "exams/result.html", context)
