"""Installing the site on a phone, and saving a game's pages for when there is no signal."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import path, resolve, reverse
from django.utils.translation import get_language, get_language_bidi
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from hakam import assets, packs
from hakam.environment import PACKAGE_DIR, ROOT_DIR
from rules.content import edition, per_edition
from rules.engine import AnyGame
from rules.navigation import Menu, links
from rules.parts import INSTALLED_GAMES
from rules.web import reading_page

AS_PLAYED = ("reading:rules", "reading:summary")
"""Saved a second time, under the house rules in force."""
ICON_SIZES = (192, 512)
TABLE_GREEN = "#10402f"


def release() -> str:
    """A name that changes whenever anything that goes into a saved page does."""
    return _sources_digest() + edition().name


@cache
def _sources_digest() -> str:
    apps = (Path(import_module(app).__path__[0]) for app in ("rules", "tutorials"))
    folders = (PACKAGE_DIR, ROOT_DIR / "templates", *apps)
    sources = {file for folder in folders for kind in ("py", "toml", "html") for file in folder.rglob(f"*.{kind}")}
    return assets.digest({*sources, *PACKAGE_DIR.glob("locale/*/*.po"), *assets.static_files().values()})


@never_cache
@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """The service worker, served from the root so that it covers the site. Browsers replace it when it changes."""
    scripts = [static(f"js/offline-{part}.js") for part in ("search", "verdicts", "worker")]
    script = f"const RELEASE = {json.dumps(release())};\nimportScripts(...{json.dumps(scripts)});\n"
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
    return render(request, "offline/page.html", {"games": list(INSTALLED_GAMES.values())})


@reading_page
def saved(request: HttpRequest) -> HttpResponse:
    """What this device holds, how long it will, and how to remove it."""
    return render(request, "offline/saved.html", {"games": list(INSTALLED_GAMES.values())})


@reading_page
def contents(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """For one game in one language: the packs and files to save, and in `urls` all that then opens."""
    return JsonResponse(_contents(game, get_language()))


@per_edition
def _contents(game: AnyGame, language: str | None) -> dict[str, object]:
    files = packs.files(game)
    return {
        "game": game.id,
        "language": language,
        "packs": {name: reverse("offline:pack", args=[game, name]) for name in packs.PACKS},
        "files": files,
        "houseRules": reverse("house-rules"),
        "asPlayed": [link.url for link in links(Menu.LOOK_UP, game) if resolve(link.url).view_name in AS_PLAYED],
        "urls": [*packs.addresses(game), *files],
    }


@reading_page
def pack(request: HttpRequest, game: AnyGame, name: str) -> HttpResponse:
    if name not in packs.PACKS:
        raise Http404
    try:
        return HttpResponse(packs.pack(name, game), content_type="application/gzip")
    except packs.BusyError:
        return HttpResponse(status=202, headers={"Retry-After": "2"})


app_name = "offline"
urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("offline/", no_signal, name="page"),
    path("saved/", saved, name="saved"),
    path("<game:game>/offline.json", contents, name="contents"),
    path("<game:game>/offline/<slug:name>.gz", pack, name="pack"),
]
