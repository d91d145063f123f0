"""Nothing that a visitor, a worker or a second server does can stall or end the real server."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack

import pytest

from hakam.serving.server import reserve
from tests.support.listening import Stream, add_round, new_sheet
from tests.support.processes import Server, free_port, hakam, until

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stalls"), HAKAM_THREADS=2) as server:
        yield server


def workers_of(server):
    listed = subprocess.run(["pgrep", "-P", str(server.process.pid)], capture_output=True, check=False)
    return set(map(int, listed.stdout.split()))


def test_half_sent_posts_and_open_streams_hold_no_thread(server):
    visitor, sheet = new_sheet(server)
    with ExitStack() as held:
        streams = [iter(held.enter_context(Stream(server, sheet))) for _ in range(32)]
        for _ in range(32):
            upload = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            upload.sendall(b"POST /api/v1/touti/referee HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        assert {next(stream) for stream in streams} == {0}
        assert visitor.open("/ar/touti/rules/beat/").status == 200
        assert add_round(visitor, sheet).status == 200
        assert {next(filter(None, stream)) for stream in streams} == {1}  # on whichever worker each is


def test_the_server_outlives_quick_deaths_of_one_worker(server):
    steady, doomed = until(lambda: len(found := workers_of(server)) == 2 and found)
    for _death in range(3):
        os.kill(doomed, signal.SIGKILL)
        [doomed] = until(lambda dead=doomed: workers_of(server) - {steady, dead})
    assert steady in workers_of(server)
    assert until(lambda: server.request("/ar/").status) == 200


def test_a_server_that_is_still_starting_holds_its_port(tmp_path):
    port = free_port()
    with reserve("127.0.0.1", port):
        second = hakam("serve", data_dir=tmp_path, check=False, PORT=port)
    assert second.returncode == 1
    assert "Set PORT" in second.stderr
    reserve("127.0.0.1", port).close()


def test_a_server_that_is_stopped_ends_its_streams(server):
    """Last, because it stops the server."""
    with Stream(server, new_sheet(server)[1]) as stream:
        server.process.terminate()
        assert set(stream) == {0}
    assert server.process.wait() == 0
    assert "refused to gracefully stop" not in server.log.read_text()
