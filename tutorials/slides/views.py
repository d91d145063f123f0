from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.content import Example
from rules.display.rulings import RulingView, StepView
from rules.display.stepper import StepLink, Stepper, draw_example
from rules.engine import AnyGame
from rules.navigation import offers
from rules.sharing import shareable
from rules.web import reading_page
from tutorials.slides.deck import Place, deck


@dataclass(frozen=True, slots=True)
class SlideStepper(Stepper):
    """It counts slides, while its buttons go through each slide's moves on the way."""

    index: int = 0
    """Among the deck's places, which `link` takes."""

    @property
    def previous(self) -> StepLink | None:
        return self.link(self.index - 1) if self.index else None

    @property
    def next(self) -> StepLink | None:
        return self.link(self.index + 1) if self.number < self.total else None

    @property
    def again(self) -> StepLink:
        return self.link(0)


def address(game: AnyGame, place: Place) -> str:
    if place.step > 1:
        return reverse("slides:step", args=[game, place.slide, place.step])
    if place.slide > 1:
        return reverse("slides:slide", args=[game, place.slide])
    return reverse("slides:first", args=[game])


def addresses(game: AnyGame) -> list[str]:
    return [address(game, place) for place in deck(game).places]


@reading_page
def slide(request: HttpRequest, game: AnyGame, number: int = 1, step: int = 1) -> HttpResponse:
    """Always the whole page, from which htmx picks the slide, so that a saved copy serves it too."""
    slides, places = deck(game).slides, deck(game).places
    if Place(number, step) not in places:
        raise Http404
    shown = slides[number - 1]

    def link(index: int) -> StepLink:
        return StepLink(address(game, places[index]))

    context: dict[str, object] = {
        "game": game,
        "slide": shown,
        "step": step,
        "stepper": SlideStepper("slide", number, len(slides), link, index=places.index(Place(number, step))),
        "contents": [(address(game, Place(at)), each.title) for at, each in enumerate(slides, start=1)],
        "moves": range(2, shown.steps + 1),
        "codes": _codes(request, game) if number == len(slides) else (),
    }
    if shown.example:
        at_step = Stepper("slide", step, shown.steps, link)
        context["example"] = example = draw_example(shown.example, stepper=at_step, open_hands=False)
        context["rulings"] = [ruling for told in example.steps for ruling in _to_the_point(shown.example, step, told)]
    return render(request, "slides/slide.html", context)


def _to_the_point(example: Example, step: int, told: StepView) -> Sequence[RulingView]:
    """A slide has room for one idea: of all that a move brings about, only what its `ends` names, if it names any."""
    if told.attempt or step == 1:
        return told.rulings
    events = zip(example.replay.steps[step - 2].events, told.rulings, strict=True)
    return [ruling for event, ruling in events if event.clause.name in example.ends.events] or told.rulings


def _codes(request: HttpRequest, game: AnyGame) -> list[dict[str, str]]:
    onward = [
        ("reading:summary", _("The summary"), _("Everyone: keep it beside your cards.")),
        ("friends:start", _("A first round together"), _("One of you: open a table and invite the rest.")),
    ]
    return [
        {"title": title, "detail": detail, **shareable(request, reverse(route, args=[game]))}
        for route, title, detail in onward
        if offers(game, route)
    ]
