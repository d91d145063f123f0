// The page's side of working without a signal. The saving itself is done by offline-worker.js.
(() => {
  "use strict";

  const settings = document.currentScript.dataset;
  const toast = document.getElementById("toast");
  const IDLE_MS = 1000;
  const canSave = "serviceWorker" in navigator && "DecompressionStream" in window;

  // A plain form sent without a signal would be replaced by an error page, and what was typed would be lost.
  document.addEventListener("submit", (event) => {
    const isAnswered = event.target.method === "get" && navigator.serviceWorker?.controller;
    if (navigator.onLine || event.defaultPrevented || isAnswered) return;
    event.preventDefault();
    toast.textContent = toast.dataset.offline;
    toast.dispatchEvent(new Event("hakam:no-connection"));
  });

  // A browser that refuses storage refuses the worker too.
  let stored;
  try { stored = Object.keys(localStorage); } catch { return; }

  // Rounds that a score sheet could not send go out from whichever page is opened next.
  addEventListener("load", () => {
    if (window.outbox || !stored.some((key) => key.startsWith("unsent "))) return;
    document.head.append(Object.assign(document.createElement("script"), { src: settings.outbox }));
  });

  const isStopped = () => localStorage.getItem("saving") === "off";
  const savesData = () => navigator.connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches;
  const gameCaches = async () => canSave ? (await caches.keys()).filter((name) => name.includes(" ")) : [];

  // The worker's caches are named "RELEASE CONTENTS", and one is whole once it holds its list, CONTENTS.
  async function savedLists() {
    const lists = (await gameCaches()).map(async (cacheName) => {
      const contents = cacheName.split(" ")[1];
      return await caches.match(contents, { cacheName, ignoreVary: true }) && contents;
    });
    return (await Promise.all(lists)).filter(Boolean);
  }

  async function ask(job) {
    await navigator.serviceWorker.register(settings.worker).catch(() => {});
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage(job, [port2]);
    await new Promise((resolve) => { port1.onmessage = resolve; });
  }

  const outcomes = new Map();
  async function save(contents) {
    outcomes.set(contents, "saving");
    show();
    window.houseRules?.();  // The pages keep their own note of them, to warn by.
    await ask({ save: contents });
    outcomes.set(contents, "failed");  // unless it is found to be saved
    show();
  }

  async function sheetLinks() {
    const requests = canSave && await caches.has("sheets") ? await (await caches.open("sheets")).keys() : [];
    return Promise.all(requests.filter(({ url }) => url.includes("/score/")).map(async ({ url }) => {
      const html = await (await caches.match(url, { ignoreVary: true })).text();
      const { title } = new DOMParser().parseFromString(html.match(/<title>.*?<\/title>/s)[0], "text/html");
      const item = document.createElement("li");
      item.append(Object.assign(document.createElement("a"), { href: url, textContent: title }));
      return item;
    }));
  }

  // Each part of a page that speaks of saving lists the states in which it is shown.
  async function show() {
    const saved = await savedLists();
    for (const panel of document.querySelectorAll("[data-save-offline]")) {
      const { contents } = panel.dataset;
      const state = !canSave ? "unable" : saved.includes(contents) ? "saved" : outcomes.get(contents) ?? "unsaved";
      panel.dataset.state = state;
      for (const part of panel.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
    }
    const mode = !isSecureContext ? "plain-http" : !canSave ? "unable" : isStopped() ? "stopped" : savesData() ? "save-data" : "automatic";
    for (const part of document.querySelectorAll("[data-mode]")) part.hidden = !part.dataset.mode.split(" ").includes(mode);
    const sheets = document.querySelector("[data-kept-sheets]");
    if (sheets) {
      const links = await sheetLinks();
      sheets.querySelector("ul").replaceChildren(...links);
      sheets.hidden = !links.length;
    }
  }

  document.addEventListener("click", async ({ target }) => {
    if (target.closest("[data-save-now]")) {
      await save(target.closest("[data-contents]").dataset.contents);
      navigator.storage?.persist?.();
    } else if (target.closest("[data-remove-saved]")) {
      localStorage.setItem("saving", "off");
      if (await navigator.serviceWorker.getRegistration()) await ask({ remove: true });
      outcomes.clear();
      await show();
      document.querySelector("[data-resume-saving]").focus();
    } else if (target.closest("[data-resume-saving]")) {
      localStorage.removeItem("saving");
      await show();
      document.querySelector("[data-remove-saved]").focus();
    }
  });

  toast.addEventListener("hakam:no-connection", async () => {
    if (!(await savedLists()).length || toast.textContent !== toast.dataset.offline) return;
    toast.append(" ", Object.assign(document.createElement("a"), { href: settings.page, textContent: settings.offer }));
  });

  async function saveThisGame() {
    if (isStopped() || savesData() || (await savedLists()).includes(settings.contents)) return;
    await save(settings.contents);
  }

  show();
  if (!canSave) return;
  if (document.querySelector("[data-sheet]")) navigator.serviceWorker.register(settings.worker);
  if (!settings.contents) return;
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  addEventListener("load", () => setTimeout(() => whenIdle(saveThisGame), IDLE_MS));
  addEventListener("online", saveThisGame);
  // The worker of an earlier release does not understand the request, so the one that replaces it is asked again.
  if (navigator.serviceWorker.controller) navigator.serviceWorker.addEventListener("controllerchange", saveThisGame);
})();
