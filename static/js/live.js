// Keeps each [data-live] element as the server would now draw it. The stream tells only a version number;
// the element then fetches its own address. See "Live pages" in docs/architecture.md.
(() => {
  "use strict";

  const POLL_MS = 1000;
  const MOST_RETRY_MS = 5000;
  const PATIENCE_MS = 6000;
  const SILENCE_MS = 25000; // the server repeats the version every ten seconds
  const POLLS_BEFORE_NEXT_STREAM = 600;
  const FAILURES_TO_WARN = 2;
  const REST_MS = 150; // between two fetches, so that a burst of changes costs few

  // Changing a page in place

  const isKept = (node) => node.nodeType === Node.ELEMENT_NODE && node.hasAttribute("data-live-keep");

  // Two nodes with one key are the same thing to the visitor, so a button never turns into another under a finger.
  function keyOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
    const value = node.matches("button, option, [type=checkbox], [type=radio]") ? node.getAttribute("value") : "";
    const marks = ["id", "name", "type", "action", "data-key", "data-card", "data-move"];
    return [node.nodeName, value, ...marks.map((mark) => node.getAttribute(mark))].join("|");
  }

  function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    const isVisitors = (name) => name === "open" && old.matches("details, dialog");
    for (const { name } of [...old.attributes]) {
      const holdsFocus = name === "tabindex" && old === document.activeElement;
      if (!fresh.hasAttribute(name) && !isVisitors(name) && !holdsFocus) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value && !isVisitors(name)) old.setAttribute(name, value);
    }
    morphChildren(old, fresh);
  }

  // Moving a node would take its focus and close the keyboard. So the one that holds the focus stays where it is,
  // and the others are arranged round it.
  function morphChildren(old, fresh) {
    const spare = new Map();
    for (const node of old.childNodes) {
      const key = keyOf(node);
      if (!spare.has(key)) spare.set(key, []);
      if (!isKept(node) || node.id) spare.get(key).push(node);
    }
    const wanted = [...fresh.childNodes];
    const twins = new Map();
    const focused = [...old.children].find((child) => child.contains(document.activeElement));
    const heir = focused && heirOf(focused, spare.get(keyOf(focused)), wanted);
    if (heir) {
      twins.set(heir, focused);
      spare.set(keyOf(focused), spare.get(keyOf(focused)).filter((node) => node !== focused));
    }
    for (const node of wanted) if (node !== heir) twins.set(node, spare.get(keyOf(node))?.shift());
    for (const node of [...spare.values()].flat()) if (!isKept(node)) node.remove();

    const placed = new Set(twins.values());
    let next = old.firstChild;
    for (const node of wanted) {
      const twin = twins.get(node);
      while (next && !placed.has(next)) next = next.nextSibling;
      if (twin && (twin === next || twin === focused)) next = twin.nextSibling;
      else old.insertBefore(twin ?? node, next);
      if (twin && !isKept(twin)) morph(twin, node);
    }
  }

  // Of several alike, the one that holds the same control: a row may have been added above it.
  function heirOf(focused, alike, wanted) {
    if (!alike.includes(focused)) return null;
    const candidates = wanted.filter((node) => keyOf(node) === keyOf(focused));
    const control = keyOf(document.activeElement);
    const holders = candidates.filter((node) => [node, ...node.querySelectorAll("*")].some((each) => keyOf(each) === control));
    const inPlace = candidates[alike.indexOf(focused)];
    return holders.includes(inPlace) ? inPlace : holders[0];
  }

  const newsIn = (region) => [...region.querySelectorAll("[data-announce]")]
    .filter((item) => !item.parentElement.closest("[data-announce]")).map((item) => item.innerText);

  function redraw(region, fresh) {
    const [known, hadFocus] = [newsIn(region), region.contains(document.activeElement)];
    morph(region, fresh);
    htmx.process(region);
    const news = newsIn(region).filter((text) => !known.includes(text));
    if (news.length) document.getElementById("announcer").textContent = news.join(" ");
    if (hadFocus && !region.contains(document.activeElement)) {
      const next = region.querySelector("[data-focus]") ?? region.querySelector("h1, h2") ?? region;
      if (next.tabIndex < 0) next.tabIndex = -1;
      next.focus({ preventScroll: true });
    }
    htmx.trigger(region, "htmx:afterSettle");
  }

  // Talking to the server

  // A request that is given up after a silence.
  function call(address, headers) {
    const control = new AbortController();
    let timer;
    const request = {
      response: fetch(address, { headers, signal: control.signal }),
      fellSilent: false,
      end() {
        clearTimeout(timer);
        control.abort();
      },
      allow(ms) {
        clearTimeout(timer);
        timer = setTimeout(() => {
          request.fellSilent = true;
          control.abort();
        }, ms);
      },
    };
    request.allow(PATIENCE_MS);
    return request;
  }

  // Neither a proxy's error nor a network's sign-in page says this.
  const isOurs = (response) => /HX-Request/i.test(response.headers.get("Vary"));
  const backOff = (failures) => Math.min(MOST_RETRY_MS, POLL_MS * failures) * (0.75 + Math.random() / 2);

  class Watch {
    constructor(id) {
      Object.assign(this, { id, told: null, isStale: false, ownRequests: new Set(), turn: 0 });
      Object.assign(this, { polls: 0, streamFailures: 0, fetchFailures: 0, timers: {} });
    }

    get region() {
      const element = document.getElementById(this.id);
      return element?.matches("[data-live]") ? element : null;
    }

    after(name, ms, action) {
      clearTimeout(this.timers[name]);
      if (ms !== null) this.timers[name] = setTimeout(action, Math.min(ms, 2 ** 31 - 1));
    }

    // The element was just drawn, by the server's first answer, by the visitor's own request or by a refresh.
    drawn() {
      const { liveStream, liveWait } = this.region?.dataset ?? {};
      this.seen = this.region;
      this.deadline = liveWait === undefined ? null : performance.now() + Number(liveWait);
      if (liveStream !== this.address) {
        Object.assign(this, { address: liveStream, told: null });
        this.listen();
      }
      this.setTimers();
      this.showConnection();
    }

    setTimers() {
      const { liveVersion, liveEvery } = this.region?.dataset ?? {};
      const wait = this.deadline === null ? null : this.deadline - performance.now();
      // A deadline that the server still calls due is tried again, but not in a tight loop.
      const isOverdue = wait !== null && wait <= 0 && this.dueAt === liveVersion;
      this.after("deadline", isOverdue ? POLL_MS : wait, () => this.due());
      this.after("every", liveEvery ? liveEvery * 1000 : null, () => this.refresh());
    }

    due() {
      const form = this.region?.querySelector("[data-live-due]");
      this.dueAt = this.region?.dataset.liveVersion;
      if (!form || document.hidden) return this.refresh();
      this.after("deadline", PATIENCE_MS, () => this.refresh()); // in case the form's answer draws nothing
      htmx.trigger(form, "submit");
    }

    async listen() {
      this.stream?.end();
      this.stream = null;
      this.after("listen", null);
      if (document.hidden || !this.address) return;
      const stream = call(this.address + (this.polls ? "?once" : ""), { "Hakam-Live": "" });
      this.stream = stream;
      const opened = performance.now();
      let heard = false;
      try {
        const response = await stream.response;
        // The server's key has changed, and with it the stream's address.
        if (response.status === 404 && isOurs(response)) this.refresh();
        if (!response.headers.get("Content-Type").startsWith("text/event-stream")) throw new TypeError("no stream");
        const reader = response.body.getReader();
        let text = "";
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
          const events = (text + new TextDecoder().decode(chunk.value)).split("\n\n");
          text = events.pop();
          const version = events.pop()?.match(/^data: (\d+)$/);
          if (!version) continue;
          heard = true;
          stream.allow(SILENCE_MS);
          this.hear(Number(version[1]));
        }
      } catch {
        // What follows is the same whether it broke or ended.
      }
      stream.end();
      if (this.stream !== stream) return;
      if (stream.fellSilent && heard) this.streamFailures = FAILURES_TO_WARN;
      else if (!heard) this.streamFailures += 1;
      // A proxy may hold a stream back for good. After a silent one the page polls, for as long as that works.
      if (heard) this.polls = Math.max(0, this.polls - 1);
      else this.polls = stream.fellSilent && !this.polls ? POLLS_BEFORE_NEXT_STREAM : 0;
      this.showConnection();
      const pause = heard ? opened + POLL_MS - performance.now() : backOff(this.streamFailures);
      this.after("listen", pause, () => this.listen());
    }

    hear(version) {
      const isNews = version !== this.told;
      const shown = Number(this.region?.dataset.liveVersion);
      // The visitor's own change is shown before it is told. Otherwise a lower version means a restored backup.
      const isBehind = version > shown || version < (this.told ?? shown);
      const wasLost = this.streamFailures > 0;
      Object.assign(this, { told: version, streamFailures: 0 });
      this.showConnection();
      if (isNews && version > shown && this.isFetching) this.mayBeBehind = true;
      else if (wasLost || (isNews && isBehind)) this.refresh();
    }

    // One fetch at a time, and none across a request of the visitor's own: so no answer is older than the page.
    async refresh() {
      this.isStale = true;
      const { region, turn } = this;
      if (!region || document.hidden || this.isFetching || this.ownRequests.size) return;
      Object.assign(this, { isStale: false, isFetching: true });
      const headers = { "HX-Request": "true", "HX-Target": this.id, "Hakam-Live": region.dataset.liveVersion };
      const request = call(region.dataset.live, headers);
      request.allow(PATIENCE_MS * (1 + Math.min(this.fetchFailures, 3)));
      try {
        const response = await request.response;
        const html = await response.text();
        if (!isOurs(response) || response.status >= 500 || response.status === 429) throw new TypeError("no answer");
        this.fetchFailures = 0;
        if (turn === this.turn && region === this.region) this.take(response, html);
        else this.isStale = true;
      } catch {
        this.fetchFailures += 1;
        this.isStale = true;
      }
      request.end();
      this.showConnection();
      this.after("rest", this.fetchFailures ? backOff(this.fetchFailures) : REST_MS, () => this.rested());
    }

    rested() {
      this.isFetching = false;
      // What was heard on the way may have been in that very answer.
      const isBehind = this.mayBeBehind && this.told > Number(this.region?.dataset.liveVersion);
      this.mayBeBehind = false;
      if (this.isStale || isBehind) this.refresh();
    }

    take(response, html) {
      const { region } = this;
      const elsewhere = response.headers.get("HX-Redirect") ?? (response.redirected && response.url);
      if (elsewhere) return location.assign(elsewhere);
      if (response.status === 204) return this.setTimers();
      // A page that draws the answer in its own way cancels `live:answer`.
      if (htmx.trigger(region, "live:answer", { html })) {
        const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(this.id);
        if (!fresh) return location.replace(region.dataset.live);
        redraw(region, fresh);
        htmx.trigger(region, "live:updated");
      }
      this.drawn();
    }

    showConnection() {
      const isLost = !navigator.onLine || this.streamFailures >= FAILURES_TO_WARN || this.fetchFailures > 0;
      for (const warning of document.querySelectorAll("[data-out-of-touch]")) {
        if ((warning.closest("[data-live]") ?? this.region) === this.region) warning.hidden = !(isLost && this.region);
      }
    }

    ownRequest(xhr) {
      this.ownRequests.add(xhr);
      this.turn += 1;
      xhr.addEventListener("loadend", () => {
        this.ownRequests.delete(xhr);
        const isBehind = this.told > Number(this.region?.dataset.liveVersion);
        if (this.isStale || isBehind || !xhr.status) this.refresh();
      });
    }

    // Timers stand still in a sleeping phone, and its connection may be dead without saying so.
    wake() {
      this.listen();
      this.showConnection();
      const { liveWait, liveEvery } = this.region?.dataset ?? {};
      if (this.isStale || liveWait || liveEvery) this.refresh();
    }
  }

  const watches = new Map();
  function findRegions() {
    for (const { id } of document.querySelectorAll("[data-live][id]")) if (!watches.has(id)) watches.set(id, new Watch(id));
    for (const watch of watches.values()) if (watch.seen !== watch.region) watch.drawn();
  }

  document.addEventListener("htmx:afterSwap", findRegions);
  document.addEventListener("htmx:beforeSend", ({ detail: { target, xhr } }) => {
    for (const watch of watches.values()) {
      if (watch.region?.contains(target) || target.contains(watch.region)) watch.ownRequest(xhr);
    }
  });
  document.addEventListener("live:refresh", ({ target }) => watches.get(target.id)?.refresh());

  const wake = () => watches.forEach((watch) => watch.wake());
  document.addEventListener("visibilitychange", wake);
  for (const change of ["online", "offline"]) addEventListener(change, wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  findRegions();
})();
