from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from quiz.puzzles import Attempt, present
from rules.display import draw_steps
from rules.display.stepper import StepLink, Stepper, table_after
from rules.engine import AnyGame
from rules.web import is_htmx, reading_page
from rules.wording import wording
from tutorials.content import following
from tutorials.walkthroughs.walkthrough import Walkthrough, walkthrough_part, walkthroughs


def step_url(game: AnyGame, walkthrough: Walkthrough, number: int = 1) -> str:
    if number == 1:
        return reverse("walkthroughs:walkthrough", args=[game, walkthrough.id])
    return reverse("walkthroughs:step", args=[game, walkthrough.id, number])


@reading_page
def index(request: HttpRequest, game: AnyGame) -> HttpResponse:
    every = walkthroughs(game).values()
    context = {
        "game": game,
        "rounds": [each for each in every if not each.mistake],
        "mistakes": [each for each in every if each.mistake],
    }
    return render(request, "walkthroughs/index.html", context)


@reading_page
def step(request: HttpRequest, game: AnyGame, walkthrough_id: str, number: int = 1) -> HttpResponse:
    walkthrough = _walkthrough(game, walkthrough_id)
    if not 1 <= number <= len(walkthrough.steps):
        raise Http404
    moment = walkthrough.moments[number - 1]
    context = {
        "game": game,
        "walkthrough": walkthrough,
        "number": number,
        "step": moment.step,
        "moves": draw_steps(moment.scenario, moment.replay, walkthrough.viewer),
        "next_walkthrough": following(walkthroughs(game), walkthrough),
    }
    waiting = False
    if moment.question:
        context["stop"] = stop = present(
            moment.question,
            Attempt.read(request.GET),
            action=step_url(game, walkthrough, number),
            method="get",
            target="#step",
            prompt=str(moment.step.prompt or ""),
            otherwise=str(moment.step.otherwise or ""),
        )
        waiting = stop.is_open
    else:
        score = walkthrough_part(game).running_score(moment.replay.position)
        context["table"] = table_after(moment.scenario, moment.replay, walkthrough.viewer)
        context["score_label"] = walkthrough_part(game).score_label
        context["score"] = [(_side(game, side, walkthrough.viewer), points) for side, points in score.items()]
    context["stepper"] = Stepper(
        "step", number, len(walkthrough.steps), lambda to: StepLink(step_url(game, walkthrough, to)), waiting
    )
    return render(request, "walkthroughs/step.html#step" if is_htmx(request) else "walkthroughs/step.html", context)


@reading_page
def hands(request: HttpRequest, game: AnyGame, walkthrough_id: str) -> HttpResponse:
    walkthrough = _walkthrough(game, walkthrough_id)
    lots = [lot for lot in walkthrough_part(game).lots(walkthrough.scenario.position) if lot.cards]
    return render(request, "walkthroughs/hands.html", {"game": game, "walkthrough": walkthrough, "lots": lots})


def _walkthrough(game: AnyGame, walkthrough_id: str) -> Walkthrough:
    if walkthrough_id not in walkthroughs(game):
        raise Http404
    return walkthroughs(game)[walkthrough_id]


def _side(game: AnyGame, side: str, viewer: str) -> str:
    if side == viewer:
        return _("You")
    return _("Your team") if viewer in wording(game).seats_of(side) else wording(game).seat(side)
