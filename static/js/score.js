// The score sheet works without this. It keeps the screen awake and the sheet fresh, and makes tapped cards instant.
(() => {
  "use strict";

  const sheet = document.getElementById("sheet");
  const REFRESH_MS = 3000;
  const PATIENCE_MS = 10000;
  const live = () => sheet.querySelector("[data-live]");

  // A browser lets the lock go whenever the page is hidden, and some grant it only after a touch.
  let awake = false;
  async function stayAwake() {
    if (awake || document.hidden || !live() || !navigator.wakeLock) return;
    awake = true;
    try {
      (await navigator.wakeLock.request("screen")).addEventListener("release", () => { awake = false; });
    } catch {
      awake = false;
    }
  }

  // What another phone adds appears here, round a form that is being filled in, and never over a request of our own.
  let refreshing = false;
  async function refresh() {
    const shown = live();
    if (refreshing || document.hidden || !shown) return;
    const isInUse = () => Boolean(sheet.querySelector("#round:is([data-touched], :has(input:focus))"));
    const keep = isInUse();
    const warning = shown.querySelector("[data-out-of-touch]");
    refreshing = true;
    try {
      const response = await fetch(shown.dataset.live + (keep ? "&keep" : ""), {
        headers: { "HX-Request": "true" },
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
      const html = await response.text();
      warning.hidden = response.ok;
      const undisturbed = shown.isConnected && keep === isInUse() && !sheet.querySelector(".htmx-request");
      if (response.status === 200 && undisturbed) htmx.swap(sheet, html, { swapStyle: "innerHTML", settleDelay: 0 });
    } catch {
      warning.hidden = false;
    } finally {
      refreshing = false;
    }
  }

  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();

  // Touti's points are typed or tapped, never both. The cards counted are the bidders' unless someone says otherwise.
  sheet.addEventListener("input", ({ target }) => {
    const { form, name } = target;
    if (form?.id !== "round") return;
    form.dataset.touched = "";
    if (name === "cards") form.elements.points.value = "";
    if (name === "points") for (const card of form.elements.cards) card.checked = false;
    if (name === "team" && form.elements.side?.value === "") form.elements.side.value = target.value;
    if (target.closest(".picking")) showSum(target);
  }, true);

  // Each key carries what the engine says its card counts. Without this script, the server appends it.
  const termsOf = (box) => box.value.split("+").map((term) => term.trim()).filter(Boolean);

  function showSum(box) {
    const sum = termsOf(box).reduce((total, term) => total + Number(term), 0);
    box.parentElement.querySelector("output").value = Number.isInteger(sum) ? sum : "";
  }

  sheet.addEventListener("click", (event) => {
    const key = event.target.closest("[data-keys-for] [name=tap]");
    if (!key) return;
    event.preventDefault();
    const box = document.getElementById(key.closest("[data-keys-for]").dataset.keysFor);
    box.value = (key.value === "erase" ? termsOf(box).slice(0, -1) : [...termsOf(box), key.value]).join("+");
    box.scrollLeft = box.scrollWidth;
    showSum(box);
  });

  // The keypad's "next" goes to the next player's box, and only the last one saves.
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const boxes = [...sheet.querySelectorAll(".count > [inputmode]")];
    const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
})();
