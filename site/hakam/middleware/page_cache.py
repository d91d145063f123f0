"""Render a reading page once, then serve it from memory, compressed and with a validator.

A release restarts the process, and a page is kept under its edition's name, so nothing here ever goes stale.
"""

import gzip
import hashlib
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter

import brotli
from cachetools import LRUCache
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.cache import patch_vary_headers

from hakam.middleware.conventions import Handler
from rules.content import edition
from rules.web.pages import SHARED

# In order of preference. Brotli's highest levels would make the first visitor wait, for a few bytes fewer.
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda body: brotli.compress(body, quality=5),
    "gzip": lambda body: gzip.compress(body, compresslevel=6, mtime=0),
}
# All that a reading page may depend on, besides its scheme and its encoding.
KEY_FIELDS = ("HTTP_HOST", "PATH_INFO", "QUERY_STRING", "HTTP_HX_REQUEST", "HTTP_HX_TARGET", "HTTP_HX_BOOSTED")
VALIDATION_HEADERS = ("ETag", "Cache-Control", "Vary")
FROM_MEMORY = "hakam.from_memory"  # in the WSGI environment of a request that was answered from here
ENTRY_OVERHEAD = 2048  # bytes, roughly, for an entry's headers

Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Page:
    body: bytes
    headers: dict[str, str]
    size: int

    @classmethod
    def from_response(cls, response: HttpResponse, encoding: str, key: Key) -> "Page":
        body = response.content
        response["ETag"] = f'W/"{hashlib.blake2s(body, digest_size=12).hexdigest()}"'
        if encoding:
            body = COMPRESSORS[encoding](body)
            response["Content-Encoding"] = encoding
        response["Content-Length"] = len(body)
        patch_vary_headers(response, ["Accept-Encoding"])
        return cls(body, dict(response.headers), len(body) + sum(map(len, key)) + ENTRY_OVERHEAD)

    def answer(self, request: HttpRequest) -> HttpResponse:
        if self.headers["ETag"].removeprefix("W/") in request.META.get("HTTP_IF_NONE_MATCH", ""):
            return HttpResponseNotModified(headers={name: self.headers[name] for name in VALIDATION_HEADERS})
        return HttpResponse(self.body, headers=self.headers)


def _best_encoding(accept_encoding: str) -> str:
    offers = (offer.partition(";") for offer in accept_encoding.lower().replace(" ", "").split(","))
    accepted = {name for name, _, weight in offers if not re.fullmatch(r"q=0\.?0*", weight)}
    return next((name for name in COMPRESSORS if name in accepted), "")


class PageCacheMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        # Apart, so that a stream of searches, each made once, cannot push out the pages that everyone reads.
        self.asked_once: LRUCache[Key, Page] = LRUCache(settings.PAGE_CACHE_BYTES // 2, attrgetter("size"))
        self.asked_again: LRUCache[Key, Page] = LRUCache(settings.PAGE_CACHE_BYTES // 2, attrgetter("size"))
        self.lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method not in {"GET", "HEAD"}:
            return self.get_response(request)
        encoding = _best_encoding(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        key = (edition().name, str(request.scheme), encoding, *(request.META.get(field, "") for field in KEY_FIELDS))
        with self.lock:
            page = self.asked_again.get(key)
            if page is None and (page := self.asked_once.get(key)):
                self.asked_again[key] = page
        if page is None:
            response = self.get_response(request)
            if response.get("Cache-Control") != SHARED or response.cookies:
                return response
            page = Page.from_response(response, encoding, key)
            with self.lock, suppress(ValueError):  # larger than the whole cache
                self.asked_once[key] = page
        else:
            request.META[FROM_MEMORY] = True
        return page.answer(request)
