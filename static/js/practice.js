// Shows the others' moves one after another. The page already holds the table as it ends up, and a template for each
// move on the way; without this script the learner reads the same moves in a list.
(() => {
  "use strict";

  const practice = document.getElementById("practice");
  if (!practice) return;
  const BRIEF_MS = 600;
  const GLANCE_MS = 650;
  const READING_MS_A_LETTER = 11;
  const LONGEST_MS = 2400;
  const FASTER = 0.45;
  let timer;

  // A browser may forbid storage; the pace then lasts as long as the page.
  let isFaster = false;
  try { isFaster = localStorage.getItem("practice-pace") === "faster"; } catch {}

  function switchPace(button) {
    isFaster = !isFaster;
    button.setAttribute("aria-pressed", isFaster);
    try { localStorage.setItem("practice-pace", isFaster ? "faster" : "usual"); } catch {}
  }

  // Show as much of the table as there is room for above the hand and the buttons.
  function bringIntoView(now) {
    const { top, height } = now.getBoundingClientRect();
    const room = innerHeight - parseFloat(getComputedStyle(now).scrollMarginBottom);
    if (top < 0) now.scrollIntoView({ block: height > room ? "end" : "start" });
    now.querySelector("[data-reveal]").scrollIntoView({ block: "nearest" });
  }

  function watch(stage, now, frames) {
    const focused = document.activeElement;
    const screen = stage.querySelector(".play-screen");
    const pace = stage.querySelector("[data-faster]");

    function finish() {
      clearTimeout(timer);
      stage.remove();
      practice.classList.remove("is-watching");
      if (now.contains(focused)) focused.focus({ preventScroll: true });
      bringIntoView(now);
    }

    function showNext() {
      const frame = frames.shift();
      if (!frame) return finish();
      const told = frame.content.querySelector(".play-told");
      stage.querySelector(".play-told").replaceWith(told);
      screen.replaceChildren(frame.content);
      const reading = Math.min(GLANCE_MS + READING_MS_A_LETTER * told.textContent.length, LONGEST_MS);
      timer = setTimeout(showNext, ("brief" in frame.dataset ? BRIEF_MS : reading) * (isFaster ? FASTER : 1));
    }

    stage.style.minBlockSize = `${now.offsetHeight}px`;
    stage.hidden = false;
    practice.classList.add("is-watching");
    pace.setAttribute("aria-pressed", isFaster);
    stage.addEventListener("click", ({ detail, target }) => {
      // The second half of a double tap on a card is no wish to skip.
      const skips = detail < 2 || target.closest("[data-skip]");
      if (target === pace) switchPace(pace);
      else if (skips) finish();
    });
    showNext();
    stage.querySelector("[data-skip]").focus({ preventScroll: true });
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== practice) return;
    clearTimeout(timer);
    practice.classList.remove("is-watching");
    const stage = practice.querySelector(".play-stage");
    const now = practice.querySelector(".play-now");
    bringIntoView(now);
    if (stage) watch(stage, now, [...practice.querySelectorAll("template")]);
  });
})();
