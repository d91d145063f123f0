// The page's side of saving a game for use without a signal. The saving is done by offline-worker.js.
(() => {
  "use strict";

  // A plain form sent without a signal would be replaced by an error page, and what was typed would be lost.
  document.addEventListener("submit", (event) => {
    if (navigator.onLine || event.defaultPrevented) return;
    event.preventDefault();
    const toast = document.getElementById("toast");
    toast.textContent = toast.dataset.offline;
  });

  // The worker's caches are named "RELEASE CONTENTS", where CONTENTS is the address of a game's list of pages.
  async function isSaved(contents) {
    const cacheNames = (await caches.keys()).filter((name) => name.endsWith(` ${contents}`));
    const lists = cacheNames.map((cacheName) => caches.match(contents, { cacheName, ignoreVary: true }));
    return (await Promise.all(lists)).some(Boolean);
  }

  async function save(contents, workerUrl) {
    await navigator.serviceWorker.register(workerUrl);
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage(contents, [port2]);
    const { data: saved } = await new Promise((resolve) => { port1.onmessage = resolve; });
    if (saved) navigator.storage?.persist?.();
    return saved;
  }

  async function offerToSave(panel) {
    const show = (state) => {
      panel.dataset.state = state;
      panel.querySelector("[role=status]").textContent = panel.dataset[state];
    };
    panel.hidden = false;
    panel.querySelector("button").addEventListener("click", async () => {
      if (panel.dataset.state === "saving") return;
      show("saving");
      show(await save(panel.dataset.contents, panel.dataset.worker).catch(() => false) ? "saved" : "failed");
    });
    if (await isSaved(panel.dataset.contents)) show("saved");
  }

  if (!("serviceWorker" in navigator)) return;
  if (document.querySelector("[data-sheet]")) navigator.serviceWorker.register("/worker.js");
  document.querySelectorAll("[data-save-offline]").forEach(offerToSave);
  for (const item of document.querySelectorAll("[data-if-saved]")) {
    isSaved(item.dataset.ifSaved).then((saved) => { item.hidden = !saved; });
  }
})();
