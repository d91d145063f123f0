"""The addresses that belong to no language."""

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemaps
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from rules.web import reading_page
from rules.web.sitemap import listed_paths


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
