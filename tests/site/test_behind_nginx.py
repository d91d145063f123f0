"""The manual's nginx example, run as written but for its ports and files, in front of the real server."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from random import Random

import pytest
from django.conf import settings

from rules.engine import GAMES, Scenario
from rules.live.channels import Listener, channel
from rules.referee.addresses import referee_url
from tests.conftest import do_without
from tests.support.processes import ROOT, START_SECONDS, Server, free_port

pytestmark = pytest.mark.server
HOST = "hakam.example"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
MORE_THAN_DEBIANS_NGINX_HOLDS = 400


class Proxy:
    def __init__(self, folder):
        self.folder, self.plain_port, self.port = folder, free_port(), free_port()
        subprocess.run(
            "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout privkey.pem "
            f"-out fullchain.pem -subj /CN={HOST} -addext subjectAltName=IP:127.0.0.1".split(),
            cwd=folder,
            check=True,
            capture_output=True,
        )
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def configure(self, site_port):
        main, server = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/deployment.md").read_text())
        for written, ours in {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8000;": f"127.0.0.1:{site_port};",
            f"/etc/ssl/{HOST}": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert written in server
            server = server.replace(written, ours)
        scratch = "".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        user = "user root;" if os.geteuid() == 0 else ""
        (self.folder / "nginx.conf").write_text(
            f"{user} daemon off; pid pid; error_log stderr; {main} http {{ access_log off; {scratch} {server} }}"
        )

    def connect(self):
        return closing(http.client.HTTPSConnection("127.0.0.1", self.port, context=self.trust, timeout=60))

    def request(self, path, body=None, **headers):
        with self.connect() as connection:
            connection.request("POST" if body else "GET", path, body, {"Host": HOST} | headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    if not NGINX:
        do_without("nginx was not found. Install it to test the manual's example.")
    proxy = Proxy(tmp_path_factory.mktemp("nginx"))
    public = {"HAKAM_URL": f"https://{HOST}", "HAKAM_WORKERS": 1, "SECRET_KEY": settings.SECRET_KEY}
    with Server(tmp_path_factory.mktemp("site"), **public) as site:
        proxy.configure(site.port)
        with subprocess.Popen([NGINX, "-e", "stderr", "-p", proxy.folder, "-c", "nginx.conf"]) as nginx:
            try:
                deadline = time.monotonic() + START_SECONDS
                while nginx.poll() is None and time.monotonic() < deadline:
                    with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.port)):
                        break
                    time.sleep(0.05)
                yield proxy
            finally:
                nginx.terminate()


def test_http_leads_to_https_where_a_form_is_saved(proxy):
    with closing(http.client.HTTPConnection("127.0.0.1", proxy.plain_port, timeout=60)) as plain:
        plain.request("GET", "/en/", headers={"Host": HOST})
        assert plain.getresponse().getheader("Location") == f"https://{HOST}/en/"
    cookie = proxy.request("/en/touti/test/").getheader("Set-Cookie").partition(";")[0]
    form = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": cookie, "Origin": f"https://{HOST}"}
    saved = proxy.request("/en/touti/test/", f"csrfmiddlewaretoken={cookie.partition('=')[2]}", **form)
    assert (saved.status, "Secure" in saved.getheader("Set-Cookie")) == (303, True)


def test_a_tap_on_a_very_long_referee_link_is_answered(proxy):
    luck = "deny reflect stop gift draw2 draw3 draw4 give-pile five-or-less six-or-more infinity hit-or-miss bottom-up"
    rng, cards = Random(0), [*map(str, range(1, 17)), *luck.split()]
    players = {"A": {"hand": ["4", "9"]}, "B": {"hand": ["5"]}}
    position = {"players": players, "pile": ["7"], "stock": rng.choices(cards, k=2490), "turn": "A"}
    link = referee_url(Scenario.read(GAMES["dunya"], {"position": position}))
    htmx = {"HX-Request": "true", "HX-Current-URL": f"https://{HOST}{link}"}
    tapped = proxy.request(f"{link}?move=A+play+9", **htmx)
    assert tapped.status == 200
    assert len(str(tapped.headers)) > 4096  # all that nginx takes unless told otherwise
    assert proxy.request(f"{link}?move=A+play+9").status == 302


def test_a_crowd_of_listeners_hear_at_once_and_pages_are_still_served(proxy):
    with ExitStack() as connections:
        listeners = [connections.enter_context(proxy.connect()) for _ in range(MORE_THAN_DEBIANS_NGINX_HOLDS)]
        for listener in listeners:
            headers = {"Host": HOST, "Accept": "text/event-stream"}
            listener.request("GET", f"/live/{Listener(channel('topic')).token}", headers=headers)
        streams = [listener.getresponse() for listener in listeners]
        # A stream that has no length and lasts for minutes: a proxy that buffered it would give nothing yet.
        assert {(stream.getheader("Content-Length"), stream.readline()) for stream in streams} == {(None, b"data: 0\n")}
        assert proxy.request("/healthz").status == 200
