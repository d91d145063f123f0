"""An edit's way to every process, with and without the database."""

import sys
import threading
import time
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from django.contrib.auth.hashers import make_password
from django.db import OperationalError

from rules.content import content, editions
from rules.edits import serving, watcher
from tests.support.desk import signed_in
from tests.support.edits import ENTRY, TOUTI, edit_fields, published
from tests.support.html import parse, values_in
from tests.support.processes import ROOT, Server, hakam

PATIENCE_SECONDS = 120
PASSWORD = "a long enough password"
PLAIN_WSGI = f"""
import os, sys
from wsgiref.simple_server import make_server
sys.path[:0] = [{str(ROOT)!r}, {str(ROOT / "site")!r}]
from hakam.wsgi import application
make_server("127.0.0.1", int(os.environ["PORT"]), application).serve_forever()
"""


def eventually(is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Browser:
    def __init__(self, server):
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        self._open(f"{server.url}/desk/login/?next=/desk/")
        form = parse(self.html).select_one("form:has([type=password])")
        self._open(self.url, values_in(form) | {"username": "amina", "password": PASSWORD})
        self._open(f"{server.url}/desk/edits/entry/add/?game=touti")

    def send(self, action, **typed):
        self._open(self.url, edit_fields(self.html) | typed | {"action": action})
        return edit_fields(self.html)["key"]

    def _open(self, url, data=None):
        with self._opener.open(url, data and urlencode(data, doseq=True).encode()) as response:
            self.url, self.html = response.url, response.read().decode()


@pytest.mark.server
def test_an_edit_reaches_two_machines_and_stays_while_their_database_is_down(tmp_path, postgres):
    shared = {"DATABASE_URL": postgres.url, "SECRET_KEY": "the same on both machines", "HAKAM_WORKERS": 1}
    search = f"/api/v1/search?{urlencode({'q': ENTRY['question_en']})}"
    places = ["/en/touti/faq/", "/ar/touti/rules/beat/", "/api/v1/touti/faq", "/sitemap.xml", search]

    def offline_release(server):
        return server.request("/worker.js").content.splitlines()[0]

    def shown_by(server):
        return [key.encode() in server.request(place).content for place in places]

    with (
        Server(tmp_path / "a", **shared) as first,
        Server(tmp_path / "b", command=(sys.executable, "-c", PLAIN_WSGI), **shared) as second,
    ):
        make = (
            f"User.objects.create(username='amina', password={make_password(PASSWORD)!r}, is_staff=1, is_superuser=1)"
        )
        hakam("shell", "--command", make, data_dir=first.data_dir, **shared)
        editor = Browser(first)
        key = editor.send("draft", **ENTRY)
        assert not any(shown_by(first) + shown_by(second))  # and now those pages are cached
        unedited = offline_release(second)

        editor.send("publish")
        eventually(lambda: all(shown_by(first) + shown_by(second)))
        assert offline_release(first) == offline_release(second) != unedited

        postgres.stop()
        second.kill()
        second.start()
        for server in (first, second):
            assert ENTRY["answer_en"].encode() in server.request(f"/en/touti/faq/{key}/").content

        postgres.start()
        editor.send("withdraw")
        eventually(lambda: not any(shown_by(first) + shown_by(second)))
    assert "Traceback" not in first.log.read_text() + second.log.read_text()


@pytest.fixture
def restarted(db, settings, tmp_path):
    """The id of an entry that was published before this process began."""
    settings.DATA_DIR = tmp_path
    key = published(signed_in("amina"), "entry", **ENTRY).key
    editions.serve(editions.FILES_ALONE)
    return key


def test_a_new_process_goes_by_its_copy_while_the_database_is_silent(restarted, client, settings, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(watcher.Watcher, "run", lambda self: answered.wait())
    monkeypatch.setattr(watcher, "_watchers", {})
    monkeypatch.setattr(watcher, "FIRST_LOOK_SECONDS", 0.05)
    settings.EDITS_POLL_SECONDS = 1
    try:
        assert ENTRY["answer_en"] in client.get(f"/en/touti/faq/{restarted}/").text
    finally:
        answered.set()


@pytest.mark.parametrize("text", ["", "{", "[]", '{"edits": [{"key": 1}]}'])
def test_a_damaged_copy_is_passed_over_and_replaced(restarted, tmp_path, caplog, text):
    (tmp_path / serving.COPY_NAME).write_text(text)
    serving.start_from_copy()
    assert (restarted in content(TOUTI).faq, serving.COPY_NAME in caplog.text) == (False, True)
    serving.reload()
    assert restarted in (tmp_path / serving.COPY_NAME).read_text()


@pytest.mark.parametrize("failure", [OperationalError("gone"), RuntimeError("a fault")])
def test_the_watcher_reports_a_failure_once_and_then_catches_up(restarted, monkeypatch, caplog, failure):
    def fail(*args):
        raise failure

    # Closing would end the test's transaction.
    monkeypatch.setattr(watcher, "close_old_connections", lambda: None)
    monkeypatch.setattr(watcher.connection, "close", lambda: None)
    monkeypatch.setattr(watcher, "_build_index", lambda: None)
    watching = watcher.Watcher()
    with monkeypatch.context() as patch:
        patch.setattr(serving, "reload", fail)
        watching.look()
        watching.look()
    assert caplog.text.count(str(failure)) == 1
    watching.look()
    assert restarted in content(TOUTI).faq
