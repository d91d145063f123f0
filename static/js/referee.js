// A thumb is quicker than the network. Each tap builds on the answer to the one before, so a tap that comes while
// that answer is on its way waits for it.
(() => {
  "use strict";

  const referee = document.getElementById("referee");
  const waiting = [];
  let busy = false;

  referee.addEventListener("submit", (event) => {
    if (!busy) return;
    event.preventDefault();
    event.stopPropagation();
    // A move was chosen at the old table and might mean something else at the new one. A card is the same card.
    if (["add", "slot"].includes(event.submitter.name)) waiting.push(event.submitter);
  }, true);

  // Elsewhere a double tap counts once. Where a deck has equal cards, two quick taps on a key are two cards.
  addEventListener("click", (event) => {
    // By its place, because the first tap's answer may replace the key between the second's press and release.
    const key = event.detail > 1 && document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-repeats] .slot");
    if (!key) return;
    event.preventDefault();
    event.stopPropagation();
    key.click();
  }, true);

  referee.addEventListener("htmx:beforeRequest", () => { busy = true; });

  referee.addEventListener("htmx:afterSettle", () => {
    busy = false;
    const tap = waiting.shift();
    const twin = tap && [...referee.querySelectorAll("button")].find(({ name, value }) => name === tap.name && value === tap.value);
    if (twin) twin.click();
    else waiting.length = 0;
  });

  referee.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) return;
    busy = false;
    waiting.length = 0;
  });
})();
