"""Server-sent events for all of a worker's listeners, from one look at the database."""

import asyncio
import logging
import random
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from django.db import Error, connection

from hakam.serving.messages import Answer, Receive, Send, plain
from rules.live import presence
from rules.live.channels import Listener
from rules.live.topics import versions
from rules.live.views import EVENT_STREAM, event

LOOK_SECONDS = 0.2
LEAST_LOOK_SECONDS = 0.03
REPEAT_SECONDS = 10
"""The version is said again, so that proxies keep the stream and the page can tell a dead one."""
LIFE_SECONDS = 600
PRESENT_LIFE_SECONDS = 45
"""A phone that loses its signal closes nothing. It is found to be away when it does not come back."""
MOST_LISTENERS = 4000

HEADERS = [(b"content-type", EVENT_STREAM.encode()), (b"cache-control", b"private, no-store, no-transform")]
OPENING = Answer(200, [*HEADERS, (b"x-accel-buffering", b"no")])
UNAVAILABLE = plain(503, "Not available just now.\n")

Result = TypeVar("Result")
News = asyncio.Queue[int | None]
"""What one listener has yet to be told. None ends its stream."""

logger = logging.getLogger(__name__)


@dataclass
class Audience:
    version: int | None = None
    everyone: set[News] = field(default_factory=set)
    newcomers: set[News] = field(default_factory=set)

    def tell(self, version: int | None, *, again: bool = False) -> None:
        for news in self.everyone if again or version != self.version else self.newcomers:
            news.put_nowait(version)
        self.version = version
        self.newcomers.clear()


class Streams:
    def __init__(self) -> None:
        self._audiences: dict[str, Audience] = {}
        self._listeners = Counter[str]()  # by `who`
        self._arrived: set[str] = set()
        self._hurry = asyncio.Event()
        self._is_stopping = False
        self._tasks: dict[str, asyncio.Task[None]] = {}
        # A thread each, so that a look waits neither behind pages nor behind a write.
        self._looker, self._noter = ThreadPoolExecutor(1, "live"), ThreadPoolExecutor(1, "presence")

    def look_soon(self) -> None:
        """This worker may just have written something."""
        self._hurry.set()

    def _end_all(self) -> None:
        self._is_stopping = True
        for audience in self._audiences.values():
            audience.tell(None, again=True)

    async def serve(self, listener: Listener, receive: Receive, send: Send, *, once: bool) -> None:
        """When the worker is full, a listener is answered once, and so polls."""
        once = once or self._is_stopping or self._listeners.total() >= MOST_LISTENERS
        with self._listening(listener) as news:
            version = await news.get()
            if version is None:
                return await UNAVAILABLE.send(send)
            if once:
                return await Answer(200, HEADERS, event(version)).send(send)
            life = (PRESENT_LIFE_SECONDS if listener.who else LIFE_SECONDS) * random.uniform(0.8, 1)
            ending = asyncio.create_task(_until_gone(receive, life))
            ending.add_done_callback(lambda _ending: news.put_nowait(None))
            try:
                await OPENING.start(send)
                while version is not None:
                    await send({"type": "http.response.body", "body": event(version), "more_body": True})
                    version = await news.get()
                await send({"type": "http.response.body"})
            finally:
                ending.cancel()

    @contextmanager
    def _listening(self, listener: Listener) -> Iterator[News]:
        news, audience = News(), self._audiences.setdefault(listener.topic, Audience())
        audience.everyone.add(news)
        audience.newcomers.add(news)
        self._listeners[listener.who] += 1
        self._arrived.add(listener.who)
        if not self._tasks:
            _when_told_to_stop(self._end_all)
        for work in (self._keep_looking, self._keep_noting):
            if work.__name__ not in self._tasks or self._tasks[work.__name__].done():
                self._tasks[work.__name__] = asyncio.create_task(work())
        try:
            yield news
        finally:
            audience.everyone.remove(news)
            audience.newcomers.discard(news)
            if not audience.everyone:
                del self._audiences[listener.topic]
            self._listeners[listener.who] -= 1
            if not self._listeners[listener.who]:
                del self._listeners[listener.who]

    async def _keep_looking(self) -> None:
        repeated = time.monotonic()
        while self._audiences:
            self._hurry.clear()
            audiences = dict(self._audiences)
            found = await _in_thread(self._looker, versions, audiences.keys())
            if again := time.monotonic() - repeated > REPEAT_SECONDS:
                repeated = time.monotonic()
            for topic, audience in audiences.items():
                version = found[topic] if found else None
                if again or audience.newcomers or version != audience.version:
                    audience.tell(version, again=again)
            await asyncio.sleep(LEAST_LOOK_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS - LEAST_LOOK_SECONDS):
                    await self._hurry.wait()

    async def _keep_noting(self) -> None:
        noted = time.monotonic()
        while self._listeners or self._arrived:
            people, self._arrived = self._arrived, set()
            if time.monotonic() - noted > presence.NOTED_EVERY.total_seconds():
                noted, people = time.monotonic(), people | self._listeners.keys()
            if people := people - {""}:
                await _in_thread(self._noter, presence.note, people)
            await asyncio.sleep(1)


def _when_told_to_stop(action: Callable[[], None]) -> None:
    """A server that is stopping waits for its open responses, and ASGI gives them no word of it."""
    loop = asyncio.get_running_loop()

    def handle(servers_own: object, number: int, frame: object) -> None:
        loop.call_soon_threadsafe(action)
        if callable(servers_own):
            servers_own(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if threading.current_thread() is threading.main_thread() and callable(signal.getsignal(number)):
            signal.signal(number, partial(handle, signal.getsignal(number)))


async def _until_gone(receive: Receive, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while (await receive())["type"] != "http.disconnect":
                pass


async def _in_thread(
    thread: ThreadPoolExecutor, query: Callable[[Collection[str]], Result], channels: Collection[str]
) -> Result | None:
    """None if the database fails. The second try is on a new connection, in case the old one had only gone stale."""

    def attempt() -> Result | None:
        for _try in range(2):
            try:
                return query(channels)
            except Error as error:
                logger.debug("Live pages cannot reach the database: %s", error)
                with suppress(Error):
                    connection.close()
        return None

    return await asyncio.get_running_loop().run_in_executor(thread, attempt)
