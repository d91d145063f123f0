"""Installing the site on a phone, and saving a game's pages for when there is no signal."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import path, resolve, reverse
from django.utils.translation import get_language, get_language_bidi
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from hakam import assets
from hakam.context import game_titles
from hakam.environment import PACKAGE_DIR, ROOT_DIR
from rules.engine import AnyGame
from rules.navigation import SECTIONS, listed_paths
from rules.reading.views import page_states
from rules.web import reading_page

SAVED_FEATURE = "reading"
ICON_SIZES = (192, 512)
TABLE_GREEN = "#10402f"


@cache
def release() -> str:
    """A name that changes whenever anything that goes into a saved page does."""
    folders = (PACKAGE_DIR, ROOT_DIR / "templates", Path(import_module("rules").__path__[0]))
    sources = {file for folder in folders for kind in ("py", "toml", "html") for file in folder.rglob(f"*.{kind}")}
    return assets.digest({*sources, *PACKAGE_DIR.glob("locale/*/*.po"), *assets.static_files().values()})


@never_cache
@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """The service worker, served from the root so that it covers the site. Browsers replace it when it changes."""
    script = f"const RELEASE = {json.dumps(release())};\nimportScripts({json.dumps(static('js/offline-worker.js'))});\n"
    return HttpResponse(script, content_type="text/javascript")


@reading_page
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [{"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}"} for size in ICON_SIZES]
    app = {
        "id": "/",
        "name": _("Hakam"),
        "lang": get_language(),
        "dir": "rtl" if get_language_bidi() else "ltr",
        "start_url": reverse("home"),
        "scope": "/",
        "display": "standalone",
        "theme_color": TABLE_GREEN,
        "background_color": TABLE_GREEN,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json", json_dumps_params={"ensure_ascii": False})


@reading_page
def no_signal(request: HttpRequest) -> HttpResponse:
    """Saved with every game, and shown in place of a page that needs the server."""
    return render(request, "offline/page.html", {"games": game_titles()})


@reading_page
def contents(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The addresses to save for one game, in one language."""
    matches = ((page, resolve(page)) for page in listed_paths())
    pages = [page for page, match in matches if match.app_name == SAVED_FEATURE and match.kwargs.get("game") is game]
    files = [static(name) for name in assets.static_files()]
    shared = [reverse("home"), reverse("offline:page"), *(reverse(f"sections:{menu}") for menu in SECTIONS)]
    return JsonResponse({"urls": list(dict.fromkeys([*shared, *pages, *page_states(game), *files]))})


app_name = "offline"
urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("offline/", no_signal, name="page"),
    path("<game:game>/offline.json", contents, name="contents"),
]
