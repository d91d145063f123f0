// The service worker. /worker.js sets RELEASE and then imports this.
// It keeps only the pages that a visitor asked it to save, and shows them only when the network fails them.
"use strict";

const PATIENCE_MS = 3000;
const AT_ONCE = 6;

const cacheName = (contents) => `${RELEASE} ${contents}`;
const contentsOf = (name) => name.split(" ")[1];
const fresh = (url) => new Request(url, { cache: "no-cache", credentials: "omit" });

// The list goes in last, so a cache that holds it is complete.
async function save(contents) {
  const list = await fetch(fresh(contents));
  const { urls } = await list.clone().json();
  const cache = await caches.open(cacheName(contents));
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    while (urls.length) await cache.add(fresh(urls.pop()));
  }));
  await cache.put(contents, list);
}

self.addEventListener("message", (event) => {
  const outcome = save(event.data).then(() => true, () => false);
  event.waitUntil(outcome.then((saved) => event.ports[0].postMessage(saved)));
});

// A new release saves everything again. If that fails it is not installed, and the old pages stay until it is.
self.addEventListener("install", (event) => event.waitUntil((async () => {
  for (const contents of new Set((await caches.keys()).map(contentsOf))) await save(contents);
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  const outdated = (await caches.keys()).filter((name) => name !== cacheName(contentsOf(name)));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
})()));

const saved = (url) => caches.match(url, { ignoreSearch: true, ignoreVary: true });

// In the language of the address if that has been saved, or else in one that has.
async function noSignalPage(url) {
  const paths = [new URL(url).pathname, ...(await caches.keys()).map(contentsOf)];
  const pages = await Promise.all(paths.map((path) => saved(`/${path.split("/")[1]}/offline/`)));
  return pages.find(Boolean) ?? Response.error();
}

async function answer(request) {
  const network = fetch(request).catch(() => null);
  const copy = await saved(request.url);
  if (!copy) return await network ?? (request.mode === "navigate" ? noSignalPage(request.url) : Response.error());

  // A weak signal counts as none, and so does a server that is down.
  const response = await Promise.race([network, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (response && response.status < 500) return response;
  // htmx wants a fragment and only whole pages are saved, so it is sent to the page.
  return request.headers.has("HX-Request") ? new Response("", { headers: { "HX-Redirect": request.url } }) : copy;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  // A fingerprinted file never changes, so its copy is as good as the network's.
  const unchanging = /^\/static\/.+\.[0-9a-f]{12}\.\w+$/.test(new URL(request.url).pathname);
  event.respondWith(unchanging ? saved(request.url).then((copy) => copy ?? fetch(request)) : answer(request));
});
