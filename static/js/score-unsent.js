// An open sheet without a signal: it takes rounds, and shows provisional totals until the outbox has sent them.
// No rule is here. `data-ahead` has the engine's score for every round that the form can send, or the bounds of its boxes.
(() => {
  "use strict";

  const sheet = document.getElementById("sheet");
  const PATIENCE_MS = 6000;
  const DOUBLE_TAP_MS = 350;
  const find = (selector) => sheet.querySelector(selector);
  const key = () => find("[data-sheet]")?.dataset.sheet;
  const ahead = () => JSON.parse(find("[data-ahead]")?.dataset.ahead ?? "null");
  const roundForm = () => find("[data-ahead] #round");
  const newToken = () => Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const isOutOfTouch = () => !navigator.onLine || find("[data-out-of-touch]")?.hidden === false;

  function scoreOf(form, fields) {
    const { scores, mode } = ahead();
    if (fields.mode !== mode || "draft" in fields) return null;
    if (scores?.table) {
      const values = scores.fields.map((name) => fields[name]);
      return scores.table[values.join(" ")] ?? scores.table[values[0]];
    }
    if (!scores?.boxes.every((name) => form.elements[name])) return null;
    const totals = scores.boxes.map((name) => readSum(form.elements[name])?.total);
    const fits = totals.every((total) => total <= scores.most) && totals.filter((total) => !total).length <= scores.zeros;
    return fits ? Object.fromEntries(scores.boxes.map((name, place) => [name, totals[place]])) : null;
  }

  function fill(form, fields) {
    const usual = form.querySelector("[data-usual]");
    if (usual) {
      form.replaceChildren(...form.querySelectorAll(":scope > [type=hidden]"), usual.content);
      form.elements.mode.value = ahead().mode;
    }
    for (const box of form.querySelectorAll("input:not([type=hidden])")) {
      if (box.type === "radio") box.checked = box.value === fields[box.name];
      else box.value = fields[box.name] ?? "";
      box.removeAttribute("aria-invalid");
    }
    for (const error of form.querySelectorAll(".error")) error.remove();
    form.elements.token.value = fields.token;
    sheet.dispatchEvent(new Event("score:filled"));
  }

  function startNextRound(form) {
    lastKept = performance.now();
    fill(form, { token: newToken() });
    form.elements.seen.value = find("[data-version]").dataset.version;
    delete form.dataset.touched;
    delete form.dataset.takenBack;
    if (form.contains(document.activeElement) && document.activeElement.matches("input")) document.activeElement.blur();
    draw();
    document.getElementById("announcer").textContent = find(".scoreboard").innerText;
    find(".scoreboard").scrollIntoView({ block: "nearest" });
  }

  function cannotWait(fields) {
    const notice = find("[data-cannot-wait]");
    notice.hidden = false;
    notice.textContent = "draft" in fields || fields.mode !== ahead().mode ? notice.dataset.needsServer : notice.dataset.incomplete;
    notice.scrollIntoView({ block: "nearest" });
  }

  function drawRound(round, isLast) {
    const item = find("[data-unsent-round]").content.firstElementChild.cloneNode(true);
    const scored = round.told.filter(([, points]) => points);
    const points = (scored.length ? scored : round.told).map(([name, points]) => `\u2068${name}\u2069: \u2066+${points}\u2069`);
    item.dataset.token = round.fields.token;
    item.querySelector("[data-points]").textContent = points.join(" · ");
    item.querySelector("[data-take-back]").hidden = !(isLast || round.clash) || !roundForm();
    item.querySelector("[data-clash]").hidden = !round.clash;
    item.querySelector("[data-clash] p").textContent = round.clash ?? "";
    item.querySelector("[data-send-again]").hidden = !round.retry;
    return item;
  }

  function draw() {
    const [list, known] = [find("[data-unsent]"), ahead()];
    if (!list) return;
    const isShown = ({ fields, clash }) => clash || !(outbox.inFlight.has(fields.token) || known?.arrived.includes(fields.token));
    const rounds = outbox.waiting(key()).filter(isShown);
    if (list.hidden && !rounds.length) return;
    list.hidden = !rounds.length;
    // So that a round still fits the screen, only the last is listed, after any that needs a decision.
    const listed = rounds.filter((round) => round.clash || round === rounds.at(-1) || !known);
    list.replaceChildren(...listed.map((round) => drawRound(round, round === rounds.at(-1))));
    if (!known) return;

    // The form's round comes after these, even if they are sent first: they are not another phone's.
    const follows = roundForm()?.elements.follows;
    const tokens = rounds.map((round) => round.fields.token);
    if (follows) follows.value = [...new Set([...follows.value.split(" "), ...tokens])].join(" ");

    find("[data-sheet]").toggleAttribute("data-waiting", rounds.length > 0);
    find("[data-provisional]").hidden = !rounds.length;
    for (const side of sheet.querySelectorAll("[data-side]")) {
      const total = rounds.reduce((sum, round) => sum + (round.score[side.dataset.side] ?? 0), known.totals[side.dataset.side]);
      side.querySelector("[data-total]").textContent = total;
      side.querySelector("progress")?.setAttribute("value", total);
    }
    const heading = find(".next-round h2");
    if (!heading) return;
    heading.textContent = heading.textContent.replace(/\d+/, known.next + rounds.length);
    find("[data-dealer]").textContent = known.dealers[rounds.length % known.dealers.length];
  }

  // A round is written down before it is sent, so that it outlives a request that hangs and a browser that is closed.
  let underWay = null;
  let lastKept = -Infinity;
  sheet.addEventListener("htmx:confirm", (event) => {
    const { elt: form, triggeringEvent } = event.detail;
    if (form !== roundForm() || form.classList.contains("htmx-request")) return;
    if (event.timeStamp - lastKept < DOUBLE_TAP_MS && !("touched" in form.dataset)) return event.preventDefault();
    const { csrfmiddlewaretoken, ...fields } = Object.fromEntries(new FormData(form));
    const button = triggeringEvent?.submitter;
    if (button?.name) fields[button.name] = button.value;
    const earlier = outbox.waiting(key());
    const score = scoreOf(form, fields);
    find("[data-cannot-wait]").hidden = true;
    if (!score) {
      // It is the server's to answer. If rounds are waiting, the answer would put this one before them.
      if (!earlier.length || "draft" in fields) return;
      event.preventDefault();
      cannotWait(fields);
      return;
    }
    const round = {
      sheet: key(),
      address: find("[data-address]").dataset.address,
      place: Number(form.dataset.takenBack ?? Math.max(Date.now(), (earlier.at(-1)?.place ?? 0) + 1)),
      fields,
      score,
      told: Object.entries(score).map(([side, points]) => [ahead().names[side], points]),
    };
    const waits = earlier.length || isOutOfTouch();
    if (!waits) outbox.inFlight.add(fields.token);
    if (!outbox.put(round)) return;
    if (waits) {
      event.preventDefault();
      startNextRound(form);
      outbox.flush();
    } else {
      underWay = round;
    }
  });

  sheet.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt === roundForm()) detail.timeout = PATIENCE_MS;
  });

  // True if the round is now the outbox's to send. The sheet's own answers, refusals too, are for the form to show.
  function land(xhr) {
    const round = underWay;
    if (!round) return false;
    underWay = null;
    const isAnswered = xhr && (xhr.getResponseHeader("Hakam-Saved") || [409, 422].includes(xhr.status));
    if (isAnswered) outbox.remove(round);
    outbox.inFlight.delete(round.fields.token);
    if (!isAnswered) startNextRound(roundForm());
    return !isAnswered;
  }

  sheet.addEventListener("htmx:beforeOnLoad", (event) => {
    if (event.detail.elt === roundForm() && land(event.detail.xhr)) {
      event.preventDefault();
      outbox.flush();
    }
  });

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    sheet.addEventListener(failure, (event) => {
      if (event.detail.elt !== roundForm()) return;
      find("[data-out-of-touch]").hidden = false;
      if (land(null)) return event.stopPropagation();
      const fields = Object.fromEntries(event.detail.requestConfig.formData);
      // A round that the browser could not store stays in its form, as the site's own notice says.
      if (scoreOf(roundForm(), fields)) return;
      event.stopPropagation();
      if (fields.draft === ahead().mode) fill(roundForm(), fields);
      else cannotWait(fields);
    });
  }

  sheet.addEventListener("click", ({ target }) => {
    const token = target.closest("[data-unsent] li")?.dataset.token;
    const round = outbox.waiting(key()).find((each) => each.fields.token === token);
    if (!round || !target.closest("button")) return;
    const form = roundForm();
    const fields = { ...round.fields, ...round.retry };
    outbox.remove(round);
    if (target.closest("[data-send-again]")) {
      outbox.put({ ...round, fields, clash: undefined, retry: undefined });
    } else if (target.closest("[data-take-back]")) {
      // It keeps its token: if it had arrived after all, sending it again corrects it.
      fill(form, fields);
      form.elements.seen.value = Math.max(fields.seen, form.elements.seen.value);
      Object.assign(form.dataset, { touched: "", takenBack: round.place });
      form.querySelector("input:not([type=hidden])").focus();
    }
    outbox.flush();
  });

  addEventListener("outbox:changed", draw);
  sheet.addEventListener("htmx:afterSwap", draw);

  // A kept copy of the page holds the same token in every tab and after every reload.
  const form = roundForm();
  if (form && !("touched" in form.dataset)) form.elements.token.value = newToken();
  draw();
})();
