"""The home page: both games, and the four things that a visitor comes to do."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from rules.content import content
from rules.display.navigation import SECTIONS
from rules.engine import GAMES
from rules.reading.figures import pictures_of
from rules.web import reading_page

BLURBS = {
    "look-up": _("Every rule with an example, and the questions that players ask."),
    "learn": _("Two-minute lessons, and whole rounds explained move by move."),
    "practise": _("Puzzles that tell you why, a round against the computer, and a test."),
    "table": _("Tap the cards in dispute to get a ruling, and keep the score."),
}


@reading_page
def home(request: HttpRequest) -> HttpResponse:
    games = [
        {"game": game, "tagline": content(game).guide.tagline, "cover": pictures_of(game).cover}
        for game in GAMES.values()
    ]
    ways = [{"section": section, "blurb": BLURBS[section.id]} for section in SECTIONS]
    return render(request, "home/page.html", {"games": games, "ways": ways})
