"""A cached rule page beside a static file and beside plain WSGI, and pages while the solver is busy."""

import json
import re
import socket
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import brotli
from django.test import Client

from rules.engine import GAMES
from tests.support.measure import Figure, percentile, timings
from tests.support.processes import ROOT, Server

PAGE = "/ar/touti/rules/beat/"
FILE = "/static/page.html"
CONNECTIONS = 8
ROUNDS = 5
SOLVER_CALLERS = 12
# The same site with no front, on as many workers and threads.
PLAIN_WSGI = f"""
import os, sys
from granian import Granian
sys.path[:0] = {[str(ROOT), str(ROOT / "site")]}
Granian("hakam.wsgi:application", port=int(os.environ["PORT"]), interface="wsgi", workers=2, blocking_threads=4).serve()
"""


def rate(server, paths, requests):
    """Requests a second. The client is a bare socket, so that it costs much less than the server does."""

    def ask(_index):
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            answers = connection.makefile("rb")
            for _request in range(requests // CONNECTIONS):
                connection.sendall(f"GET {paths()} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: br\r\n\r\n".encode())
                head = b"".join(iter(answers.readline, b"\r\n"))
                assert head.startswith(b"HTTP/1.1 200"), head
                answers.read(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))

    start = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(ask, range(CONNECTIONS)))
    return requests / (time.perf_counter() - start)


def cache_figures(server, wsgi):
    unseen = count()
    kinds = (lambda: PAGE, 4000), (lambda: FILE, 4000), (lambda: f"{PAGE}?{next(unseen)}", 200)
    for each in (server, wsgi):
        rate(each, lambda: PAGE, 200)  # so that every worker has it
    rounds = [[rate(each, *kind) for each in (server, wsgi) for kind in kinds] for _ in range(ROUNDS)]
    cached, static, rendered, *without_front = map(statistics.median, zip(*rounds, strict=True))
    wsgi_cached, wsgi_static, wsgi_rendered = without_front
    file, plain = "baseline: a static file of its size", "baseline: the same under plain WSGI"
    yield Figure("a cached rule page", cached, "/s", at_least=round(0.8 * static), baseline=static, note=file)
    yield Figure(
        "a cached rule page", cached, "/s", at_least=round(0.8 * wsgi_cached), baseline=wsgi_cached, note=plain
    )
    yield Figure("a static file", static, "/s", baseline=wsgi_static, note=plain)
    yield Figure("the same page, rendered each time", rendered, "/s", baseline=wsgi_rendered, note=plain)


def eight_tricks(rng):
    hands = GAMES["touti"].write_position(GAMES["touti"].deal(rng, 4, "W"))["hands"]
    shortened = {seat: rng.sample(hand, 8) for seat, hand in hands.items()}
    return {"hands": shortened, "contract": {"seat": "N", "bid": 70}, "trump": "o", "turn": "N"}


def solver_figures(server):
    def page_wait():
        return percentile(timings(server.request, [PAGE] * 300, clock=time.perf_counter), 95)

    def keep_solving(seed):
        rng, statuses = Random(seed), []
        while not measured.is_set():
            statuses.append(server.request("/api/v1/touti/solve", json.dumps({"position": eight_tricks(rng)})).status)
            measured.wait(0.1 if statuses[-1] == 429 else 0)
        return statuses

    idle, measured = page_wait(), threading.Event()
    with ThreadPoolExecutor(SOLVER_CALLERS) as pool:
        callers = pool.map(keep_solving, range(SOLVER_CALLERS))
        try:
            time.sleep(1)
            busy = page_wait()
        finally:
            measured.set()
        statuses = [status for caller in callers for status in caller]
    assert set(statuses) <= {200, 429}
    note = f"baseline: an idle server. {statuses.count(200)} solved, {statuses.count(429)} told to wait"
    yield Figure(f"a page while {SOLVER_CALLERS} callers use the solver, p95", busy, "ms", baseline=idle, note=note)


def run():
    with tempfile.TemporaryDirectory() as data_dir:
        page, file = Client().get(PAGE).content, Path(data_dir, FILE.lstrip("/"))
        file.parent.mkdir()
        file.write_bytes(page)
        file.with_suffix(".html.br").write_bytes(brotli.compress(page, quality=5))
        with Server(data_dir, HAKAM_RATE_LIMIT=0) as server:
            with Server(data_dir, command=(sys.executable, "-c", PLAIN_WSGI)) as wsgi:
                yield from cache_figures(server, wsgi)
            yield from solver_figures(server)
