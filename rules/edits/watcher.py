"""A thread in each serving process that looks for new edits, so that no page needs the database to show them."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections, connection
from django.http import HttpRequest, HttpResponse

from rules.content import editions
from rules.edits import serving
from rules.search import finder
from rules.search.answers import asking

FIRST_LOOK_SECONDS = 1.5
"""How long a new process holds its first pages for the database, before it goes by the copy on its disk."""

Handler = Callable[[HttpRequest], HttpResponse]
logger = logging.getLogger(__name__)


def load_at_start() -> None:
    """Before the workers are made, so that they share the result."""
    if settings.EDITS_POLL_SECONDS:
        serving.start_from_copy()
        with suppress(DatabaseError):  # Each worker's thread will say so.
            serving.reload()


def with_edits(get_response: Handler) -> Handler:
    """A page looks at the content many times, and must not find it changed half way."""
    if settings.EDITS_POLL_SECONDS and editions.served() is editions.FILES_ALONE:
        serving.start_from_copy()

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.EDITS_POLL_SECONDS:
            _this_process().wait_for_first_look()
        with editions.reading():
            return get_response(request)

    return middleware


class Watcher(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="edits", daemon=True)
        self._looked = threading.Event()
        self._patient_until = time.monotonic() + FIRST_LOOK_SECONDS
        self._seen: object = None
        self._is_failing = False

    def wait_for_first_look(self) -> None:
        if not self._looked.is_set():
            self._looked.wait(self._patient_until - time.monotonic())

    def run(self) -> None:
        while True:
            self.look()
            time.sleep(settings.EDITS_POLL_SECONDS)

    def look(self) -> None:
        try:
            close_old_connections()
            if (latest := serving.latest_change()) != self._seen:
                serving.reload(_build_index if self._looked.is_set() else None)
                self._seen = latest
            self._is_failing = False
        except DatabaseError as error:
            self._report("The editors' work stays as it was until the database answers: %s", error)
            connection.close()
        except Exception as error:  # noqa: BLE001 - or this process would never show another edit
            self._report("The editors' work could not be loaded: %s", error)
        finally:
            self._looked.set()

    def _report(self, message: str, error: Exception) -> None:
        if not self._is_failing:
            logger.warning(message, str(error).partition("\n")[0])
        self._is_failing = True


def _build_index() -> None:
    with editions.reading(editions.FILES_ALONE):  # The verdicts' words are fixed once, and alike in every process.
        asking.warm_up()
    finder()


_watchers: dict[int, Watcher] = {}


def _this_process() -> Watcher:
    """Started by a request, because a thread would not survive the fork that makes a worker."""
    process = os.getpid()
    if process not in _watchers and _watchers.setdefault(process, new := Watcher()) is new:
        new.start()
    return _watchers[process]
