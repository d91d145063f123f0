import logging
import multiprocessing
from argparse import ArgumentParser
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, OperationalError, connection

from hakam import assets, environment
from hakam.serving import lan, server, worker

MIGRATION_LOCK = int.from_bytes(b"hakam")

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Collect the static files, migrate, and serve the site at PORT with a production server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lan", action="store_true", help="let in the phones on the same Wi-Fi, over plain HTTP")

    def handle(self, *args: Any, **options: Any) -> None:
        address = environment.text("HAKAM_BIND", lan.EVERY_ADDRESS if options["lan"] else "127.0.0.1")
        port = environment.number("PORT", 8000, least=1, most=65535)
        workers = environment.number("HAKAM_WORKERS", 2, least=1)
        shared, *others = _lan_addresses(address) if options["lan"] else [""]
        try:
            reservation = server.reserve(address, port)
        except OSError as error:
            message = f"Cannot listen on {address}:{port}: {error.strerror}. Set PORT or HAKAM_BIND."
            raise CommandError(message) from error
        with reservation:
            _prepare()
            if multiprocessing.get_start_method() == "fork":
                worker.warm_up()
            logger.info("Hakam is at %s/, with its data in %s", _origin(shared or address, port), settings.DATA_DIR)
            if shared:
                self._invite(_origin(shared, port), others)
            server.serve(address, port, workers, shared and _origin(shared, port))

    def _invite(self, origin: str, others: list[str]) -> None:
        code = StringIO()
        segno.make_qr(f"{origin}/").terminal(code, compact=True)
        with suppress(UnicodeEncodeError):  # a console without block characters still gets the address
            self.stdout.write(code.getvalue())
        self.stdout.write(f"On a phone on the same Wi-Fi, scan the code or open {origin}/")
        self.stdout.write(
            "This is plain HTTP: others on the network can read it, and phones cannot save pages offline."
        )
        if others:
            self.stdout.write(f"If phones cannot reach it, set HAKAM_BIND to another address: {', '.join(others)}.")
        self.stdout.flush()


def _origin(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _lan_addresses(bound: str) -> list[str]:
    if settings.SECURE_SSL_REDIRECT:
        raise CommandError("--lan serves plain HTTP, and HAKAM_URL asks for HTTPS. Leave out one of them.")
    if bound not in {lan.EVERY_ADDRESS, "::"}:
        return [bound]
    if not (found := lan.addresses()):
        raise CommandError("This machine is on no local network. Join the Wi-Fi, or set HAKAM_BIND to its address.")
    return found


def _prepare() -> None:
    """Most of the site needs neither step, so it starts even on a full disk, or with its database away or damaged."""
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
        except DatabaseError as error:
            if type(error) is not DatabaseError:  # a migration's own fault
                raise
            logger.error("The database is damaged (%s). Put a backup back with `hakam restore FILE --replace`.", error)


def _migrate() -> None:
    try:
        if connection.vendor == "postgresql":  # servers on other machines may be starting too
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()  # which frees the lock; nor may the workers inherit the connection
