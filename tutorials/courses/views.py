from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from quiz.progress import learner_page
from quiz.progress.answers import record_attempt, record_step
from quiz.puzzles import Attempt, QuestionView
from quiz.puzzles.links import with_query
from rules.content import content
from rules.engine import AnyGame
from rules.web import is_htmx, page_with_form, private_page
from tutorials.content import following
from tutorials.courses.course import Lesson, Part, course
from tutorials.courses.progress import by_part, next_lesson, place_in, places, step_key, step_url
from tutorials.courses.timing import SECONDS_A_TAP, pace
from tutorials.practice.part import practice_part


@learner_page
@require_safe
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    lessons = places(request, game)
    context = {
        "game": game,
        "parts": list(by_part(game, lessons)),
        "next": next_lesson(lessons),
        "has_table": game in practice_part,
        "pace": pace(),
        "seconds_a_tap": SECONDS_A_TAP,
    }
    return render(request, "courses/index.html", context)


@learner_page
@require_safe
def start(request: HttpRequest, game: AnyGame) -> HttpResponse:
    onward = next_lesson(places(request, game))
    return redirect(onward.url) if onward else redirect("courses:index", game)


@private_page
@learner_page
@page_with_form
def step(request: HttpRequest, game: AnyGame, lesson_id: str, number: int = 1) -> HttpResponse:
    lesson = _lesson(game, lesson_id)
    if not 1 <= number <= len(lesson.steps):
        raise Http404
    current, url = lesson.steps[number - 1], step_url(game, lesson, number)
    attempt = Attempt.read(request.POST if request.method == "POST" else request.GET)
    question = current.present(attempt, url)
    # The address holds the attempt, so that reloading or switching language shows the same mark.
    page_url = with_query(url, attempt.query)
    if request.method == "POST":
        _record(request, lesson, number, question)
        if not is_htmx(request):
            return redirect(page_url)
    context = {
        "game": game,
        "lesson": lesson,
        "step": current,
        "number": number,
        "steps_solved": len(lesson.steps) - len(place_in(request, game, lesson).unsolved),
        "question": question,
        "previous_url": step_url(game, lesson, number - 1) if number > 1 else "",
        "next_url": step_url(game, lesson, number + 1),
    }
    if request.method != "POST":
        return render(request, "courses/step.html", context)
    response = render(request, "courses/step.html#step", context)
    response["HX-Replace-Url"] = page_url
    return response


@private_page
@learner_page
@require_safe
def done(request: HttpRequest, game: AnyGame, lesson_id: str) -> HttpResponse:
    lesson = _lesson(game, lesson_id)
    place = place_in(request, game, lesson)
    if not place.finished:
        steps = [(number, step_url(game, lesson, number)) for number in place.unsolved]
        return render(request, "courses/unfinished.html", {"game": game, "lesson": lesson, "steps": steps})
    onward = following(course(game), lesson)
    ends_part = onward is None or onward.part is not lesson.part
    context = {
        "game": game,
        "lesson": lesson,
        "learned": [content(game).rules[rule] for rule in lesson.teaches],
        "next_lesson": onward,
        "ends_first_part": ends_part and lesson.part is Part.FIRST and game in practice_part,
        "ends_rules": ends_part and lesson.part is Part.RULES,
    }
    return render(request, "courses/done.html", context)


def _record(request: HttpRequest, lesson: Lesson, number: int, view: QuestionView) -> None:
    record_attempt(request, step_key(lesson, number), view)
    if view.marking:
        record_step(request, view.question.game, lesson.id, number, steps=len(lesson.steps), solved=view.solved)


def _lesson(game: AnyGame, lesson_id: str) -> Lesson:
    if lesson_id not in course(game):
        raise Http404
    return course(game)[lesson_id]
