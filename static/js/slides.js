// The slides are plain links. This adds keys and remote controls, swiping, full screen, and a screen that stays lit.
(() => {
  "use strict";

  const LEAST_SWIPE = 48;
  const [rightward, leftward] = document.dir === "rtl" ? ["previous", "next"] : ["next", "previous"];
  const KEYS = { ArrowRight: rightward, ArrowLeft: leftward, PageDown: "next", PageUp: "previous", " ": "next" };
  const fullScreen = document.querySelector("[data-full-screen]");

  // A press that comes while a slide is on its way is kept, so that a quick presenter loses none.
  const waiting = [];
  let isBusy = false;
  function go(selector) {
    if (isBusy) waiting.push(selector);
    else document.querySelector(selector)?.click();
  }
  const step = (way) => go(`#slide [data-step=${way}]`);
  const isSlides = ({ detail }) => detail.target?.id === "slide";
  document.addEventListener("htmx:beforeRequest", (event) => { isBusy ||= isSlides(event); });
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) return;
    isBusy = false;
    waiting.length = 0;
  });
  document.addEventListener("htmx:afterSettle", (event) => {
    if (!isSlides(event)) return;
    isBusy = false;
    while (waiting.length && !isBusy) go(waiting.shift());
    stayLit();
  });

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    if (event.key === " " && event.target.closest("button")) return;
    if (event.key in KEYS) step(KEYS[event.key]);
    else if (event.key === "Home") go(".slide-list a:first-child");
    else if (event.key === "End") go(".slide-list a:last-child");
    else if (event.code === "KeyF" && !fullScreen.hidden) fullScreen.click();
    else return;
    event.preventDefault();
  });

  let start = null;
  document.addEventListener("touchstart", ({ touches }) => {
    start = touches.length === 1 && !(visualViewport?.scale > 1) ? touches[0] : null;
  }, { passive: true });
  document.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(LEAST_SWIPE, 2 * Math.abs(down))) step(across < 0 ? rightward : leftward);
  });

  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  });
  document.addEventListener("fullscreenchange", () => {
    fullScreen.setAttribute("aria-pressed", Boolean(document.fullscreenElement));
  });

  let lit = null;
  async function stayLit() {
    if (!lit || lit.released) lit = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  document.addEventListener("visibilitychange", stayLit);
  stayLit();
})();
