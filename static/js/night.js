// Counts down the seconds that the server said were left. It only shows them: the server decides when time is up.
(() => {
  "use strict";

  const TICK_MS = 200;
  let told = null;
  let end = 0;

  function tick() {
    const clock = document.querySelector("[data-seconds-left]");
    if (!clock) return;
    if (clock.dataset.secondsLeft !== told) {
      told = clock.dataset.secondsLeft;
      end = Date.now() + told * 1000;
    }
    const left = Math.max(0, (end - Date.now()) / 1000);
    clock.querySelector("progress").value = left;
    clock.querySelector("b").textContent = Math.ceil(left);
  }

  setInterval(tick, TICK_MS);
  for (const redrawn of ["live:updated", "htmx:afterSwap"]) document.addEventListener(redrawn, tick);
  tick();
})();
