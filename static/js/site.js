// What every page shares. The site works without it; it makes htmx's swaps as safe and as clear as page loads.
(() => {
  "use strict";

  const toast = document.getElementById("toast");
  const notice = document.getElementById("notice");
  const announcer = document.getElementById("announcer");
  const DOUBLE_TAP_MS = 350;
  const TOAST_MS = 2500;
  let toastTimer;

  function say(message, { stay = false } = {}) {
    clearTimeout(toastTimer);
    toast.textContent = message;
    if (message && !stay) toastTimer = setTimeout(say, TOAST_MS, "");
  }

  // An empty place that fills itself has promised nothing, so its failure is no news.
  const isUnasked = (place) => place.matches("[hx-trigger=load]") && !place.textContent.trim();

  // Failures leave the page, and what was typed, as they are. The site's own errors are aimed at #notice.
  // A proxy's page, or a network's sign-in page, has no place in ours whatever its status: neither varies on htmx.
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ target }) => {
      if (isUnasked(target)) return;
      say(toast.dataset.offline, { stay: true });
      toast.dispatchEvent(new Event("hakam:no-connection"));
    });
  }
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    notice.replaceChildren();
    const { xhr, requestConfig: { elt } } = detail;
    const isOurs = /HX-Request/i.test(xhr.getResponseHeader("Vary"));
    if (!isOurs || (xhr.status >= 500 && !xhr.getResponseHeader("HX-Retarget"))) {
      Object.assign(detail, { shouldSwap: false, isError: true });
      elt.dispatchEvent(new Event("hakam:unanswered"));
      if (!isUnasked(elt)) say(xhr.status >= 400 ? toast.dataset.failed : toast.dataset.offline, { stay: true });
    } else if ([toast.dataset.offline, toast.dataset.failed].includes(toast.firstChild?.textContent)) {
      say("");
    }
  });
  toast.addEventListener("click", () => say(""));
  notice.addEventListener("click", ({ target }) => target.closest("a, button") || notice.replaceChildren());

  // A double tap counts once: its second half must not land on whatever the first put under the finger.
  let lastTap = null;
  let lastRequestTap = null;
  document.addEventListener("click", (event) => {
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: event.target.closest("a, button") };
    const first = lastRequestTap;
    const repeats = first && event.detail > 1 && tap.time - first.time < DOUBLE_TAP_MS
      && Math.hypot(tap.x - first.x, tap.y - first.y) < 24;
    if (repeats && tap.control) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      lastTap = tap;
    }
  }, true);

  // Nor may a write be sent again while it is on its way.
  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.verb !== "get" && event.detail.elt.classList.contains("htmx-request")) event.preventDefault();
  });

  // Focus survives a swap: it returns to the same control, or else goes to what the swap has to say.
  let focused = null;
  document.addEventListener("htmx:beforeRequest", () => { lastRequestTap = lastTap; });
  document.addEventListener("htmx:beforeSwap", () => { focused = document.activeElement; });

  function successor(old, region) {
    const twin = [...region.querySelectorAll("a, button:enabled, input:enabled, summary")].find((control) =>
      control.tagName === old.tagName && control.name === old.name && control.value === old.value
      && control.dataset.move === old.dataset.move && control.textContent === old.textContent
      && control.querySelector("[data-card]")?.dataset.card === old.querySelector("[data-card]")?.dataset.card);
    const first = (selector) => region.querySelector(selector);
    return first("input[aria-invalid=true]") ?? first("[data-focus]") ?? twin
      ?? first("[data-reveal]") ?? first("[data-announce]") ?? first("h1, h2") ?? region;
  }

  document.addEventListener("htmx:afterSwap", ({ target: region }) => {
    const news = region.matches("[data-announce]") ? [region] : [...region.querySelectorAll("[data-announce]")];
    if (news.length) {
      const outermost = news.filter((item) => !news.some((other) => other !== item && other.contains(item)));
      announcer.textContent = outermost.map((item) => item.innerText).join(" ");
    }
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      const next = successor(focused, region);
      if (next.tabIndex < 0) next.tabIndex = -1;
      next.focus({ preventScroll: true });
    }
    // A keyboard's focus is kept in sight, but the news comes first if there is no room for both.
    if (focused && !focused.isConnected) region.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest" });
    region.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  });

  // The language switch follows the address bar, which htmx changes without redrawing the header.
  function followAddress() {
    const rest = location.pathname.replace(/^\/[^/]+/, "") + location.search + location.hash;
    for (const link of document.querySelectorAll(".language-switch")) link.href = `/${link.hreflang}${rest}`;
  }
  for (const change of ["htmx:pushedIntoHistory", "htmx:replacedInHistory", "hashchange", "hakam:address"]) {
    addEventListener(change, followAddress);
  }
  for (const link of document.querySelectorAll(".language-switch")) {
    if (location.hash) link.hash = location.hash;
    // The link's ping does the same without a script, but some browsers never send one.
    link.addEventListener("click", () => {
      document.cookie = `django_language=${link.hreflang}; path=/; max-age=31536000; samesite=lax`;
    });
  }

  // Buttons that need a script are sent hidden.
  function revealScriptedButtons() {
    for (const button of document.querySelectorAll("button[hidden]:is([data-copy], [data-share], [data-print])")) {
      button.hidden = false;
    }
  }
  document.addEventListener("htmx:afterSettle", revealScriptedButtons);
  document.addEventListener("htmx:afterSwap", revealScriptedButtons);
  revealScriptedButtons();

  async function copy(url) {
    try {
      await navigator.clipboard.writeText(url);
      say(toast.dataset.copied);
    } catch {
      prompt(toast.dataset.copyByHand, url);
    }
  }

  document.addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(":is(.game-switch, .language-menu)[open]")) menu.open = menu.contains(target);
    if (target.closest("[data-print]")) print();
    const button = target.closest("[data-copy], [data-share]");
    if (!button) return;
    const url = new URL(button.dataset.copy ?? button.dataset.share, location.href).href;
    if ("share" in button.dataset && navigator.share) {
      navigator.share({ title: document.title, url }).catch((error) => error.name === "AbortError" || copy(url));
    } else {
      copy(url);
    }
  });

  // A row that scrolls sideways opens at what is chosen in it.
  for (const chosen of document.querySelectorAll("[data-strip] > [aria-current]")) {
    const [item, strip] = [chosen, chosen.parentElement].map((box) => box.getBoundingClientRect());
    chosen.parentElement.scrollLeft += item.left + item.width / 2 - strip.left - strip.width / 2;
  }
})();
