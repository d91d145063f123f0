// A quiz's screen: its clock, and on a television the size at which all of it fits.
(() => {
  "use strict";

  const TICK_MS = 200;
  const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
  let told = null;
  let end = 0;

  // It only shows the seconds that the server said were left: the server decides when time is up.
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

  // Nobody can scroll a television from the sofa. Only its style sheet reads --fit.
  function fit() {
    const boxes = [...document.querySelectorAll(".night-stage, .night-explained")];
    for (const size of SIZES) {
      document.documentElement.style.setProperty("--fit", size);
      if (boxes.every((box) => box.scrollHeight <= box.clientHeight + 1)) return;
    }
  }

  function drawn() {
    tick();
    fit();
  }

  setInterval(tick, TICK_MS);
  for (const change of ["live:updated", "htmx:afterSwap", "resize", "load"]) addEventListener(change, drawn);
  drawn();
})();
