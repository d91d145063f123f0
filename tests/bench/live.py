"""Live pages on one real server: how soon a change reaches a crowd of listeners, and what the crowd costs when idle.

LISTENERS in the environment sets the crowd's size. The idle cost is read from /proc, so it needs Linux.
"""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from random import Random

from django.conf import settings
from django.db import connection

from rules import live
from rules.live.channels import Listener, channel
from tests.support.measure import Figure, percentile
from tests.support.processes import Server

LISTENERS = int(os.environ.get("LISTENERS", "1000"))
CHANGES = 30
IDLE_SECONDS = 90  # long enough for every listener in a room to reconnect twice


async def listen(server, topic, who, heard):
    """As a page does: a stream that ends is opened again. Notes when each version first arrives."""
    request = f"GET /live/{Listener(channel(topic), who and channel(who)).token} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        writer.write(request.encode())
        while line := await reader.readline():
            if line.startswith(b"data: "):
                heard.setdefault(int(line[6:]), time.perf_counter())
            elif line == b"0\r\n":
                writer.write(request.encode())
    finally:
        writer.close()


def cpu_seconds(server):
    """Of the server and its workers."""
    parent = server.process.pid
    family = [parent, *Path(f"/proc/{parent}/task/{parent}/children").read_text().split()]
    stats = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


async def all_have_heard(audience, version):
    async with asyncio.timeout(60):
        while not all(version in heard for heard in audience):
            await asyncio.sleep(0.02)


async def crowd(server, name, topics, *, present):
    """Changes are written by this process, as if by another machine: no worker knows to look early."""
    audiences = {f"{name} {number}": [{} for _ in range(LISTENERS // topics)] for number in range(topics)}
    listeners = []
    for topic, audience in audiences.items():
        for seat, heard in enumerate(audience):
            listeners.append(asyncio.create_task(listen(server, topic, f"{topic} {seat}" if present else "", heard)))
            await asyncio.sleep(0.001)
    for audience in audiences.values():
        await all_have_heard(audience, 0)

    before = cpu_seconds(server)
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu_seconds(server) - before) / IDLE_SECONDS * 100

    rng, delays = Random(1), []
    for _change in range(CHANGES):
        await asyncio.sleep(rng.uniform(0, 0.3))
        topic, start = rng.choice(list(audiences)), time.perf_counter()
        version = await asyncio.to_thread(live.changed, topic)
        await all_have_heard(audiences[topic], version)
        delays += [(heard[version] - start) * 1000 for heard in audiences[topic]]
    for listener in listeners:
        listener.cancel()
    return [
        Figure(f"{LISTENERS:,} listeners, {name}: a change arrives, p95", percentile(delays, 95), "ms", at_most=500),
        Figure(f"{LISTENERS:,} listeners, {name}: idle", idle, "% of a core", at_most=5),
    ]


def run():
    database = os.environ.get("DATABASE_URL") or f"sqlite:///{connection.settings_dict['NAME']}"
    with (
        tempfile.TemporaryDirectory() as data_dir,
        Server(data_dir, DATABASE_URL=database, SECRET_KEY=settings.SECRET_KEY) as server,
    ):
        yield from asyncio.run(crowd(server, "one topic", 1, present=False))
        yield from asyncio.run(crowd(server, "a topic each", LISTENERS, present=False))
        yield from asyncio.run(crowd(server, "rooms of four, with presence", LISTENERS // 4, present=True))
