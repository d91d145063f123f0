// A cached page is the same for everyone. This asks which house rules are in force, and fetches its part under them.
(() => {
  "use strict";

  const KEY = "hakam:house-rules";
  const PATIENCE_MS = 4000;
  const { source } = document.currentScript.dataset;
  let asked, known;

  async function get(address, headers = {}) {
    const response = await fetch(address, { headers, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (!response.ok || !/HX-Request/i.test(response.headers.get("Vary"))) throw new Error(response.statusText);
    return response;
  }

  async function ask() {
    const rules = await get(source).then((response) => response.json()).catch(() => null);
    try {
      if (rules) localStorage.setItem(KEY, JSON.stringify(rules));
      return rules ?? JSON.parse(localStorage.getItem(KEY));
    } catch {
      return rules;
    }
  }

  // By game, as {GAME: ["target=500"]}. Without a signal it is the last answer, or null if there never was one.
  window.houseRules = () => asked ??= ask().then((rules) => known = rules);

  const inGame = (all, game) => (game ? all?.[game] ?? [] : Object.values(all ?? {}).flat()).join(".");

  async function follow(hook) {
    const { ourRules: game, region, page } = hook.dataset;
    delete hook.dataset.ourRules;
    const rules = inGame(await window.houseRules(), game);
    if (!rules) return;
    const address = new URL(page, location.href);
    address.searchParams.set("rules", rules);
    try {
      const html = await (await get(address, hook.closest("#search-popup") ? { "HX-Request": "true" } : {})).text();
      const ours = new DOMParser().parseFromString(html, "text/html").getElementById(region);
      if (!ours || ours.querySelector("[data-region]")) throw new Error("A saved copy of the published page");
      if (hook.isConnected) htmx.swap(hook.closest(`#${region}`), ours.innerHTML, { swapStyle: "innerHTML" });
    } catch {
      hook.querySelector(".notice").hidden = false;
    }
  }

  const followAll = () => document.querySelectorAll("[data-our-rules]").forEach(follow);
  document.addEventListener("htmx:afterSwap", followAll);
  addEventListener("pageshow", ({ persisted }) => { if (persisted) asked = known = undefined; });
  followAll();

  // Once they are known, a search takes them along, so that the published answer does not show first.
  document.addEventListener("focusin", ({ target }) => target.closest(".search-box") && window.houseRules());
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt.closest(".search-box") && inGame(known)) detail.parameters.rules = inGame(known);
  });

  if (document.querySelector("[data-agreement]")) {
    window.houseRules();
    document.addEventListener("input", ({ target }) => target.closest("[data-agreement] form")?.classList.add("is-edited"));
  }
})();
