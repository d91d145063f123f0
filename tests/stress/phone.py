"""Visitors on a bad signal: one who sends a request until it is answered, and one who also watches a live page."""

import html
import http.client
import re
import threading
import time
from contextlib import closing, suppress

from tests.support.visitor import Visitor

PATIENCE_SECONDS = 180
RETRY_SECONDS = 0.5
# As in static/js/live.js.
REST_SECONDS = 0.15
SILENCE_SECONDS = 25
POLL_SECONDS = 1
LIVE_TAG = re.compile(r"<[^<>]* data-live=[^<>]*>")
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


class Persistent(Visitor):
    def __init__(self, servers):
        super().__init__(*servers)
        self.waits = []
        self.cut_off_writes = 0

    def _request(self, path, body, headers):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (start := time.monotonic()) < deadline:
            try:
                response = super()._request(path, body, headers)
            except (ConnectionError, http.client.HTTPException) as error:
                self.cut_off_writes += body is not None and not isinstance(error, ConnectionRefusedError)
                time.sleep(RETRY_SECONDS)
            else:
                self.waits.append(time.monotonic() - start)
                assert response.status < 400 or response.status in {409, 422}, f"{path} answered {response.status}."
                return response
        raise TimeoutError(f"{path} was never answered.")


def live_marks(page):
    """The attributes of a page's live element. Parsing the page would take the CPU from the server being timed."""
    tag = LIVE_TAG.search(page.text)
    return {name: html.unescape(value) for name, value in ATTRIBUTE.findall(tag[0])} if tag else {}


def version_of(page):
    return int(live_marks(page)["data-live-version"])


class Phone(Persistent):
    """Keeps `screen` up to date as `live.js` does: by the stream, at the page's deadline, and every so often."""

    def __init__(self, servers):
        super().__init__(servers)
        self.screens = []
        """Each that it has shown, with the time at which it arrived."""
        self._news = threading.Condition()
        self._told = 0
        self._is_closed = False
        self._failure = None

    @property
    def screen(self):
        return self.screens[-1][1]

    def watch(self, page):
        self.screens.append((time.monotonic(), page))
        for work in (self._listen, self._keep_fresh):
            threading.Thread(target=self._run, args=[work], daemon=True).start()
        return self

    def tap(self, form, **typed):
        """Send a form as htmx does. What comes back is shown."""
        return self._show(self.open(form.action, form.fields | typed, {"HX-Request": "true"}))

    def until(self, wanted, seconds=PATIENCE_SECONDS):
        """Wait for a screen that is `wanted`. Returns when the first such arrived."""
        seen, deadline = 0, time.monotonic() + seconds
        with self._news:
            while True:
                for arrived, page in self.screens[seen:]:
                    if wanted(page):
                        return arrived
                seen = len(self.screens)
                if self._failure:
                    raise self._failure
                if not self._news.wait(deadline - time.monotonic()):
                    raise TimeoutError(f"A phone stayed at {live_marks(self.screen)}.")

    def close(self):
        with self._news:
            self._is_closed = True
            self._news.notify_all()

    def _run(self, work):
        try:
            while not self._is_closed:
                work()
        except Exception as error:  # noqa: BLE001 - whoever waits for this phone reports it
            with self._news:
                self._failure = error
                self._news.notify_all()

    def _show(self, page):
        with self._news:
            fresh, shown = live_marks(page), live_marks(self.screen)
            is_same_stream = fresh.get("data-live-stream") == shown["data-live-stream"]
            if fresh and not (is_same_stream and version_of(page) < version_of(self.screen)):
                self._told *= is_same_stream
                self.screens.append((time.monotonic(), page))
                self._news.notify_all()
        return page

    def _listen(self):
        address, opened = live_marks(self.screen)["data-live-stream"], time.monotonic()
        connection = http.client.HTTPConnection("127.0.0.1", next(self._servers).port, timeout=SILENCE_SECONDS)
        with closing(connection), suppress(OSError, http.client.HTTPException):
            connection.request("GET", address, headers={"Hakam-Live": ""})
            stream = connection.getresponse()
            assert stream.status == 200, f"A stream answered {stream.status}."
            for line in stream:
                if self._is_closed or live_marks(self.screen)["data-live-stream"] != address:
                    return
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    with self._news:
                        self._told = int(line.removeprefix(b"data: "))
                        self._news.notify_all()
        time.sleep(max(0, opened + POLL_SECONDS - time.monotonic()))

    def _keep_fresh(self):
        with self._news:
            (arrived, page), count = self.screens[-1], len(self.screens)
            marks, version = live_marks(page), version_of(page)
            due = int(marks.get("data-live-wait", PATIENCE_SECONDS * 1000)) / 1000
            wait = min(due, int(marks.get("data-live-every", PATIENCE_SECONDS)))
            is_woken = self._news.wait_for(
                lambda: self._is_closed or self._told > version or len(self.screens) > count,
                arrived + wait - time.monotonic(),
            )
            if self._is_closed or len(self.screens) > count:
                return
        if not is_woken and wait == due and "data-live-due" in page.text:
            self.tap(page.form(itself="[data-live-due]"))
        else:
            headers = {"HX-Request": "true", "HX-Target": marks["id"], "Hakam-Live": str(version)}
            self._show(self.open(marks["data-live"], headers=headers))
        time.sleep(REST_SECONDS)
