// Keeps the latest copy of an open sheet, with its files, for the service worker to show when there is no signal.
(() => {
  "use strict";

  const sheet = document.getElementById("sheet");
  const MOST_SHEETS = 5;
  const RETRY_MS = 3000;
  const PATIENCE_MS = 20000;
  const filesIn = (html) => html.match(/\/static\/[^"#\s]+/g) ?? [];
  const pathOf = (request) => new URL(request.url).pathname;
  const isFile = (request) => pathOf(request).startsWith("/static/");

  async function keep(cache, address) {
    const page = await fetch(address, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
    const html = await page.clone().text();
    if (!page.ok || !html.includes("data-ahead=")) throw new Error("That is not the sheet.");
    await Promise.all([...new Set(filesIn(html))].map(async (file) => await cache.match(file, { ignoreVary: true }) || cache.add(file)));
    await cache.delete(address, { ignoreVary: true });
    await cache.put(address, page);
  }

  async function tidy(cache, isStale) {
    const stored = await cache.keys();
    const pages = stored.filter((request) => !isFile(request) && !isStale(pathOf(request))).slice(-MOST_SHEETS);
    const copies = await Promise.all(pages.map((request) => cache.match(request, { ignoreVary: true })));
    const texts = await Promise.all(copies.map((copy) => copy?.text() ?? ""));
    const wanted = new Set([...pages.map(pathOf), ...texts.flatMap(filesIn)]);
    await Promise.all(stored.filter((request) => !wanted.has(pathOf(request))).map((request) => cache.delete(request)));
  }

  let kept = "";
  let keeping = false;
  async function renew() {
    const shown = sheet.querySelector("[data-sheet]")?.dataset;
    const state = shown && (shown.live ?? "gone");
    if (!window.caches || !state || state === kept || keeping) return;
    keeping = true;
    try {
      const cache = await caches.open("sheets");
      if (shown.address) await keep(cache, shown.address);
      // Its copy in another language is now out of date.
      await tidy(cache, (path) => path.includes(`/${shown.sheet}/`) && path !== shown.address);
      kept = state;
      sheet.dataset.kept = shown.version ?? "";
    } catch {
      // No signal, or no room: the last copy stays.
    } finally {
      keeping = false;
    }
  }

  // Whoever deletes a sheet expects it to leave this phone too.
  sheet.addEventListener("htmx:beforeRequest", async ({ detail }) => {
    const address = detail.requestConfig.path.match(/(\/[^/]+\/)delete\/$/)?.[1];
    if (address && window.caches) tidy(await caches.open("sheets"), (path) => path.endsWith(address));
  });

  sheet.addEventListener("htmx:afterSwap", renew);
  addEventListener("load", renew);
  setInterval(renew, RETRY_MS);
})();
