"""A first visit to every kind of page, in Chromium as a slow phone on slow 4G, from a real server."""

import tempfile

from django.test import Client
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.measure import Figure, percentile
from tests.support.processes import Server
from tests.support.walk import page_kinds

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CPU_SLOWDOWN = 4
WATCH = """
window.visit = { paint: 0, shift: 0 };
const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
window.painted = new Promise((resolve, reject) => {
  watch("largest-contentful-paint", (entry) => resolve(visit.paint = entry.startTime));
  setTimeout(reject, 60000, new Error("Nothing was painted."));
});
watch("layout-shift", (entry) => { visit.shift += entry.value; });
"""


def first_visit(browser, url):
    """The largest paint in seconds, the layout shift, and the kilobytes transferred, headers included."""
    with browser.new_context(**chromium.PHONE) as context:
        page, sizes = context.new_page(), []
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        page.add_init_script(WATCH)
        page.goto(url, wait_until="networkidle")
        visit = page.evaluate("painted.then(() => visit)")
        return visit["paint"] / 1000, visit["shift"], sum(sizes) / 1000


def run():
    addresses = list(page_kinds(Client(), "ar").values())  # the heavier language
    with tempfile.TemporaryDirectory() as data_dir, Server(data_dir) as server, sync_playwright() as playwright:
        options = chromium.launch_options(playwright)
        assert options, chromium.MISSING
        browser = playwright.chromium.launch(**options)
        visits = [first_visit(browser, server.url + address) for address in addresses]
    measures = ("largest paint", "s", 1.5), ("layout shift", "", 0), ("transferred", "KB", 150)
    for (name, unit, target), values in zip(measures, zip(*visits, strict=True), strict=True):
        worst, address = max(zip(values, addresses, strict=True))
        yield Figure(f"{name}, median of {len(values)} pages", percentile(values, 50), unit, at_most=target)
        yield Figure(f"{name}, worst page", worst, unit, at_most=target, note=address[:60] if worst else "")
