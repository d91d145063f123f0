// Keeps the reader's place on the reading pages: the step, the open answer and the section in view.
(() => {
  "use strict";

  const header = document.querySelector(".site-header");
  const target = () => document.getElementById(location.hash.slice(1));

  function changeAddress(change, state = {}) {
    const address = new URL(location.href);
    change(address);
    history.replaceState({ ...history.state, ...state }, "", address);
    dispatchEvent(new Event("hakam:address"));
  }

  // An example's buttons stay under the finger, however long its sentence grows, and its step goes into the address.
  const buttonsOf = (example) => example.querySelector(".stepper").getBoundingClientRect().top;
  let buttonsWereAt;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.matches("[data-example]")) buttonsWereAt = buttonsOf(detail.target);
  });
  document.addEventListener("htmx:afterSwap", ({ target: example }) => {
    if (!example.matches("[data-example]")) return;
    header.classList.remove("recalled");
    scrollBy(0, buttonsOf(example) - buttonsWereAt);
    example.scrollIntoView({ block: "nearest" });
    changeAddress((address) => {
      if (example.dataset.example === "1") address.searchParams.delete(example.id);
      else address.searchParams.set(example.id, example.dataset.example);
      address.hash = example.id;
    });
  });

  // The address names the answer last opened, and the history remembers the others, so Back finds them all open.
  const answers = [...document.querySelectorAll("details[data-faq]")];
  for (const answer of answers) {
    if (history.state?.open?.includes(answer.id)) answer.open = true;
    answer.addEventListener("toggle", () => {
      const open = answers.filter((each) => each.open).map((each) => each.id);
      if (answer.open && history.state?.open?.includes(answer.id)) return;
      changeAddress((address) => {
        if (answer.open !== answer.contains(target())) address.hash = answer.open ? answer.id : "";
      }, { open });
    });
  }

  function goToTarget() {
    const moved = target()?.closest("[data-moved]");
    if (moved) location.replace(moved.querySelector("a").href + location.hash);
    const answer = target()?.closest("details[data-faq]");
    if (answer) answer.open = true;
  }
  addEventListener("hashchange", goToTarget);
  goToTarget();

  // The header comes back when the reader scrolls up, so that the language can be changed from anywhere on the page.
  const GESTURE_MS = 1000;
  const READING_LINE = 120;
  let [gestureAt, lastY, place, forgetPlace] = [-Infinity, scrollY, "", undefined];
  for (const gesture of ["wheel", "touchmove"]) {
    addEventListener(gesture, ({ timeStamp }) => { gestureAt = timeStamp; }, { passive: true });
  }

  function placeInView() {
    const box = target()?.getBoundingClientRect();
    if (scrollY < innerHeight / 2 || (box && box.bottom > 0 && box.top < innerHeight)) return "";
    const parts = [...document.querySelectorAll("main :is(section, article, li, details[open], .term, .example)[id]")];
    const unread = parts.filter((part) => !part.closest("details:not([open])")
      && part.getBoundingClientRect().bottom > READING_LINE);
    return (unread.findLast((part) => part.getBoundingClientRect().top <= READING_LINE) ?? unread[0])?.id ?? "";
  }

  addEventListener("scroll", ({ timeStamp }) => {
    if (Math.abs(scrollY - lastY) > 8) {
      const wasAskedFor = timeStamp - gestureAt < GESTURE_MS || header.classList.contains("recalled");
      header.classList.toggle("recalled", scrollY < lastY && wasAskedFor);
      lastY = scrollY;
    }
    // A leap to the very top is how a keyboard or a tap on the status bar reaches the switch: the place outlives it.
    clearTimeout(forgetPlace);
    if (scrollY > 0) place = placeInView();
    else forgetPlace = setTimeout(() => { place = ""; }, 5000);
  }, { passive: true });
  addEventListener("hashchange", () => header.classList.remove("recalled"));

  for (const link of document.querySelectorAll(".language-switch")) {
    link.addEventListener("click", () => {
      const anchor = (scrollY > 0 ? placeInView() : place) || location.hash;
      if (anchor) link.hash = anchor;
    });
  }
})();
