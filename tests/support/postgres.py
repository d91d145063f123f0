"""A PostgreSQL server that lasts for one test or command.

`python -m tests.support.postgres COMMAND...` runs the command with DATABASE_URL naming one.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import free_port

MISSING = "PostgreSQL's server was not found. Install it, so that `initdb` is on the path."


def programs():
    """The folder of PostgreSQL's server programs, or None. Debian keeps them off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in reversed(found) if path), None)


class Postgres:
    def __enter__(self):
        if not programs():
            raise RuntimeError(MISSING)
        self._folder = Path(tempfile.mkdtemp(prefix="hakam-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        password = secrets.token_hex()
        (self._folder / "password").write_text(password)
        self.url = f"postgres://hakam:{password}@127.0.0.1:{self._port}/postgres"
        access = ("--username=hakam", "--pwfile=password", "--auth=scram-sha-256")
        self._run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        """Stop at once, as in a crash."""
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Every connection stays open, and nothing answers."""
        parent = (self._folder / "data/postmaster.pid").read_text().split()[0]
        os.kill(int(parent), signal.SIGSTOP)
        family = [parent, *subprocess.check_output(["pgrep", "-P", parent], text=True).split()]
        subprocess.run(["kill", "-STOP", *family], check=False)  # one may have just ended
        try:
            yield
        finally:
            subprocess.run(["kill", "-CONT", *family], check=False)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url})
    sys.exit(status)
