"""Finished answers that are the same for everyone, which the front repeats without waiting for a thread."""

from contextlib import suppress
from wsgiref.types import WSGIEnvironment

from cachetools import LRUCache
from django.conf import settings

from hakam.middleware.page_cache import ENTRY_OVERHEAD, FROM_MEMORY, KEY_FIELDS, VALIDATION_HEADERS
from hakam.serving.messages import Answer
from rules.content import edition

# The page cache's, and what the middleware outside it reads.
FIELDS = (
    *KEY_FIELDS,
    "REQUEST_METHOD",
    "wsgi.url_scheme",
    "HTTP_X_FORWARDED_PROTO",
    "HTTP_ACCEPT_ENCODING",
    "HTTP_RANGE",
)
VALIDATORS = {name.lower().encode() for name in VALIDATION_HEADERS}

Key = tuple[str, ...]


def key_of(environ: WSGIEnvironment) -> Key:
    return (edition().name, *[environ.get(field, "") for field in FIELDS])


class ReadyAnswers:
    """Static files, and pages that the page cache has been asked for twice, whose bodies it shares with this."""

    def __init__(self) -> None:
        self._kept: LRUCache[Key, tuple[Answer, int]] = LRUCache(settings.PAGE_CACHE_BYTES // 4, lambda kept: kept[1])

    def find(self, key: Key, environ: WSGIEnvironment) -> Answer | None:
        if (kept := self._kept.get(key)) is None:
            return None
        answer, known = kept[0], environ.get("HTTP_IF_NONE_MATCH")
        if known and answer.header(b"etag").removeprefix(b"W/").decode() in known:
            return Answer(304, [header for header in answer.headers if header[0] in VALIDATORS])
        return answer

    def offer(self, key: Key, environ: WSGIEnvironment, answer: Answer) -> None:
        is_file = environ["PATH_INFO"].startswith(settings.STATIC_URL) and not environ["QUERY_STRING"]
        if answer.status == 200 and (is_file or FROM_MEMORY in environ) and answer.header(b"etag"):
            with suppress(ValueError):  # larger than the whole cache
                self._kept[key] = answer, len(answer.body) + sum(map(len, key)) + ENTRY_OVERHEAD
