"""Limits on the calls that cost something: those that create rows, and those that run the solver."""

import ipaddress
import logging
import math
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.crypto import salted_hmac

from rules.web.pages import Respond, view_decorator

WINDOW_SECONDS = 60
SOLVER_RETRY_SECONDS = 1

logger = logging.getLogger(__name__)
_counting = threading.Lock()


class TooManyRequestsError(Exception):
    """Becomes a 429 that says when to try again."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


@view_decorator
def rate_limited(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """Count the view's POSTs against the allowance of the visitor's address."""
    if request.method not in {"GET", "HEAD"}:
        _spend_allowance(request)
    return respond()


@contextmanager
def solver_turn(request: HttpRequest) -> Iterator[None]:
    """Run the solver inside this. It never waits for a turn, because waiting would hold a thread that pages need."""
    turns = _solver_turns(settings.SOLVERS_AT_ONCE)
    if not turns.acquire(blocking=False):
        raise TooManyRequestsError(SOLVER_RETRY_SECONDS)
    try:
        _spend_allowance(request)
        yield
    finally:
        turns.release()


@cache
def _solver_turns(count: int) -> threading.Semaphore:
    return threading.Semaphore(count)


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


def _spend_allowance(request: HttpRequest) -> None:
    if not settings.RATE_LIMIT:
        return
    now = time.time()
    visitor = salted_hmac("rate limit", visitor_address(request), algorithm="sha256").digest()
    try:
        with _counting, _counters(settings.DATA_DIR) as counters:
            counters.execute("DELETE FROM calls WHERE until <= ?", [now])
            count, until = counters.execute(
                "INSERT INTO calls VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count, until",
                [visitor, now + WINDOW_SECONDS],
            ).fetchone()
    except sqlite3.Error as error:
        logger.warning("A call was let through uncounted: %s", error)
        return
    if count > settings.RATE_LIMIT:
        raise TooManyRequestsError(math.ceil(until - now))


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
