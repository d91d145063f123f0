"""The home page, and the addresses that belong to no language."""

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemaps
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from rules.content import content
from rules.navigation import SECTIONS, listed_paths
from rules.parts import INSTALLED_GAMES
from rules.reading.figures import reading_part
from rules.web import reading_page


@require_safe
def choose_language(request: HttpRequest) -> HttpResponse:
    """Go to the home page in the language that Django has picked from the browser's."""
    return redirect("home")


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """The process is serving. The database is not asked, because most of the site works without it."""
    return HttpResponse("ok\n", content_type="text/plain")


@reading_page
def robots(request: HttpRequest) -> HttpResponse:
    sitemap_url = request.build_absolute_uri(reverse("sitemap"))
    return HttpResponse(f"User-agent: *\nDisallow: /api/\n\nSitemap: {sitemap_url}\n", content_type="text/plain")


class Pages(Sitemap):  # type: ignore[type-arg]
    """Every listed page, once in each language. An item is a path without its language."""

    i18n = alternates = True

    def items(self) -> list[str]:
        return list(dict.fromkeys(path.split("/", 2)[2] for path in (reverse("home"), *listed_paths())))

    def location(self, item: str) -> str:
        return f"/{get_language()}/{item}"


@reading_page
def sitemap(request: HttpRequest) -> HttpResponse:
    return sitemaps.sitemap(request, {"pages": Pages}).render()


BLURBS = {
    "look-up": _("Every rule with an example, and the questions that players ask."),
    "learn": _("Two-minute lessons, and whole rounds explained move by move."),
    "practise": _("Puzzles that tell you why, a round against the computer, and a test."),
    "table": _("Tap the cards in dispute to get a ruling, and keep the score."),
}


@reading_page
def home(request: HttpRequest) -> HttpResponse:
    games = [
        {"game": game, "tagline": content(game).guide.tagline, "cover": reading_part(game).cover}
        for game in INSTALLED_GAMES.values()
    ]
    ways = [
        {"id": menu, "label": label, "icon": icon, "blurb": BLURBS[menu]} for menu, (label, icon) in SECTIONS.items()
    ]
    return render(request, "home/page.html", {"games": games, "ways": ways})
