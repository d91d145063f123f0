"""Addresses that make a puzzle and send the learner on to its own link."""

from dataclasses import replace
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_safe

from quiz.progress import due_rules
from quiz.puzzles import curated, generator
from quiz.puzzles.adapting import level_in
from quiz.puzzles.daily import listed
from quiz.puzzles.links import MIXED, Trail, url_of, with_query
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import HARD, LEVELS
from rules.engine import AnyGame
from rules.web import private_page

REVIEW_SHARE = 0.5
"""Of the mixed puzzles, while any rule is due. The rest keep a rule that was just missed from coming straight back."""


@require_safe
@private_page
def on_theme(request: HttpRequest, game: AnyGame, theme: str, level: int | None = None) -> HttpResponse:
    """At the learner's own level, unless the address names one."""
    if level not in (None, *LEVELS) or theme not in (MIXED, *generator.themes(game)):
        raise Http404
    top_level = HARD if theme == MIXED else generator.themes(game)[theme].top_level
    level = min(level or level_in(request, game, theme), top_level)
    rng, trail = Random(), Trail(game, theme, level)
    askable = generator.askable_rules(game) if theme == MIXED else generator.themes(game)[theme].reviews
    due = next((rule for rule in due_rules(request, game) if rule in askable), None)
    if due and rng.random() < REVIEW_SHARE and (review := generator.for_rule(game, due, rng)):
        return _open(review, replace(trail, review=True))
    if theme == MIXED:
        return _open(generator.from_any_theme(game, level, rng), trail)
    return _open(generator.generate(game, theme, level, rng), trail)


@require_safe
@private_page
def on_rule(request: HttpRequest, game: AnyGame, rule: str) -> HttpResponse:
    if question := generator.for_rule(game, rule, Random()):
        return _open(question, Trail(game, rule=rule, review="review" in request.GET))
    if puzzle := curated.on_rule(game, rule):
        return redirect("puzzles:curated", game, puzzle.id)
    raise Http404


@require_safe
@private_page
def daily(request: HttpRequest, game: AnyGame) -> HttpResponse:
    today = timezone.localdate()
    if today in listed(game):
        return redirect("puzzles:dated", game, today.isoformat())
    # Off the list a day has no dated address, so that listing it later changes no link.
    return _open(generator.daily(game, today), Trail(game, day=today))


def _open(question: Question, trail: Trail) -> HttpResponse:
    return redirect(with_query(url_of(question), trail.query))
