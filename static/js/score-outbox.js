// Rounds that have not reached their sheet. They outlive the browser, and any page that loads this sends them, in order.
// Each has a token, by which the server knows one that it already has: so two tabs, or a lost reply, cannot double it.
window.outbox ??= (() => {
  "use strict";

  const PREFIX = "unsent ";
  const RETRY_MS = 3000;
  const PATIENCE_MS = 6000;
  const keyOf = (round) => `${PREFIX}${round.sheet} ${round.fields.token}`;
  const tell = (name, detail) => dispatchEvent(new CustomEvent(`outbox:${name}`, { detail }));
  const inFlight = new Set();
  let csrfToken = "";

  function all() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => JSON.parse(localStorage[key])).sort((one, other) => one.place - other.place);
    } catch {
      return [];
    }
  }

  const waiting = (sheet) => all().filter((round) => round.sheet === sheet);
  const isStored = (round) => localStorage[keyOf(round)] === JSON.stringify(round);

  // False if the browser stores nothing, and then nobody may be told that the round is kept.
  function put(round) {
    try {
      localStorage.setItem(keyOf(round), JSON.stringify(round));
    } catch {
      return false;
    }
    tell("changed");
    return true;
  }

  function remove(round) {
    localStorage.removeItem(keyOf(round));
    tell("changed");
  }

  async function ask(url, options) {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const response = await fetch(url, { headers: { "HX-Request": "true" }, signal, ...options });
    const html = await response.text();
    return { response, html, page: new DOMParser().parseFromString(html, "text/html") };
  }

  // The CSRF token of the page that took the round may be stale by now, so a fresh one is asked for.
  async function post(round) {
    // An open sheet is answered in the language that it is showing.
    const address = document.querySelector(`[data-sheet="${round.sheet}"]`)?.dataset.address ?? round.address;
    if (!csrfToken) {
      const answer = await ask(address);
      csrfToken = answer.page.querySelector("[name=csrfmiddlewaretoken]")?.value;
      if (!csrfToken) return answer;
    }
    const body = new URLSearchParams({ ...round.fields, csrfmiddlewaretoken: csrfToken });
    const answer = await ask(address, { method: "POST", body });
    if (answer.response.status === 403) csrfToken = "";
    return answer;
  }

  // A round that the sheet refuses stays, with the reason, and holds back those after it until someone decides.
  async function send(round) {
    const { response, html, page } = await post(round);
    if (!isStored(round)) return false;
    if (response.headers.get("Hakam-Saved") === round.fields.token) {
      tell("saved", { sheet: round.sheet, html });
      remove(round);
      return true;
    }
    const reason = page.querySelector("[data-conflict], #round .error, [data-gone] h1");
    if (reason) {
      const again = page.querySelector("#round")?.elements;
      const retry = response.status === 409 && again ? { seen: again.seen.value, token: again.token.value } : null;
      put({ ...round, clash: reason.textContent, retry });
    }
    return false;
  }

  let sending = false;
  async function flush() {
    if (sending) return;
    sending = true;
    for (const sheet of new Set(all().map((round) => round.sheet))) {
      try {
        const isDue = (round) => round && !round.clash && !inFlight.has(round.fields.token);
        for (let next; isDue(next = waiting(sheet)[0]) && await send(next););
      } catch {
        // Still no signal.
      }
    }
    sending = false;
  }

  setInterval(flush, RETRY_MS);
  addEventListener("online", flush);
  addEventListener("storage", () => tell("changed"));
  setTimeout(flush);
  return { waiting, put, remove, flush, inFlight };
})();
