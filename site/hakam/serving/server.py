"""The parent process: it holds the port, and keeps the workers alive."""

import socket
import sys
import time
from contextlib import suppress
from functools import partial
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from hakam.serving import worker

MOST_CONNECTIONS = 8000
"""To each worker. Granian's default would let listeners keep everyone else out."""
LEAST_LIFE_SECONDS = 1


def reserve(address: str, port: int) -> socket.socket:
    """Raises OSError if the port is taken. It is ours for as long as the result stays open.

    Granian would share it with another Granian, each getting half the requests, and listens only once it has started.
    So the UDP port of the same number serves as a lock, which the system frees however its holder ends.
    """
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    lock = socket.socket(family, socket.SOCK_DGRAM)
    try:
        lock.bind((address, port))
        socket.create_server((address, port), family=family).close()
    except OSError:
        lock.close()
        raise
    return lock


class Server(MPServer):
    def _respawn_workers(self, workers: list[int], *args: Any, **kwargs: Any) -> None:
        """Granian gives up when a worker dies twice in a few seconds. This pauses, and goes on."""
        if any(self.wrks[index].inner.exitcode == worker.CANNOT_START for index in workers):
            self.interrupt_children += workers
            self.signal_handler_interrupt()  # type: ignore[no-untyped-call]
            return
        youngest = max(self.wrks[index].birth for index in workers)
        time.sleep(max(0, youngest + LEAST_LIFE_SECONDS - time.monotonic()))
        super()._respawn_workers(workers, *args, **kwargs)
        self.respawned_wrks.clear()


def serve(address: str, port: int, workers: int, lan_origin: str) -> None:
    _allow_many_files()
    server = Server(
        "hakam.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        workers=workers,
        backpressure=MOST_CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=10,
        log_level=LogLevels.warning,
    )
    server.serve(target_loader=partial(worker.load, lan_origin), wrap_loader=False)


def _allow_many_files() -> None:
    """Each listener is an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 1000
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
