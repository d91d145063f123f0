"""A worker process. Where it is spawned rather than forked it starts from nothing, so this imports none of the apps."""

import gc
import logging
import multiprocessing
import os
import sys
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connections
from django.urls import base as urls
from django.utils.translation import trans_real

from hakam.serving import lan

# A page gives up the interpreter several times, and each time waits this long behind a solver. The default is 5 ms.
THREAD_SWITCH_SECONDS = 0.0005
CANNOT_START = 3
"""An exit status. Another try would end the same way, so the server stops."""

logger = logging.getLogger(__name__)


def load(lan_origin: str) -> Any:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    use_plain_thread_locals()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        if lan_origin:
            lan.admit(lan_origin)
        application = import_module("hakam.asgi").application
        warm_up()
    except Exception:
        logger.exception("A worker cannot start.")
        sys.exit(CANNOT_START)
    return application


def use_plain_thread_locals() -> None:
    """Django keeps the active language and URL prefix behind locks, which a page takes some 500 times.

    Threads that queue for them draw pages at under half the speed. Only async views need them, and we have none.
    """
    for module, name in ((trans_real, "_active"), (urls, "_prefixes"), (urls, "_urlconfs")):
        setattr(module, name, threading.local())


def warm_up() -> None:
    """Slow work that no visitor should wait for. Done before a fork, the workers share it and find it done."""
    import_module(settings.ROOT_URLCONF)
    for app in ("rules", "quiz", "tutorials"):
        import_module(f"{app}.startup").warm_up()
    connections.close_all()
    gc.freeze()  # The content lives for good, and sweeping it would stall a request now and then.


def _exit_with_parent() -> None:
    """A worker that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
