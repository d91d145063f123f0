// The service worker. /worker.js sets RELEASE and then imports this, after offline-search.js and offline-verdicts.js.
// It keeps the games that pages ask it to save, and answers from them only when the network fails.
"use strict";

const PATIENCE_MS = 3000;
const WHILE_SILENT_MS = 300;
const DOWNLOAD_MS = 120000;
const MOST_WAITS = 40;
const HOUSE_RULES = "/house-rules";
const GATEWAY_FAILURES = [502, 504];

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Saving. A game's cache is named "RELEASE CONTENTS", where CONTENTS is the address of its list of files.

const cacheName = (contents) => `${RELEASE} ${contents}`;
const contentsOf = (name) => name.split(" ")[1];
const gameCaches = async () => (await caches.keys()).filter(contentsOf);
const isUnchanging = (path) => /^\/static\/.+\.[0-9a-f]{12}\.\w+$/.test(path);
const kept = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

// The server says 202 while it builds another pack.
async function download(url, signal) {
  for (let wait = 0; wait < MOST_WAITS; wait++) {
    const cache = isUnchanging(url) ? "default" : "no-cache";
    const response = await fetch(url, { cache, signal, priority: "low" });
    if (response.status === 200) return response;
    if (response.status !== 202) throw Object.assign(new Error(`${url}: ${response.status}`), { status: response.status });
    await pause(1000 * response.headers.get("Retry-After"));
  }
  throw new Error(`${url}: still busy`);
}

// The list goes in last, so a cache that holds it is whole. One that was cut short is taken up where it stopped.
let downloads = new AbortController();
async function save(contents) {
  const name = cacheName(contents);
  if (await kept(contents, name)) return;
  const { signal } = downloads = new AbortController();
  const timer = setTimeout(() => downloads.abort(), DOWNLOAD_MS);
  try {
    const list = await download(contents, signal);
    const game = await list.clone().json();
    const { packs, files, houseRules } = game;
    const cache = await caches.open(name);
    for (const url of [...files, ...Object.values(packs)]) {
      if (!await kept(url, name)) await cache.put(url, await download(url, signal));
    }
    await noteHouseRules(await download(houseRules, signal), [{ ...game, name }], signal);
    await cache.put(contents, list);
  } finally {
    clearTimeout(timer);
  }
}

// Each game's cache notes the house rules in force, and holds the pages that list them as this table plays.
async function noteHouseRules(response, games, signal) {
  const rules = await response.json();
  for (const { name } of games) await (await caches.open(name)).put(HOUSE_RULES, new Response(JSON.stringify(rules)));
  for (const { name, game, asPlayed } of games) {
    const cache = await caches.open(name);
    const query = rules[game]?.length ? `?${new URLSearchParams({ rules: rules[game].join(".") })}` : "";
    for (const path of asPlayed) {
      if (query && await kept(path + query, name)) continue;
      await cache.delete(path, { ignoreSearch: true, ignoreVary: true });
      if (query) await cache.put(path + query, await download(path + query, signal));
    }
  }
}

// Until the server has said what they are now, any of them may be in force.
const forgetHouseRules = async () => Promise.all((await gameCaches()).map(async (name) => (await caches.open(name)).delete(HOUSE_RULES)));

async function removeAll() {
  unpacked.clear();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}

// One job at a time, so that a removal is never undone by a save that was under way.
let jobs = Promise.resolve();
const inTurn = (job) => jobs = jobs.then(job).catch(() => {});
let removals = 0;
self.addEventListener("message", (event) => {
  const { save: contents, remove } = event.data;
  if (remove) {
    removals += 1;
    downloads.abort();
  }
  const askedAfter = removals;
  const done = inTurn(() => remove ? removeAll() : askedAfter === removals && contents && save(contents));
  event.waitUntil(done.then(() => event.ports[0].postMessage("done")));
});

// A new release saves every game again. If that fails it is not installed, and the old worker goes on showing the old pages.
self.addEventListener("install", (event) => event.waitUntil((async () => {
  for (const contents of new Set((await gameCaches()).map(contentsOf))) {
    await save(contents).catch((error) => { if (error.status !== 404) throw error; });
  }
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  const outdated = (await gameCaches()).filter((name) => name !== cacheName(contentsOf(name)));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.registration.navigationPreload?.enable();  // A page need not wait for this worker to wake.
  await self.clients.claim();
})()));

// Reading what was saved.

async function savedGames() {
  const names = (await gameCaches()).filter((name) => name === cacheName(contentsOf(name)));
  const lists = await Promise.all(names.map(async (name) => ({ name, ...await (await kept(contentsOf(name), name))?.json() })));
  return lists.filter(({ game }) => game);
}

const unpacked = new Map();
function unpack(url) {
  if (!unpacked.has(url)) {
    unpacked.set(url, kept(url).then(async ({ body, headers }) => ({
      ...await new Response(body.pipeThrough(new DecompressionStream("gzip"))).json(),
      policy: headers.get("Content-Security-Policy"),
    })));
  }
  return unpacked.get(url);
}

const asHtml = (text, { policy }) => new Response(text, {
  headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy, Vary: "HX-Request" },
});

