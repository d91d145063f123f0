// The results under the search box close on Escape or a tap elsewhere, and the arrow keys walk through them.
(() => {
  "use strict";

  const popup = document.getElementById("search-popup");
  const results = popup ?? document.getElementById("search-page");
  const field = document.querySelector(".search-box input[type=search]");
  if (!results || !field) return;

  // An answer left under a newer question would be read as the answer to it. Our 400 brings its own message.
  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError", "hakam:unanswered"]) {
    field.addEventListener(failure, ({ detail }) => detail?.xhr.status === 400 || results.replaceChildren());
  }

  if (!popup) return;
  const area = popup.parentElement;

  // The pop-up has no address, so its query is left in the history entry for Back to find, once.
  const remember = (search) => history.replaceState({ ...history.state, search }, "");
  popup.addEventListener("click", ({ target }) => target.closest("a") && remember(field.value));
  function reopen() {
    if (!history.state?.search) return;
    field.value = history.state.search;
    remember(null);
    field.dispatchEvent(new Event("input"));
  }
  addEventListener("pageshow", reopen);

  field.addEventListener("input", () => { popup.hidden = false; });
  for (const event of ["click", "focusin"]) {
    document.addEventListener(event, ({ target }) => { popup.hidden = !area.contains(target); });
  }
  // A link to another part of this same page loads nothing, so nothing else would close the results.
  addEventListener("hashchange", () => {
    popup.hidden = true;
    reopen();
  });

  area.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !popup.hidden) {
      event.preventDefault();
      field.focus();
      popup.hidden = true;
    } else if (step) {
      event.preventDefault();
      popup.hidden = false;
      const isShown = (stop) => stop.offsetParent && !stop.closest("details:not([open]) > :not(summary)");
      const stops = [field, ...popup.querySelectorAll("a, button, summary")].filter(isShown);
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    }
  });
})();
