"""Puzzles that get harder until one is missed.

The current one is stored, so that a reload brings no easier one: as `asked` and, once it is answered, with `answer`
and the `length` that the streak reached.
"""

from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from quiz.progress import Streak, advance_streak, get_streak, learner_page, record_answer
from quiz.puzzles.generator import from_any_theme, streak_level
from quiz.puzzles.links import LEVEL_NAMES
from quiz.puzzles.marking import Attempt
from quiz.puzzles.presenting import Mode, present
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import puzzle_part
from rules.engine import AnyGame
from rules.web import is_htmx, page_with_form, private_page


@page_with_form
@private_page
@learner_page
def streak(request: HttpRequest, game: AnyGame) -> HttpResponse:
    puzzle_part.require(game)
    unreadable, is_stale = None, False
    if request.method == "POST":
        state = get_streak(request, game)
        is_stale = request.POST.get("counter") != str(state.counter)
        unreadable = None if is_stale else _step(request, game, state)
        if not (is_htmx(request) or unreadable or is_stale):
            return redirect(request.path)
    context = _context(request, game, unreadable) | {"is_stale": is_stale}
    return render(request, "puzzles/streak.html#streak" if is_htmx(request) else "puzzles/streak.html", context)


def _step(request: HttpRequest, game: AnyGame, state: Streak) -> Attempt | None:
    """Answer the puzzle that is waiting, or else set the next. Returns an attempt that could not be read."""
    stored = state.question
    if not stored or "answer" in stored:
        question = from_any_theme(game, streak_level(state.current), Random())
        advance_streak(request, game, state.counter, current=state.current, question={"asked": question.dump()})
        return None
    attempt = Attempt.final(request.POST.getlist("answer"))
    marking = present(Question.load(stored["asked"]), attempt).marking
    if marking is None:
        return attempt
    answered = stored | {"answer": marking.answer, "length": state.current + marking.right}
    current = answered["length"] if marking.right else 0
    if advance_streak(request, game, state.counter, current=current, question=answered):
        record_answer(request, game, None, marking.rules, right=marking.right)
    return None


def _context(request: HttpRequest, game: AnyGame, unreadable: Attempt | None) -> dict[str, Any]:
    state = get_streak(request, game)
    context = {"game": game, "streak": state, "level": LEVEL_NAMES[streak_level(state.current)], "go": _("Start")}
    if not (stored := state.question):
        return context
    question = Question.load(stored["asked"])
    if "answer" not in stored:
        hidden = {"counter": state.counter}
        view = present(question, unreadable, mode=Mode.TEST, action=request.path, target="#streak", hidden=hidden)
        return context | {"question": view}
    view = present(question, Attempt.final(stored["answer"]), mode=Mode.REVIEW)
    return context | {
        "question": view,
        "length": stored["length"],
        "go": _("Next puzzle") if view.solved else _("Start again"),
    }