async function savedPage(games, address, change = (html) => html) {
  const game = games.find(({ urls }) => urls.includes(address));
  const pack = game && await unpack(game.packs.pages);
  if (!pack?.pages[address]) return null;
  const html = pack.pages[address].map((line) => pack.lines[line]).join("\n").replaceAll(pack.origin, location.origin);
  return asHtml(change(html, pack), pack);
}

async function search(games, url, request) {
  const [query, prefer] = ["q", "game"].map((name) => url.searchParams.get(name) ?? "");
  const packs = await Promise.all(games.map(({ packs }) => unpack(packs.search)));
  const noted = await (await kept(HOUSE_RULES))?.json();
  const houseRules = url.searchParams.get("rules")?.split(".") ?? (noted ? Object.values(noted).flat() : null);
  const results = `<div id="search-results">${searchResults(packs, query, prefer, houseRules)}</div>`;
  if (request.headers.has("HX-Request")) return asHtml(results, packs[0]);
  const fill = (html) => html
    .replace(/(<div id="search-page">).*(<\/div>\s*<\/main>)/s, (_, start, end) => start + results + end)
    .replace('name="q" value=""', () => `name="q" value="${escaped(query)}"`);
  return await savedPage(games, `${url.pathname}?game=${prefer}`, fill) ?? savedPage(games, url.pathname, fill);
}

// The saved language that suits the visitor best: that of the address, then the one last chosen, then the browser's.
async function bestLanguage(games, url) {
  const chosen = await self.cookieStore?.get("django_language");
  const wanted = [url.pathname.split("/")[1], chosen?.value, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const saved = games.map(({ language }) => language);
  return wanted.find((language) => saved.includes(language)) ?? saved[0];
}

// Only whole pages are saved. The stepper, which alone asks for them by htmx, picks its example out of the page.
async function standIn(request) {
  const url = new URL(request.url);
  const games = await savedGames();
  if (url.pathname === "/") return games.length ? Response.redirect(`/${await bestLanguage(games, url)}/`) : null;
  const inLanguage = games.filter(({ language }) => url.pathname === `/${language}/search/`);
  if (inLanguage.length) return search(inLanguage, url, request);
  const isPage = request.mode === "navigate";
  const isSavedSingly = games.some(({ files }) => files.includes(url.pathname));
  const withNote = (html, { notes }) => html.replace(/<main [^>]*>/, (start) => start + notes.plain);
  return await savedPage(games, url.pathname + url.search)
    ?? (url.searchParams.has("rules") ? await kept(url.pathname + url.search) : null)
    ?? (isPage ? await savedPage(games, url.pathname, withNote) : null)
    ?? (isPage || isSavedSingly || url.pathname.startsWith("/static/") ? kept(url.pathname) : null);
}

async function noSignalPage(request) {
  const games = await savedGames();
  return savedPage(games, `/${await bestLanguage(games, new URL(request.url))}/offline/`);
}

// Answering. Once the network has kept a page waiting, the next are not kept waiting again until it is heard from.

let isSilent = false;
function heard(response) {
  isSilent = false;
  return response;
}

// A slow page is not a lost signal, as long as the server answers something else.
async function lossOfSignal() {
  const probe = () => fetch("/healthz", { cache: "no-store" }).then(({ ok }) => ok, () => false);
  return await Promise.race([probe(), pause(PATIENCE_MS)]) ? new Promise(() => {}) : null;
}

async function answer({ request, preloadResponse }) {
  const network = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request)).then(heard, () => null);
  let response = await Promise.race([network, pause(isSilent ? WHILE_SILENT_MS : PATIENCE_MS)]);
  if (response && response.status < 500) return response;
  if (response === undefined) isSilent = true;

  const copy = await standIn(request).catch(() => null);
  if (copy) return copy;
  const page = request.mode === "navigate" && await noSignalPage(request).catch(() => null);
  if (response === undefined) response = await Promise.race(page ? [network, lossOfSignal()] : [network]);
  if (page && (!response || GATEWAY_FAILURES.includes(response.status))) return page;
  return response ?? Response.error();
}

// What a page is told of the house rules is noted, and never answered from the note.
async function overhear(event) {
  const response = await fetch(event.request);
  const copy = response.clone();
  const note = async () => noteHouseRules(copy, await savedGames(), AbortSignal.timeout(2 * PATIENCE_MS));
  if (response.ok) event.waitUntil(inTurn(note));
  return response;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method === "POST" && pathname.includes("/referee/agree/")) event.waitUntil(forgetHouseRules());
  if (request.method !== "GET" || request.headers.has("Hakam-Live")) return;
  if (pathname.endsWith(`${HOUSE_RULES}/`) && request.mode !== "navigate") return event.respondWith(overhear(event));
  // A score sheet keeps its own copy, which stands in for the page alone: its polls must fail when the server does.
  if (request.mode !== "navigate" && /^\/[^/]+\/[^/]+\/score\//.test(pathname)) return;
  event.respondWith(isUnchanging(pathname) ? kept(pathname).then((copy) => copy ?? fetch(request)) : answer(event));
});
