from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rules.content import Example
from rules.display.rulings import BASIS_MEANINGS
from rules.engine import NO_OPTIONS, AnyGame, Options
from rules.reading.figures import reading_part
from rules.referee import referee_url

register = template.Library()


@register.simple_tag
def figure(game: AnyGame, name: str, rules: Options = NO_OPTIONS) -> SafeString:
    part = reading_part(game)
    context = part.ruled_figures[name](rules) if name in part.ruled_figures else part.figures[name]()
    return render_to_string(f"games/{game}/figures/{name}.html", {"game": game, **context})


@register.inclusion_tag("reading/basis_key.html")
def basis_key() -> dict[str, object]:
    return {"meanings": BASIS_MEANINGS.items()}


@register.filter
def in_referee(example: Example) -> str:
    return referee_url(example.scenario, example.seat)
