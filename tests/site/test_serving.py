"""The real server, started as an operator starts it."""

import json
import socket
import subprocess
import sys
import time
import zipfile

import pytest

from rules.games.touti.api import EXAMPLE
from tests.support.html import parse
from tests.support.processes import ROOT, Server, hakam

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `hakam` command of a wheel unpacked away from the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    assert "hakam = hakam.command:main" in next(folder.glob("*.dist-info/entry_points.txt")).read_text()
    return sys.executable, "-c", f"import sys; sys.path[0] = {str(folder)!r}; from hakam.command import main; main()"


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), HAKAM_RATE_LIMIT=10) as server:
        yield server


def test_a_wheel_serves_translated_pages_and_fingerprinted_files(installed, tmp_path):
    with Server(tmp_path, command=installed) as server:
        assert "الصفحة غير موجودة" in server.request("/ar/nowhere/").content.decode()
        page = parse(server.request("/ar/touti/rules/"))
        files = [tag.get("href") or tag["src"] for tag in page.select("link[rel=stylesheet], script[src]")]
        assert len(files) > 2
        assert server.request("/ar/touti/puzzles/daily/2026-12-01/preview.png").content.startswith(b"\x89PNG")
        for file in files:
            response = server.request(file, headers={"Accept-Encoding": "br"})
            assert (response.status, response.getheader("Content-Encoding")) == (200, "br")
            assert "immutable" in response.getheader("Cache-Control")
    assert {"hakam.sqlite3", "secret_key"} <= {path.name for path in tmp_path.iterdir()}


def test_behind_a_proxy_pages_are_https_only(tmp_path):
    with Server(tmp_path, HAKAM_URL="https://hakam.example") as server:
        plain = server.request("/en/", headers={"Host": "hakam.example"})
        secure = server.request("/en/", headers={"Host": "hakam.example", "X-Forwarded-Proto": "https"})
        assert server.request("/healthz").status == 200
    assert (plain.status, plain.getheader("Location")) == (301, "https://hakam.example/en/")
    assert "max-age=31536000" in secure.getheader("Strict-Transport-Security")
    assert parse(secure).select_one("link[rel=canonical]")["href"] == "https://hakam.example/en/"


@pytest.mark.parametrize(("padding", "status"), [(0, 200), (70_000, 413)])
def test_a_body_sent_in_chunks_is_read_up_to_the_limit(limited, padding, status):
    chunks = iter([b" " * padding, json.dumps(EXAMPLE).encode()])
    assert limited.request("/api/v1/touti/referee", chunks).status == status


def test_the_workers_share_one_allowance(limited):
    statuses = [
        limited.request("/api/v1/touti/solve", json.dumps({"position": EXAMPLE["position"]})).status for _ in range(14)
    ]
    assert statuses == [200] * 10 + [429] * 4


def test_a_port_in_use_is_refused_and_a_killed_server_frees_its_own(tmp_path):
    with Server(tmp_path) as server:
        second = hakam("serve", data_dir=tmp_path, check=False, PORT=server.port)
        assert second.returncode == 1
        assert "Set PORT" in second.stderr

        server.process.kill()  # the parent alone, not its workers
        for _attempt in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", server.port)):
                    return
            time.sleep(0.05)
        pytest.fail("The workers outlived the server.")
