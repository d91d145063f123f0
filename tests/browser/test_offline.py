"""A game saves itself, and is read and searched while its server is really stopped, or hangs."""

import json
import os
import signal
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules.sharing import qr_code
from tests.support import chromium
from tests.support.html import parse
from tests.support.processes import Server

pytestmark = pytest.mark.server

SAVING_MS = 90_000
MOST_BYTES = 1_500_000
SAVED = ["", "rules/", "rules/beat/", "cards/", "faq/", "faq/touti-01/", "glossary/", "summary/", "tips/"]
# Runs after the page's own wish to save, however long the page takes to fall idle.
IDLE = "() => new Promise((resolve) => setTimeout(() => requestIdleCallback(() => setTimeout(resolve, 500)), 1200))"
STORED_BYTES = """async () => {
    let bytes = 0;
    for (const name of await caches.keys()) {
        for (const response of await (await caches.open(name)).matchAll()) bytes += (await response.blob()).size;
    }
    return bytes;
}"""


class Front(BaseHTTPRequestHandler):
    """Hands each request on to the site, unless it has an answer of its own, and counts what it sends back."""

    def do_GET(self):
        front = self.server
        if own := front.answers(self.path):
            status, headers, body = own[0], [("Content-Type", own[1]), ("Cache-Control", "no-store")], own[2].encode()
        else:
            sent = self.rfile.read(int(self.headers["Content-Length"])) if self.command == "POST" else None
            response = front.site.request(self.path, sent, dict(self.headers))
            status, headers, body = response.status, response.getheaders(), response.content
        front.sent.append((self.path, len(body) + len(str(headers))))
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *args):
        pass


class Door:
    """The phone's way to the site. Once it is closed nothing listens on the port, and yet the site keeps its packs."""

    def __init__(self, site):
        self.site, self.sent, self.answers, self.port = site, [], lambda _path: None, 0
        self.open()
        self.url = f"http://127.0.0.1:{self.port}"

    def open(self):
        self.listener = ThreadingHTTPServer(("127.0.0.1", self.port), Front)
        self.listener.site, self.listener.sent = self.site, self.sent
        self.listener.answers = lambda path: self.answers(path)  # noqa: PLW0108 - a test replaces them
        self.listener.handle_error = lambda *_: None
        self.port = self.listener.server_port
        threading.Thread(target=self.listener.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self.listener.shutdown()
        self.listener.server_close()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), HAKAM_WORKERS=1) as server:
        yield server


@pytest.fixture
def door(site):
    door = Door(site)
    yield door
    door.close()


@pytest.fixture
def phone(browser, door):
    errors = []
    with browser.new_context(base_url=door.url, locale="en", **chromium.PHONE) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors


