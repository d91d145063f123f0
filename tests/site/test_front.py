"""The asynchronous front, driven in this process with the messages that a server would pass it."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.templatetags.static import static

from hakam.serving import front, ready, streams
from rules.content.editions import Edition
from rules.live.channels import Listener

pytestmark = pytest.mark.urls("tests.support.probes")
PAGE = "/en/probe/reading/"
TOKEN = "a" * 32
FORM = {"content-type": "application/x-www-form-urlencoded", "cookie": f"csrftoken={TOKEN}", "x-csrftoken": TOKEN}


def run(work):
    """On another thread, because Playwright may have a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


class Site:
    """`reached` lists the requests that took one of Django's threads."""

    def __init__(self):
        self.reached, self.django = [], WSGIHandler()
        self.front = front.Front(self.count)

    def count(self, environ, start_response):
        self.reached.append(environ)
        return self.django(environ, start_response)

    async def call(self, path, headers, incoming):
        path, _, query = path.partition("?")
        pairs = [(name.encode(), value.encode()) for name, value in ({"host": "localhost"} | headers).items()]
        scope = {"type": "http", "http_version": "1.1", "scheme": "http", "method": "POST" if incoming else "GET"}
        scope |= {"raw_path": path.encode(), "query_string": query.encode(), "headers": pairs}
        waiting, sent = asyncio.Queue(), asyncio.Queue()
        for message in incoming:
            waiting.put_nowait(message)
        await self.front(scope, waiting.get, sent.put)
        return [sent.get_nowait() for _ in range(sent.qsize())]

    def ask(self, path, headers=None, incoming=()):
        """The status, headers and body, or None if there is no answer."""
        sent = run(self.call(path, headers or {}, incoming))
        return (
            (sent[0]["status"], dict(sent[0]["headers"]), b"".join(each.get("body", b"") for each in sent))
            if sent
            else None
        )


@pytest.fixture
def site(settings, db):
    settings.PAGE_CACHE_BYTES = 2**20
    return Site()


def part(body, more=False):
    return {"type": "http.request", "body": body, "more_body": more}


@pytest.mark.parametrize("path", [PAGE, "css/base.css"])
def test_a_page_or_file_in_demand_takes_no_thread_and_loses_no_header(site, path):
    path = path if path.startswith("/") else static(path)
    first, *later = (site.ask(path) for _ in range(4))
    assert later == [first] * 3
    assert first[1][b"x-content-type-options"] == b"nosniff"
    assert site.ask(path, {"if-none-match": first[1][b"etag"].decode()})[::2] == (304, b"")
    assert len(site.reached) <= 2


@pytest.mark.parametrize(
    "headers", [{"hx-request": "true"}, {"accept-encoding": "br"}, {"host": "elsewhere.example"}], ids=str
)
def test_a_kept_answer_goes_only_to_the_same_question(site, headers):
    *_, kept = (site.ask(PAGE) for _ in range(3))
    assert site.ask(PAGE, headers)[2] != kept[2]


def test_a_personal_page_is_never_kept(site):
    assert len({site.ask("/en/probe/private/")[2] for _ in range(4)}) == 4


def test_a_new_edition_passes_over_what_was_kept(site, monkeypatch):
    *_, kept = (site.ask(PAGE) for _ in range(3))
    for module in ("hakam.middleware.page_cache", ready.__name__):
        monkeypatch.setattr(f"{module}.edition", lambda: Edition("next"))
    assert site.ask(PAGE)[1][b"x-rendering"] != kept[1][b"x-rendering"]


def test_a_body_is_put_together_before_it_takes_a_thread(site):
    assert site.ask("/en/probe/create/", FORM, [part(b"typed=a", more=True), part(b"b")])[::2] == (200, b"ab")


@pytest.mark.parametrize("ending", [{"type": "http.disconnect"}, part(b"")])
def test_half_a_form_is_never_taken_for_the_whole(site, ending):
    assert site.ask("/en/probe/create/", FORM | {"content-length": "9"}, [part(b"typed=1", more=True), ending]) is None
    assert not site.reached


def test_a_body_that_never_ends_is_given_up(site, monkeypatch):
    monkeypatch.setattr(front, "BODY_SECONDS", 0)
    assert site.ask("/en/probe/create/", FORM, [part(b"typed=1", more=True)])[0] == 408
    assert not site.reached


def test_a_multipart_form_over_the_limit_is_refused_rather_than_cut_short(site):
    field = b'--x\r\nContent-Disposition: form-data; name="typed"\r\n\r\n' + b"a" * 1000 + b"\r\n"
    headers = FORM | {"content-type": "multipart/form-data; boundary=x"}
    assert site.ask("/en/probe/create/", headers, [part(field, more=True)] * 100)[0] == 400


def test_a_header_with_underscores_cannot_pass_for_a_proxys(site):
    site.ask(PAGE, {"x_forwarded_for": "192.0.2.1"})
    assert "HTTP_X_FORWARDED_FOR" not in site.reached[0]


def test_a_full_worker_has_its_listeners_poll(site, monkeypatch):
    monkeypatch.setattr(streams, "MOST_LISTENERS", 0)
    monkeypatch.setattr(streams, "versions", lambda topics: dict.fromkeys(topics, 7))
    assert site.ask(f"/live/{Listener('topic').token}")[::2] == (200, b"data: 7\n\n")


def test_one_look_serves_every_listener(site, monkeypatch):
    looks = []
    monkeypatch.setattr(streams, "versions", lambda topics: looks.append(set(topics)) or dict.fromkeys(topics, 7))

    async def crowd():
        return await asyncio.gather(*(site.call(f"/live/{Listener(str(n % 5)).token}?once", {}, ()) for n in range(50)))

    answers = run(crowd())
    assert {sent[1]["body"] for sent in answers} == {b"data: 7\n\n"}
    assert looks == [set("01234")]


@pytest.mark.parametrize(
    ("headers", "incoming"), [({}, [part(b"")]), ({"hakam-live": "1"}, ())], ids=["writes", "refreshes"]
)
def test_a_reader_does_not_queue_behind_a_crowd(site, headers, incoming):
    reader_came = threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"] == "/reader":
            reader_came.set()
        start_response("200 OK" if reader_came.wait(5) else "503 Stuck", [])
        return []

    async def crowd():
        return await asyncio.gather(
            *(site.call("/", headers, incoming) for _ in range(8)), site.call("/reader", {}, ())
        )

    site.front.django = django
    assert {sent[0]["status"] for sent in run(crowd())} == {200}
