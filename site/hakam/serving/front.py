"""Whatever waits on a visitor waits here, on the event loop. Django's few threads get only whole requests."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from io import BytesIO
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from hakam.serving.messages import Answer, Message, Receive, Send, call_wsgi, environ_of, plain, read_body
from hakam.serving.ready import ReadyAnswers, key_of
from hakam.serving.streams import Streams
from rules.live.channels import Listener

BODY_SECONDS = 30
READING = {"GET", "HEAD"}
HEALTHY = plain(200, "ok\n")
TOO_SLOW = plain(408, "The request did not arrive whole in time. Nothing was saved.\n")


class Front:
    def __init__(self, django: WSGIApplication) -> None:
        self.django = django
        # Writes may wait on a lock, and refreshes come in crowds. One more thread is kept from both, for readers.
        self.threads = ThreadPoolExecutor(settings.THREADS + 1, "django")
        self.all_but_one = asyncio.Semaphore(settings.THREADS)
        self.ready = ReadyAnswers()
        self.streams = Streams()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        environ = environ_of(scope)
        method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"]
        if method == "GET" and path.startswith("/live/") and (listener := Listener.from_token(path[len("/live/") :])):
            await self.streams.serve(listener, receive, send, once=environ["QUERY_STRING"] == "once")
        elif method in READING:
            await (HEALTHY if path == "/healthz" else await self._read(environ)).send(send)
        else:
            with suppress(ConnectionAbortedError):
                await (await self._write(environ, receive)).send(send)

    async def _read(self, environ: WSGIEnvironment) -> Answer:
        key = key_of(environ)
        if (answer := self.ready.find(key, environ)) is None:
            answer = await self._ask_django(environ, b"")
            self.ready.offer(key, environ, answer)
        return answer

    async def _write(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await read_body(receive, most)
        except TimeoutError:
            return TOO_SLOW
        if len(body) > most:
            # Django refuses a plain form by its length, but would read a multipart one as far as it goes.
            environ["CONTENT_TYPE"] = "application/x-www-form-urlencoded"
        elif len(body) < int(environ.get("CONTENT_LENGTH") or 0):
            raise ConnectionAbortedError  # half a form must not be taken for the whole
        answer = await self._ask_django(environ, body)
        self.streams.look_soon()
        return answer

    async def _ask_django(self, environ: WSGIEnvironment, body: bytes) -> Answer:
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        is_readers = environ["REQUEST_METHOD"] in READING and "HTTP_HAKAM_LIVE" not in environ
        async with nullcontext() if is_readers else self.all_but_one:
            return await asyncio.get_running_loop().run_in_executor(self.threads, call_wsgi, self.django, environ)
