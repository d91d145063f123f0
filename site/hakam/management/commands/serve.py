import gc
import logging
import multiprocessing
import os
import socket
import sys
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from hakam import assets, environment
from quiz import startup as quiz
from rules import startup as rules
from tutorials import startup as tutorials

MIGRATION_LOCK = int.from_bytes(b"hakam")
# A page gives up the interpreter several times, and each time waits this long behind a solver. The default is 5 ms.
THREAD_SWITCH_SECONDS = 0.0005

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Collect the static files, migrate, and serve the site at PORT with a production server."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        address = environment.text("HAKAM_BIND", "127.0.0.1")
        port = environment.number("PORT", 8000, least=1, most=65535)
        _require_free(address, port)
        _prepare()
        # Here rather than in each worker, so that the workers share the result.
        import_module(settings.ROOT_URLCONF)
        for app in (rules, quiz, tutorials):
            app.warm_up()
        gc.freeze()  # The content lives for good, and sweeping it would stall a request now and then.
        server = Granian(
            "hakam.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=environment.number("HAKAM_WORKERS", 2, least=1),
            blocking_threads=environment.number("HAKAM_THREADS", 4, least=1),
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=10,
            log_level=LogLevels.warning,
        )
        logger.info("Hakam is at http://%s:%d/, with its data in %s", address, port, settings.DATA_DIR)
        server.serve(target_loader=_start_worker)


def _require_free(address: str, port: int) -> None:
    """Granian would share the port with another Granian, and each would get half the requests."""
    try:
        socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
    except OSError as error:
        raise CommandError(f"Cannot listen on {address}:{port}: {error.strerror}. Set PORT or HAKAM_BIND.") from error


def _prepare() -> None:
    """Most of the site needs neither step, so it starts even on a full disk or without its database."""
    for step, consequence in (
        (assets.collect, "Static files will be served uncompressed"),
        (_migrate, "Nothing can be saved until the database is back and `hakam migrate` has run"),
    ):
        try:
            with (settings.DATA_DIR / "start.lock").open("a") as file:
                locks.lock(file, locks.LOCK_EX)  # one process at a time
                step()
        except (OSError, OperationalError) as error:
            logger.warning("%s: %s", consequence, error)


def _migrate() -> None:
    try:
        if connection.vendor == "postgresql":  # servers on other machines may be starting too
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()  # which frees the lock; nor may the workers inherit the connection


def _start_worker(target: str) -> Any:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return import_module("hakam.wsgi").application


def _exit_with_parent() -> None:
    """A worker that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
