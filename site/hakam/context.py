"""What the site's own templates need."""

from django.http import HttpRequest

from rules.ask.links import report_url
from rules.parts import INSTALLED_GAMES
from rules.wording import wording


def game_titles() -> list[tuple[str, str]]:
    return [(game.id, str(wording(game).title)) for game in INSTALLED_GAMES.values()]


def report_link(request: HttpRequest) -> dict[str, str]:
    """`report_url`: where to report a mistake on this page."""
    return {"report_url": report_url(request.path)}
