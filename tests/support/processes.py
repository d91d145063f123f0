"""Run the real `hakam` command, as an operator would."""

import http.client
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
START_SECONDS = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(data_dir, **settings):
    """This process's environment, with only the given settings of the site's."""
    ours = ("HAKAM_", "DJANGO_", "DATABASE_URL", "SECRET_KEY")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in {"DATA_DIR": data_dir, **settings}.items()}


def hakam(*arguments, data_dir, check=True, **settings):
    done = subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=environment(data_dir, **settings),
        capture_output=True,
        text=True,
        check=False,
    )
    assert not (check and done.returncode), done.stderr
    return done


def until(condition):
    """The first result that is true. A server that cannot be reached yet is tried again."""
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise TimeoutError


class Endpoint:
    """A server on the loopback address."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def request(self, path, body=None, headers=None):
        """The response, with its bytes as `content`. A request with a body is a POST."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            response.content = response.read()
            return response
        finally:
            connection.close()


class Server(Endpoint):
    """`hakam serve` on a free port of the loopback address. What it prints goes to the file `log`."""

    def __init__(self, data_dir, command=MANAGE, **settings):
        super().__init__(free_port())
        self.data_dir = Path(data_dir)
        self.log = self.data_dir / f"server-{self.port}.log"
        self.process = None
        self._command = [*command, "serve"]
        self._environment = environment(data_dir, PORT=self.port, **settings)

    def start(self):
        self.data_dir.mkdir(exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, cwd=self.data_dir, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, http.client.HTTPException):
                self.request("/healthz")
                return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self):
        """SIGKILL the server and its workers."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    __enter__ = start

    def __exit__(self, *exception):
        self.kill()
