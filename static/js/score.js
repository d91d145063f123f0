// The score sheet works without this. It keeps the screen awake and the sheet fresh, and makes tapped cards instant.
(() => {
  "use strict";

  const sheet = document.getElementById("sheet");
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
  function show(html) {
    const form = sheet.querySelector("#round:is([data-touched], :has(input:focus))");
    // A round that was taken back may have arrived after all. Shown as played, its correction would look like the next.
    const hasArrived = form && "takenBack" in form.dataset && html.includes(form.elements.token.value);
    if (hasArrived || sheet.querySelector(".htmx-request")) return;
    const kept = form ? html.replace('<form id="round"', "$& hx-preserve") : html;
    htmx.swap(sheet, kept, { swapStyle: "innerHTML", settleDelay: 0 });
  }

  sheet.addEventListener("live:answer", (event) => {
    if (!/\sdata-(live=|gone\s)/.test(event.detail.html)) return;
    event.preventDefault();
    show(event.detail.html);
  });
  addEventListener("outbox:saved", ({ detail }) => {
    const shown = live()?.dataset;
    const isOlder = Number(detail.html.match(/data-live-version="(\d+)"/)?.[1]) < Number(shown?.liveVersion);
    if (detail.sheet === shown?.sheet && !isOlder) show(detail.html);
  });

  // House rules that were agreed in another tab are in a cookie, of which the server can tell nothing.
  const refresh = () => live() && htmx.trigger(live(), "live:refresh");
  for (const back of ["storage", "focus"]) addEventListener(back, refresh);
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();

  // Card points are typed or tapped, never both.
  sheet.addEventListener("input", ({ target }) => {
    const { form, name } = target;
    if (form?.id !== "round") return;
    form.dataset.touched = "";
    if (name === "cards") form.elements.points.value = "";
    if (name === "points") for (const card of form.elements.cards) card.checked = false;
    showSums();
  }, true);

  // The other language opens with what has been entered so far. Keyboards and long presses need the link ready.
  function carryDraft() {
    const form = sheet.querySelector("#round[data-touched]");
    const draft = new URLSearchParams(form ? new FormData(form) : location.search);
    if (form) draft.set("draft", draft.get("picking") ?? draft.get("mode"));
    draft.delete("csrfmiddlewaretoken");
    const path = (form?.getAttribute("action") ?? location.pathname).replace(/^\/[^/]+/, "");
    const query = form || !draft.has("draft") ? String(draft) : "";
    for (const link of document.querySelectorAll(".language-switch")) {
      link.href = `/${link.hreflang}${path}${query && "?"}${query}${location.hash}`;
    }
  }
  for (const link of document.querySelectorAll(".language-switch")) {
    for (const approach of ["pointerdown", "focus", "click"]) link.addEventListener(approach, carryDraft);
  }

  // The twin of `rules.typed.read_sum`, which a browser test holds it to. Null if the text is no sum.
  const DIGIT = /\p{Nd}/u;
  function plainDigit(digit) {
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before += 1;
    return before % 10;
  }
  const tidy = (text) => text.replace(/\p{Cf}/gu, "").replace(/\p{Nd}/gu, plainDigit).replaceAll("٫", ".").trim();
  const termsOf = (box) => tidy(box.value).match(/[^\s,،٬+＋]+/g) ?? [];
  window.readSum = (box) => {
    const terms = termsOf(box);
    const isSum = terms.every((term) => /^\d+(\.00?)?$/.test(term)) && (terms.length || !tidy(box.value));
    return isSum ? { terms: terms.map(Number), total: terms.reduce((sum, term) => sum + Number(term), 0) } : null;
  };

  function showSums() {
    for (const shown of sheet.querySelectorAll("[data-sum-of]")) {
      const row = shown.closest(".count");
      const sum = readSum(row.querySelector("[inputmode]"));
      const total = row.querySelector("output");
      if (total) total.value = sum?.total ?? "";
      shown.textContent = sum?.terms.length > 1 && !total ? `${sum.terms.join(" + ")} = ${sum.total}` : "";
    }
  }
  for (const redrawn of ["htmx:afterSwap", "score:filled"]) sheet.addEventListener(redrawn, showSums);
  showSums();

  // Each key carries what the engine says its card counts. Without this script, the server appends it.
  sheet.addEventListener("click", (event) => {
    const key = event.target.closest("[data-keys-for] [name=tap]");
    if (!key) return;
    event.preventDefault();
    const box = document.getElementById(key.closest("[data-keys-for]").dataset.keysFor);
    box.value = (key.value === "erase" ? termsOf(box).slice(0, -1) : [...termsOf(box), key.value]).join("+");
    box.scrollLeft = box.scrollWidth;
    showSums();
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