@contextmanager
def hanging(site):
    os.killpg(site.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(site.process.pid, signal.SIGCONT)


def visit(phone, guide):
    phone.goto(guide)
    expect(phone.locator("[data-save-offline]")).to_have_attribute("data-state", "saved", timeout=SAVING_MS)


def cut(phone, door):
    """Chromium's own cache would otherwise stand in for the worker's."""
    door.close()
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")


def ask(phone, query):
    phone.get_by_role("searchbox").fill(query)
    expect(phone.locator("[data-searched-offline]")).to_be_attached(timeout=15_000)
    return phone.locator("#search-results")


def test_the_site_can_be_installed(phone):
    phone.goto("/ar/")
    devtools = phone.context.new_cdp_session(phone)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.parametrize("guide", ["/ar/touti/", "/ar/dunya/"])  # Arabic is the heavier language.
def test_a_game_saves_itself_within_its_budget_and_only_once(phone, door, guide):
    visit(phone, guide)
    transferred, stored = sum(size for _path, size in door.sent), phone.evaluate(STORED_BYTES)
    print(f"{guide}: {len(door.sent)} requests, {transferred} bytes transferred, {stored} stored")
    assert max(transferred, stored) <= MOST_BYTES
    assert len([path for path, _size in door.sent if not path.startswith("/static/")]) <= 10
    door.sent.clear()
    phone.goto(f"{guide}cards/")
    phone.evaluate(IDLE)
    assert not [path for path, _size in door.sent if "/offline" in path]


def test_the_saved_pages_open_and_what_needs_the_server_says_so(phone, door):
    visit(phone, "/ar/touti/")
    cut(phone, door)
    failed = []
    phone.on("requestfailed", lambda request: failed.append(request.url))

    headings = set()
    for path in SAVED:
        response = phone.goto(f"/ar/touti/{path}")
        expect(phone.locator("link[rel=canonical]")).to_have_attribute("href", phone.url)
        assert "default-src 'self'" in response.headers["content-security-policy"]
        headings.add(phone.locator("h1").inner_text())
    assert len(headings) == len(SAVED)
    assert not [url for url in failed if "/static/" in url]

    phone.goto("/ar/touti/rules/auction-end/")
    for way, number in (("next", "2"), ("next", "3"), ("previous", "2")):
        phone.press(f"#example-1 [data-step={way}]", "Enter")
        expect(phone.locator("#example-1:not(.htmx-settling, .htmx-added)")).to_have_attribute("data-example", number)

    phone.goto("/", wait_until="networkidle")
    assert phone.url == f"{door.url}/ar/"
    expect(phone.locator(".banner")).to_have_count(2)
    expect(phone.locator("#toast")).to_be_empty()

    for needs_the_server in ("/ar/touti/referee/", "/ar/dunya/", "/en/touti/"):
        phone.goto(needs_the_server)
        expect(phone.locator("h1")).to_have_text("لا يوجد اتصال")
        expect(phone.locator("[data-if-saved]:visible a").first).to_have_attribute("href", "/ar/touti/")


def test_the_slides_go_on_without_a_signal_and_their_codes_lead_to_this_site(phone, door):
    visit(phone, "/ar/touti/")
    cut(phone, door)
    phone.goto("/ar/touti/teach/3/")
    phone.keyboard.press("PageDown")
    expect(phone.locator("main [data-card='10c']")).to_be_visible()
    phone.keyboard.press("End")
    code = parse(str(qr_code(f"{door.url}/ar/touti/summary/"))).select("path")[-1]
    expect(phone.locator(".slide-codes li:first-child path").last).to_have_attribute("d", code["d"])


def test_search_answers_in_the_box_and_on_its_page(phone, door):
    visit(phone, "/ar/touti/")
    visit(phone, "/ar/dunya/")
    cut(phone, door)
    phone.context.set_offline(True)
    phone.goto("/ar/")
    expect(ask(phone, "اقدر احط ٧ على ٩؟").locator("[data-answer]")).to_have_attribute("data-answer", "no")
    expect(ask(phone, "does the 3 beat the king").locator("[data-answer]")).to_have_attribute("data-answer", "yes")

    typed = '"><b>$& كم نقطة الغنا'
    phone.get_by_role("searchbox").fill(typed)
    phone.get_by_role("searchbox").press("Enter")
    expect(phone.locator("#search-page .search-answer [data-rule^=ghna]")).to_be_visible()
    expect(phone.get_by_role("searchbox")).to_have_value(typed)
    phone.locator(".search-answer h2 a").tap()
    expect(phone.locator("h1")).to_contain_text("الغنا")


def test_a_house_rule_withholds_the_verdicts_that_it_could_change(phone, door):
    swayed, settled = "can I cancel five or less with request denied", "can I play 7 on 9"
    visit(phone, "/ar/dunya/")
    cut(phone, door)
    expect(ask(phone, swayed).locator("[data-answer]")).to_have_attribute("data-answer", "no")

    door.open()
    phone.goto("/ar/dunya/referee/agree/")
    phone.check("[name=option][value=deny_lifts_limit]")
    phone.locator("[data-agreement] form .primary").tap()
    expect(phone.locator("[data-agreement]")).to_have_attribute("data-agreement", "saved")
    phone.wait_for_function("() => localStorage['hakam:house-rules']?.includes('deny')")
    phone.evaluate(IDLE)
    cut(phone, door)
    phone.goto(f"/ar/search/?q={swayed}")
    expect(phone.locator("#search-page .notice")).to_contain_text("قد تغيّر")
    expect(phone.locator("[data-answer]")).to_have_count(0)
    expect(ask(phone, settled).locator("[data-answer]")).to_have_attribute("data-answer", "no")
    phone.goto("/ar/dunya/summary/")
    expect(phone.locator("[data-house-rules]")).to_be_visible()


def test_a_server_that_hangs_counts_as_no_signal(phone, site):
    visit(phone, "/ar/touti/")
    with hanging(site):
        phone.goto("/ar/touti/glossary/")
        expect(phone.locator("link[rel=canonical]")).to_have_attribute("href", phone.url)
        expect(ask(phone, "الغنا").locator(".search-answer")).to_be_visible()
        phone.goto("/ar/touti/referee/")
        expect(phone.locator("h1")).to_have_text("لا يوجد اتصال")
    phone.get_by_role("link", name="حاول مرة أخرى").tap()
    expect(phone.locator("h1")).not_to_have_text("لا يوجد اتصال")


def test_with_save_data_a_game_is_saved_only_when_asked(phone):
    phone.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    phone.goto("/ar/touti/")
    phone.evaluate(IDLE)
    assert phone.evaluate("navigator.serviceWorker.getRegistration()") is None
    phone.locator("footer a[href$='/saved/']").tap()
    expect(phone.locator("p[data-mode=save-data]")).to_be_visible()
    game = phone.locator("[data-contents*=touti]")
    game.get_by_role("button").tap()
    expect(game).to_have_attribute("data-state", "saved", timeout=SAVING_MS)


def test_removed_pages_stay_removed_until_saving_is_turned_on_again(phone):
    visit(phone, "/ar/touti/")
    phone.evaluate("caches.open('sheets').then(() => localStorage.setItem('unsent x', '[]'))")
    phone.locator("[data-save-offline] a").tap()
    phone.locator("[data-remove-saved]").tap()
    expect(phone.locator("p[data-mode=stopped]")).to_be_visible()
    assert phone.evaluate("localStorage.getItem('unsent x') !== null")
    phone.evaluate("localStorage.removeItem('unsent x')")
    phone.goto("/ar/touti/")
    phone.evaluate(IDLE)
    assert phone.evaluate("caches.keys()") == []
    phone.goto("/ar/saved/")
    phone.locator("[data-resume-saving]").tap()
    visit(phone, "/ar/touti/")


def released_site(path):
    """Release 1.0's service worker as it was, with a list in its format and pages that say whose they are."""
    pages = ["/ar/", "/ar/offline/", "/ar/touti/", "/ar/touti/rules/beat/"]
    if path == "/worker.js":
        return 200, "text/javascript", 'const RELEASE = "1.0";\nimportScripts("/static/js/offline-worker.js");\n'
    if path == "/static/js/offline-worker.js":
        return 200, "text/javascript", Path(__file__).with_name("worker-1.0.js").read_text(encoding="utf-8")
    if path == "/ar/touti/offline.json":
        return 200, "application/json", json.dumps({"urls": pages})
    return 200, "text/html", "<h1>Saved by 1.0</h1>"


def test_what_the_released_worker_saved_is_read_until_the_new_copy_is_whole(phone, door):
    door.answers = released_site
    phone.goto("/ar/touti/")
    assert phone.evaluate("""async () => {
        await navigator.serviceWorker.register("/worker.js");
        const { port1, port2 } = new MessageChannel();
        (await navigator.serviceWorker.ready).active.postMessage("/ar/touti/offline.json", [port2]);
        return new Promise((resolve) => { port1.onmessage = ({ data }) => resolve(data); });
    }""")
    upgrade = """async () => {
        const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? waiting ?? active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => { worker.onstatechange = resolve; });
        }
        return worker.state;
    }"""

    door.answers = lambda path: path.endswith("search.gz") and (500, "text/plain", "The last file does not come.")
    assert phone.evaluate(upgrade) == "redundant"
    cut(phone, door)
    phone.goto("/ar/touti/rules/beat/")
    expect(phone.locator("h1")).to_have_text("Saved by 1.0")

    door.answers = lambda _path: None
    door.open()
    assert phone.evaluate(upgrade) == "activated"
    cut(phone, door)
    phone.reload()
    expect(ask(phone, "الغنا").locator(".search-answer")).to_be_visible()
    (name,) = phone.evaluate("caches.keys()")
    assert not name.startswith("1.0 ")


def test_with_the_server_killed(browser, site):
    with browser.new_context(base_url=site.url, **chromium.PHONE) as context:
        phone = context.new_page()
        visit(phone, "/ar/dunya/")
        site.kill()
        try:
            phone.goto("/ar/dunya/faq/?card=stop")
            expect(phone.locator("h1")).to_contain_text("قف")
            expect(ask(phone, "16 تمشي على 9").locator("[data-answer]")).to_have_attribute("data-answer", "yes")
        finally:
            site.start()
