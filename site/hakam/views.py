"""The home page, and the addresses that belong to no language."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemaps
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from rules.content import content
from rules.navigation import listed_paths
from rules.parts import INSTALLED_GAMES
from rules.reading.figures import reading_part
from rules.web import reading_page

A_YEAR = timedelta(days=365)


@csrf_exempt  # a cached page holds no token, and all that a forger could do is pick a language
@require_http_methods(["GET", "HEAD", "POST"])
def choose_language(request: HttpRequest) -> HttpResponse:
    """Go to the home page in the language last chosen, or else in the browser's.

    The language switch reports a choice here, as its `ping`, so that the page to which it leads need set no cookie.
    """
    if request.method != "POST":
        response: HttpResponse = redirect("home")
        patch_vary_headers(response, ["Cookie"])
        return response
    if (language := request.GET.get("language", "")) not in dict(settings.LANGUAGES):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    response = HttpResponse(status=204)
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, A_YEAR, secure=request.is_secure(), samesite="Lax")
    return response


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


@reading_page
def home(request: HttpRequest) -> HttpResponse:
    games = [
        {"game": game, "tagline": content(game).guide.tagline, "cover": reading_part(game).cover}
        for game in INSTALLED_GAMES.values()
    ]
    return render(request, "home/page.html", {"games": games})
