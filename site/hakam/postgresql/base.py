"""A frozen or cut-off server closes no connection, and libpq would wait on it for ever.

When a query is slow, one thread tries a new connection. If that times out, the server is silent: every wait ends, and
every new query fails at once, until it answers again. So the threads stay free for the pages that need no database.
"""

import threading
import time
from collections.abc import Generator
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from hakam.postgresql import serving

SLOW_SECONDS = 1
MOST_SECONDS = 20
SILENT = "The database does not answer."

_silent = threading.Event()
_probing = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not serving.is_set():
            return super().get_new_connection(conn_params)
        if _silent.is_set():
            _start_probe(conn_params)
            raise psycopg.OperationalError(SILENT)
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            _silent.set()
            _start_probe(conn_params)
            raise
        wait = connection.wait  # all that psycopg asks of the server goes through this
        connection.wait = lambda steps, *args, **kwargs: wait(_bounded(steps, connection, conn_params), *args, **kwargs)
        return connection


def _bounded(steps: Generator[Any, Any, Any], connection: Any, params: dict[str, Any]) -> Generator[Any, Any, Any]:
    """psycopg resumes a waiting operation ten times a second, with nothing ready."""
    start, has_probed = time.monotonic(), False
    try:
        state = next(steps)
        while True:
            ready = yield state
            waited = time.monotonic() - start
            if not ready and (_silent.is_set() or waited > MOST_SECONDS):
                connection.pgconn.finish()
                raise psycopg.OperationalError(SILENT)
            if waited > SLOW_SECONDS and not has_probed:
                has_probed = True
                _start_probe(params)
            state = steps.send(ready)
    except StopIteration as end:
        return end.value


def _start_probe(params: dict[str, Any]) -> None:
    if _probing.acquire(blocking=False):
        threading.Thread(target=_probe, args=[params], name="database probe", daemon=True).start()


def _probe(params: dict[str, Any]) -> None:
    try:
        while _times_out(params):
            _silent.set()
        _silent.clear()
    finally:
        _probing.release()


def _times_out(params: dict[str, Any]) -> bool:
    """A refusal is an answer, and comes at once."""
    try:
        psycopg.connect(**params).close()
    except psycopg.Error as error:
        return isinstance(error, psycopg.errors.ConnectionTimeout)
    return False
