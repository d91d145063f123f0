"""`hakam serve --lan`. Nothing here listens or connects beyond the loopback address."""

import sys
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from hakam.serving import lan
from rules.sharing import qr_code
from tests.support.html import parse
from tests.support.listening import new_sheet
from tests.support.processes import ROOT, Server
from tests.support.visitor import Visitor

ORIGIN = "http://192.168.1.20:8000"
# As on macOS, Windows and Python 3.14. A worker says how much of search it has ready as it begins to serve.
SPAWNING = f"""
import multiprocessing, sys
sys.path[:0] = {[str(ROOT), str(ROOT / "site")]}
if __name__ == "__main__":
    from hakam.command import main
    multiprocessing.set_start_method("spawn")
    sys.argv.append("--lan")
    main()
else:
    from hakam.serving import worker
    load = worker.load
    def load_and_tell(origin):
        application = load(origin)
        from rules.content import edition
        print("Ready:", *(work.__name__ for work, _arguments in edition().worked_out), flush=True)
        return application
    worker.load = load_and_tell
"""


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: found)


def test_the_wifis_address_comes_before_a_containers_or_a_vpns(monkeypatch):
    others = {"lo": "127.0.0.1", "unplugged": "169.254.3.4", "six": ("fe80::1", 0, 2)}
    adapters(monkeypatch, docker0="172.17.0.1", utun3="10.8.0.2", wlan0="172.20.10.3", **others)
    assert lan.addresses() == ["172.20.10.3", "10.8.0.2", "172.17.0.1"]


def test_it_refuses_clearly_with_no_network_or_with_https(monkeypatch, settings):
    adapters(monkeypatch, lo="127.0.0.1")
    monkeypatch.delenv("HAKAM_BIND", raising=False)
    monkeypatch.setattr("hakam.serving.server.reserve", pytest.fail)
    with pytest.raises(CommandError, match="no local network"):
        call_command("serve", "--lan")
    settings.SECURE_SSL_REDIRECT = True
    with pytest.raises(CommandError, match="HAKAM_URL"):
        call_command("serve", "--lan")


@pytest.mark.django_db
@pytest.mark.parametrize("host", ["localhost:8000", "192.168.1.20:8000"])
def test_links_for_other_phones_lead_to_the_wifis_address(client, settings, host):
    settings.ALLOWED_HOSTS, settings.LAN_ORIGIN = ["localhost"], ""
    lan.admit(ORIGIN)
    form = parse(client.get("/en/touti/score/", headers={"Host": host})).select_one("[name=token]")
    sheet = client.post("/en/touti/score/", {"token": form["value"], "dealer": "N"}, headers={"Host": host})["Location"]
    shared = parse(client.get(f"{sheet}share/", headers={"Host": host})).select_one("[data-follow]")
    link = shared.select_one("a.ltr")["href"]
    assert link.startswith(f"{ORIGIN}/en/touti/score/follow/")
    assert shared.select_one(".qr-code") == parse(qr_code(link)).svg
    assert "cannot save pages" in shared.text
    assert client.get("/en/", headers={"Host": "192.168.1.21:8000"}).status_code == 400


@pytest.mark.server
def test_spawned_workers_start_warm_and_know_the_address_that_was_printed(tmp_path):
    (tmp_path / "spawning.py").write_text(SPAWNING)
    command = (sys.executable, tmp_path / "spawning.py")
    with Server(tmp_path, command=command, HAKAM_BIND="127.0.0.1", HAKAM_WORKERS=1, PYTHONUTF8=1) as server:
        share = Visitor(server).open(new_sheet(server)[1].path + "share/", headers={"Host": f"localhost:{server.port}"})
    assert share.main.select_one("[data-follow] a")["href"].startswith(f"{server.url}/en/")
    printed = server.log.read_text(encoding="utf-8")
    assert f"open {server.url}/" in printed
    assert "█" in printed
    assert "offline" in printed
    assert "finder" in printed.partition("Ready:")[2].splitlines()[0]
