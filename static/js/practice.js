// Shows the others' moves one after another. The page already holds the table as it ends up, and a template for each
// move on the way; without this script the learner reads the same moves in a list.
(() => {
  "use strict";

  // Among friends it comes and goes with the room round it.
  let practice = document.getElementById("practice");
  const announcer = document.getElementById("announcer");
  const BRIEF_MS = 600;
  const MOST_BRIEF_WORDS = 12;
  const GLANCE_MS = 200;
  const READING_MS_A_WORD = 280;
  const FASTER = 0.45;
  const MOST_AMONG_FRIENDS_MS = 1300; // the others are waiting
  let timer;
  let stopWatching = null;

  // A browser may forbid storage; the pace then lasts as long as the page.
  let isFaster = false;
  try { isFaster = localStorage.getItem("practice-pace") === "faster"; } catch {}

  function switchPace(button) {
    isFaster = !isFaster;
    button.setAttribute("aria-pressed", isFaster);
    try { localStorage.setItem("practice-pace", isFaster ? "faster" : "usual"); } catch {}
  }

  // Scroll no more than it takes to show the table and the prompt, and the tools too where there is room.
  function bringIntoView(now) {
    const room = innerHeight - parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
    const { top } = now.getBoundingClientRect();
    const [news, tools] = [".play-news", ".play-tools"].map((part) => now.querySelector(part).getBoundingClientRect());
    const wanted = Math.min(top, Math.max(0, Math.max(tools.bottom, now.firstElementChild.getBoundingClientRect().bottom) - room));
    scrollBy(0, Math.max(wanted, Math.min(news.bottom - room, news.top)));
  }

  function watch(stage, now, frames) {
    const focused = document.activeElement;
    const [screen, progress, pause, pace, previous] =
      [".play-screen", "progress", "[data-pause]", "[data-faster]", "[data-step=previous]"].map((part) => stage.querySelector(part));
    let shown = 0;

    stopWatching = () => {
      stopWatching = null;
      clearTimeout(timer);
      for (const each of [stage, ...frames]) each.remove();
      practice.classList.remove("is-watching");
      if (now.contains(focused)) focused.focus({ preventScroll: true });
    };

    function finish() {
      stopWatching();
      bringIntoView(now);
    }

    function wait() {
      clearTimeout(timer);
      if (stage.classList.contains("is-paused")) return;
      const words = stage.querySelector(".play-told").textContent.trim().split(/\s+/).length;
      const reading = "brief" in frames[shown].dataset && words <= MOST_BRIEF_WORDS ? BRIEF_MS : GLANCE_MS + READING_MS_A_WORD * words;
      const most = practice.closest("[data-live]") ? MOST_AMONG_FRIENDS_MS : Infinity;
      timer = setTimeout(show, Math.min(reading, most) * (isFaster ? FASTER : 1), shown + 1);
    }

    function show(index) {
      if (index === frames.length) return finish();
      shown = Math.max(index, 0);
      const [table, told] = document.importNode(frames[shown].content, true).children;
      stage.querySelector(".play-told").replaceWith(told);
      screen.replaceChildren(table);
      progress.value = shown + 1;
      previous.setAttribute("aria-disabled", shown === 0);
      wait();
    }

    // Whoever steps wants time to read, so the clock stops until they start it again.
    function step(by) {
      stage.classList.add("is-paused");
      show(shown + by);
      if (stage.isConnected) announcer.textContent = stage.querySelector(".play-told").textContent;
    }

    stage.hidden = false;
    practice.classList.add("is-watching");
    pace.setAttribute("aria-pressed", isFaster);
    stage.addEventListener("click", ({ detail, target }) => {
      const button = target.closest("button");
      if (button === pace) switchPace(pace);
      else if (button === pause) stage.classList.toggle("is-paused");
      else if (button?.dataset.step) return step(button === previous ? -1 : 1);
      else if (button) return finish();
      // The second half of a double tap on a card is no wish to hurry.
      else if (detail < 2) return show(shown + 1);
      wait();
    });
    show(0);
    stage.scrollIntoView({ block: "nearest" });
    stage.querySelector("[data-skip]").focus({ preventScroll: true });
  }

  if (practice && !location.hash && !practice.querySelector(".play-setup")) bringIntoView(practice.querySelector(".play-now"));

  function drawn({ target, type }) {
    const wasThere = Boolean(practice);
    practice = document.getElementById("practice");
    if (!target.contains(practice)) return;
    clearTimeout(timer);
    stopWatching = null;
    practice.classList.remove("is-watching");
    const stage = practice.querySelector(".play-stage");
    const now = practice.querySelector(".play-now");
    // Another's move must not pull the page away from someone who has scrolled down to read.
    const isReading = type === "live:updated" && wasThere && now.getBoundingClientRect().bottom < innerHeight / 2;
    if (!isReading) bringIntoView(now);
    const frames = [...practice.querySelectorAll("template")];
    if (stage && isReading) for (const each of [stage, ...frames]) each.remove();
    else if (stage) watch(stage, now, frames);
  }

  document.addEventListener("htmx:afterSwap", drawn);
  document.addEventListener("live:updated", drawn);
  // A friend's move cuts the earlier ones short, so that no screen falls behind.
  document.addEventListener("live:answer", () => stopWatching?.());
})();
