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
  let timer;

  function watch(stage, frames) {
    const focused = document.activeElement;
    const screen = stage.firstElementChild;
    const now = practice.querySelector(".play-now");

    function finish() {
      clearTimeout(timer);
      stage.remove();
      practice.classList.remove("is-watching");
      if (now.contains(focused)) focused.focus({ preventScroll: true });
      now.querySelector("[data-reveal]").scrollIntoView({ block: "nearest" });
    }

    function showNext() {
      const frame = frames.shift();
      if (!frame) return finish();
      screen.replaceChildren(frame.content);
      const reading = GLANCE_MS + READING_MS_A_LETTER * screen.querySelector(".play-told").textContent.length;
      timer = setTimeout(showNext, "brief" in frame.dataset ? BRIEF_MS : Math.min(reading, LONGEST_MS));
    }

    stage.style.minBlockSize = `${now.offsetHeight}px`;
    stage.hidden = false;
    practice.classList.add("is-watching");
    // The second half of a double tap on a card is no wish to skip.
    stage.addEventListener("click", ({ detail, target }) => (detail < 2 || target.closest("button")) && finish());
    showNext();
    stage.querySelector(":scope > button").focus({ preventScroll: true });
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== practice) return;
    clearTimeout(timer);
    practice.classList.remove("is-watching");
    const stage = practice.querySelector(".play-stage");
    if (stage) watch(stage, [...practice.querySelectorAll("template")]);
  });
})();
