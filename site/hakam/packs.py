"""What a phone saves of a game in one language: two compressed files, which it stores just as they arrive."""

import gzip
import json
import re
import threading
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils.translation import get_language

from hakam.middleware.fallback import FallBackMiddleware
from rules.content import per_edition
from rules.engine import AnyGame
from rules.languages import untagged
from rules.navigation import SECTIONS, listed_paths, saved_from_host, saved_pages
from rules.reading.views import page_states
from rules.search import export

SAVED_FEATURE = "reading"
HOST = "saved.invalid"
"""A pack serves every host that the site answers to. The service worker puts its own in the place of this one."""

_building = threading.Lock()


class BusyError(Exception):
    """Another pack is being built. That takes seconds, and waiting for it would hold a thread that pages need."""


def addresses(game: AnyGame) -> list[str]:
    """Every page in the pack."""
    matches = ((page, resolve(page)) for page in listed_paths())
    own = [page for page, match in matches if match.app_name == SAVED_FEATURE and match.kwargs.get("game") is game]
    shared = ["home", "offline:page", "offline:saved", "search:page", *(f"sections:{menu}" for menu in SECTIONS)]
    search = reverse("search:page", query={"game": game.id})
    further = (page for source in saved_pages for page in source(game))
    return list(dict.fromkeys([*map(reverse, shared), search, *own, *page_states(game), *further]))


def files(game: AnyGame) -> list[str]:
    """What is saved singly: a few more pages, and the static files. Pages of one route name the same ones."""
    one_of_each = {resolve(urlsplit(address).path).view_name: address for address in addresses(game)}
    named = re.compile(rf'"({re.escape(settings.STATIC_URL)}[^"#]+)')
    static = {file for address in one_of_each.values() for file in named.findall(_page(address))}
    return [*sorted(static), *(page for source in saved_from_host for page in source(game))]


def pack(name: str, game: AnyGame) -> bytes:
    """Built once a process and edition, at the first request for it."""
    return _pack(name, game, get_language())


@per_edition
def _pack(name: str, game: AnyGame, _language: str | None) -> bytes:
    if not _building.acquire(blocking=False):
        raise BusyError
    try:
        text = json.dumps(PACKS[name](game), ensure_ascii=False, separators=(",", ":"))
        return gzip.compress(untagged(text).encode(), mtime=0)
    finally:
        _building.release()


def _pages(game: AnyGame) -> object:
    """Each page is a row of line numbers, because an example's steps share nearly all their lines."""
    lines: dict[str, int] = {}
    pages = {
        address: [lines.setdefault(line, len(lines)) for line in _page(address).split("\n")]
        for address in addresses(game)
    }
    return {"origin": f"http://{HOST}", "lines": list(lines), "pages": pages, "notes": _notes("plain")}


def _search(game: AnyGame) -> object:
    return export.exported(game, set(addresses(game))) | {"notes": _notes("searched", "house", "published")}


def _notes(*names: str) -> dict[str, str]:
    return {name: render_to_string(f"offline/notes.html#{name}") for name in names}


PACKS: dict[str, Callable[[AnyGame], object]] = {"pages": _pages, "search": _search}


class _Request(HttpRequest):
    """A visit by nobody in particular."""

    def __init__(self, address: str) -> None:
        super().__init__()
        parts = urlsplit(address)
        self.method, self.path, self.path_info = "GET", parts.path, parts.path
        self.META["QUERY_STRING"], self.GET = parts.query, QueryDict(parts.query)

    def get_host(self) -> str:
        return HOST


def _page(address: str) -> str:
    request = _Request(address)
    match = request.resolver_match = resolve(request.path)
    return FallBackMiddleware(lambda _request: match.func(request, **match.kwargs))(request).content.decode()
