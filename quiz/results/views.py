from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from quiz.models import Night, Paper
from quiz.puzzles import Mode, present
from quiz.results.export import write_csv
from quiz.results.table import Results, numbers_told, results_of
from rules.rooms.access import Visit, owner_page
from rules.sharing import shareable
from rules.web import is_htmx


@owner_page(None)
@require_safe
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    results = _results(visit)
    context = {"game": visit.game, "visit": visit, "results": results, "paper": results.paper}
    if is_htmx(request):
        return render(request, "results/page.html#results", context)
    return render(request, "results/page.html", context | {"link": shareable(request, visit.room.owner_url)})


@owner_page(None)
@require_safe
def export(request: HttpRequest, visit: Visit) -> HttpResponse:
    name = f"hakam-{visit.game}-results-{visit.room.created:%Y-%m-%d}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(write_csv(_results(visit)), "text/csv; charset=utf-8", headers=headers)


@owner_page(None)
@require_safe
def sheet(request: HttpRequest, visit: Visit, *, with_answers: bool) -> HttpResponse:
    paper = get_object_or_404(Paper, room=visit.room)
    numbers = numbers_told(paper, Night.objects.filter(room=visit.room).first())
    mode = Mode.REVIEW if with_answers else Mode.WORKSHEET
    questions = [present(paper.question(number - 1), mode=mode) for number in numbers]
    context = {"game": visit.game, "visit": visit, "paper": paper, "questions": questions, "with_answers": with_answers}
    return render(request, "results/sheet.html", context)


def _results(visit: Visit) -> Results:
    return results_of(visit.game, visit.room, get_object_or_404(Paper, room=visit.room))
