// The results under the search box close on Escape or a tap elsewhere, and the arrow keys walk through them.
(() => {
  "use strict";

  const popup = document.getElementById("search-popup");
  if (!popup) return;
  const area = popup.parentElement;
  const field = area.querySelector("input[type=search]");

  field.addEventListener("input", () => { popup.hidden = false; });
  for (const event of ["click", "focusin"]) {
    document.addEventListener(event, ({ target }) => { popup.hidden = !area.contains(target); });
  }
  // A link to another part of this same page loads nothing, so nothing else would close the results.
  addEventListener("hashchange", () => { popup.hidden = true; });

  area.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !popup.hidden) {
      event.preventDefault();
      field.focus();
      popup.hidden = true;
    } else if (step) {
      event.preventDefault();
      popup.hidden = false;
      const stops = [field, ...popup.querySelectorAll("a")];
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    }
  });
})();
