"""How often one address may do something. What is limited is making things, never work on a thing that exists."""

import ipaddress
import logging
import math
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.crypto import salted_hmac

from rules.web.pages import Respond, view_decorator

WINDOW_SECONDS = 60

logger = logging.getLogger(__name__)
_counting = threading.Lock()


class TooManyRequestsError(Exception):
    """Becomes a 429 that says when to try again."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


@dataclass(frozen=True, slots=True)
class Limit:
    """At most so many calls in so many seconds, counted apart from every other name's.

    To limit only failures, `spend` before the attempt and `refund` after a success: guesses that are sent together
    then cannot all slip past one look at the count.
    """

    name: str
    most: int
    seconds: int = WINDOW_SECONDS
    always: bool = False
    """Whether it holds even where the operator has turned limits off."""

    def spend(self, request: HttpRequest, who: str = "") -> None:
        """Count a call against `who`, by default the visitor's address, or raise `TooManyRequestsError`."""
        if not (self.always or settings.RATE_LIMIT):
            return
        now, caller = time.time(), self._caller(request, who)
        with _uncounted_on_failure(), _counting, _counters(settings.DATA_DIR) as counters:
            # Plain statements, because an upsert that returns its row needs a newer SQLite than Django does.
            counters.execute("DELETE FROM calls WHERE until <= ?", [now])
            counters.execute("INSERT OR IGNORE INTO calls VALUES (?, 0, ?)", [caller, now + self.seconds])
            count, until = counters.execute("SELECT count, until FROM calls WHERE visitor = ?", [caller]).fetchone()
            if count >= self.most:
                raise TooManyRequestsError(math.ceil(until - now))
            counters.execute("UPDATE calls SET count = count + 1 WHERE visitor = ?", [caller])

    def refund(self, request: HttpRequest, who: str = "") -> None:
        if not (self.always or settings.RATE_LIMIT):
            return
        caller = self._caller(request, who)
        with _uncounted_on_failure(), _counting, _counters(settings.DATA_DIR) as counters:
            counters.execute("UPDATE calls SET count = count - 1 WHERE visitor = ? AND count > 0", [caller])

    def _caller(self, request: HttpRequest, who: str) -> bytes:
        return salted_hmac(f"limit {self.name}", ascii(who or visitor_address(request)), algorithm="sha256").digest()


def count_creation(request: HttpRequest, kind: str) -> None:
    """Call this just before making a thing. Each kind has its own allowance, so a class may start one of each."""
    Limit(kind, settings.RATE_LIMIT).spend(request)


@view_decorator
def rate_limited(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """For a view whose every POST makes something."""
    if request.method not in {"GET", "HEAD"}:
        count_creation(request, request.resolver_match.view_name if request.resolver_match else "")
    return respond()


def visitor_address(request: HttpRequest) -> str:
    """Who is calling: the address that the outermost trusted proxy saw, or for IPv6 its network.

    Each proxy appends to X-Forwarded-For, so whatever stands further left is only the caller's own claim.
    """
    hops = [*filter(None, request.headers.get("X-Forwarded-For", "").split(",")), request.META["REMOTE_ADDR"]]
    seen: str = hops[max(0, len(hops) - 1 - settings.TRUSTED_PROXIES)].strip()
    try:
        address = ipaddress.IPv6Address(seen)
    except ValueError:
        return seen
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


@contextmanager
def _uncounted_on_failure() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        logger.warning("A call was let through uncounted: %s", error)


@cache
def _counters(folder: Path) -> sqlite3.Connection:
    """A scratch file that this machine's workers share, so that counting needs neither the database nor a service."""
    counters = sqlite3.connect(folder / "limits.sqlite3", timeout=1, check_same_thread=False)
    counters.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = OFF;
        CREATE TABLE IF NOT EXISTS calls (visitor BLOB PRIMARY KEY, count INTEGER, until REAL);
        CREATE INDEX IF NOT EXISTS expiry ON calls (until);
    """)
    return counters
