"""Turns at heavy work. Nobody waits for one, because waiting would hold a thread that pages need."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum

from django.conf import settings
from django.http import HttpRequest

from rules.web.limits import Limit, TooManyRequestsError

RETRY_SECONDS = 1


class Caller(StrEnum):
    PAGE = "solver"
    API = "api"


_running: Counter[Caller] = Counter()
_lock = threading.Lock()


def solver_turn(request: HttpRequest) -> AbstractContextManager[None]:
    """Do a page's heavy work inside this."""
    return _turn(request, Caller.PAGE)


def api_turn(request: HttpRequest) -> AbstractContextManager[None]:
    """Do an API call's heavy work inside this. The work has no bound, so such calls get at most half the turns."""
    return _turn(request, Caller.API)


def _has_room(caller: Caller) -> bool:
    turns = settings.SOLVERS_AT_ONCE
    is_full = _running.total() >= turns
    if caller is Caller.API:
        return not is_full and _running[Caller.API] < max(1, turns // 2)
    return not (is_full and _running[Caller.PAGE])  # where there is one turn, the API's call does not use it up


@contextmanager
def _turn(request: HttpRequest, caller: Caller) -> Iterator[None]:
    with _lock:
        if not _has_room(caller):
            raise TooManyRequestsError(RETRY_SECONDS)
        _running[caller] += 1
    try:
        Limit(caller, settings.RATE_LIMIT).spend(request)
        yield
    finally:
        with _lock:
            _running[caller] -= 1
