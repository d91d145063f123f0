"""With a full disk or no database, the real server starts, reading works, and a write says that it was not saved."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.games.touti.api import EXAMPLE
from tests.support.listening import Stream
from tests.support.processes import MANAGE, Server, free_port, hakam, until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.server

# No file may grow, which is how a full disk looks to a process. Its log is such a file too.
ON_A_FULL_DISK = ("sh", "-c", 'ulimit -f 1 && exec "$@"', "sh", *MANAGE)
READING = ["/ar/", "/ar/touti/rules/beat/", "/en/dunya/faq/", "/ar/search/?q=ghna", "/en/touti/referee/"]


def new_sheet(visitor):
    return visitor.submit(visitor.open("/en/touti/score/").form(), NS="نحن", EW="هم")


def assert_reading_works_and_writing_says_so(server):
    visitor = Visitor(server)
    assert {path: visitor.open(path).status for path in READING} == dict.fromkeys(READING, 200)
    assert json.loads(server.request("/api/v1/touti/referee", json.dumps(EXAMPLE)).content)["refused"]["rule"] == "beat"
    refused = new_sheet(visitor)
    assert refused.status == 503
    assert "not saved" in refused.main.text
    assert refused.form().fields["NS"] == "نحن"
    return visitor, refused.form()


def test_on_a_full_disk(tmp_path):
    hakam("migrate", "--skip-checks", data_dir=tmp_path)
    server = Server(
        tmp_path, command=ON_A_FULL_DISK, PYTHONDONTWRITEBYTECODE=1
    )  # or Python may cut its own cache short
    server.log.write_text("an earlier run's log\n" * 100)
    with server:
        assert_reading_works_and_writing_says_so(server)


def test_with_a_database_that_never_answered(tmp_path):
    with Server(tmp_path, DATABASE_URL=f"postgres://hakam@127.0.0.1:{free_port()}/hakam") as server:
        assert_reading_works_and_writing_says_so(server)


def test_while_the_database_is_down_and_once_it_is_back(tmp_path, postgres):
    with Server(tmp_path, DATABASE_URL=postgres.url) as server:
        earlier = [new_sheet(Visitor(server)) for _thread in range(8)]
        postgres.stop()
        visitor, kept = assert_reading_works_and_writing_says_so(server)
        postgres.start()
        assert "نحن" in visitor.submit(kept).main.text
        assert {visitor.open(sheet.path).status for sheet in earlier} == {200}


def test_on_a_damaged_database(tmp_path):
    (tmp_path / "hakam.sqlite3").write_bytes(damaged := b"These bytes were once a database. " * 500)
    with Server(tmp_path, HAKAM_WORKERS=1) as server:
        assert_reading_works_and_writing_says_so(server)
    assert "hakam restore" in server.log.read_text()
    assert (tmp_path / "hakam.sqlite3").read_bytes() == damaged


def test_while_the_database_is_silent_and_once_it_answers(tmp_path, postgres):
    with Server(tmp_path, DATABASE_URL=postgres.url, HAKAM_WORKERS=1) as server, ThreadPoolExecutor(16) as crowd:
        sheets = list(crowd.map(new_sheet, [Visitor(server) for _thread in range(8)]))
        with Stream(server, sheets[0]) as stream, postgres.frozen():
            waiting = crowd.map(server.request, [sheet.path for sheet in sheets] * 2)
            assert server.request("/healthz").status == 200
            visitor, kept = assert_reading_works_and_writing_says_so(server)
            assert {response.status for response in waiting} == {503}
            assert set(stream) == {0}  # it ends, and so the page says that it is out of touch
        until(lambda: visitor.open(sheets[0].path).status == 200)
        assert "نحن" in visitor.submit(kept).main.text
        with Stream(server, sheets[0]) as stream:
            assert next(iter(stream)) == 0
