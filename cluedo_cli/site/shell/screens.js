// The frame that shows the pages, and the answers to what they ask.

import { noteShown, noteState, recall, remember } from "./memory.js";
import { PAGES, SITE } from "./places.js";
import { NOTHING } from "./requests.js";
import { attachmentName, fileOf, handOver } from "./sharing.js";

const POLICY = "default-src 'self'; form-action 'self'";
const RETRY_AFTER = 1000; // milliseconds
const byId = (id) => document.getElementById(id);
const textOf = ({ body }) => new TextDecoder().decode(body);
const isOf = (type, { headers }) => headers["Content-Type"]?.startsWith(type);

export class Screens {
  #frame = Object.assign(document.createElement("iframe"), { title: "cluedo" });
  #requests;
  #persisting;
  #retrying;
  #awaited = 0; // screens
  #entered = new Map(); // by its id, the log's mark after each tap that we entered for the outbox
  isUnstored = false;

  /** `onShown()` is called as each page is loaded. */
  constructor(requests, address, onShown) {
    this.#requests = requests;
    window.spiltItems = new Map();
    window.fetchFromPython = (...given) => this.#fetch(...given);
    navigator.serviceWorker.onmessage = async ({ data, ports }) =>
      ports[0].postMessage(await (data.isScreen ? this.#screen(data) : this.#ask(data)));
    byId("save-log").onclick = () => this.#screen(got(`${this.game ?? `${PAGES}games`}/download`));
    this.#frame.onload = () => {
      document.title = this.page?.title ?? "cluedo";
      this.#frame.focus();
      onShown();
    };
    window.notePage = () => {
      document.body.classList.add("has-page");
      noteShown(this.#frame.contentWindow.location.href);
    };
    this.#frame.src = address;
    document.body.append(this.#frame);
  }

  get page() {
    return this.#frame.contentDocument;
  }

  /** The address of the game that is shown, if one is. */
  get game() {
    return this.page?.body?.dataset.address;
  }

  get isListOfGames() {
    return [PAGES.pathname, `${PAGES.pathname}games`].includes(this.page?.location.pathname);
  }

  async #ask(request) {
    const response = await this.#requests.ask(request);
    if (response !== NOTHING) this.#tellOfStorage(response.unstored);
    if (request.method !== "GET") this.#persisting ??= navigator.storage?.persist?.();
    return response;
  }

  #tellOfStorage(unstored) {
    this.isUnstored = Boolean(unstored);
    byId("unstored").hidden = !unstored;
    for (const cause of ["full", "refused"]) byId(cause).hidden = cause !== unstored;
    // Any request stores what waits, but only a game that is in view makes them by itself.
    clearTimeout(this.#retrying);
    if (unstored) this.#retrying = setTimeout(() => this.#ask(got(`${PAGES}nothing`)), RETRY_AFTER);
  }

  async #screen(request) {
    const { url, method } = request;
    const last = recall("screen");
    if (method === "GET" && last?.url === url && !this.#requests.isReady) {
      this.#requests.ready.then(() => this.#bringUpToDate(last));
      return framed(last.html);
    }
    if (method !== "GET") remember("screen", null);
    byId("working").hidden = !++this.#awaited;
    // Only its own page sends a game's taps, and a download, a review or a new name needs them all.
    await this.#enterWaitingTaps();
    const response = await this.#ask(request);
    byId("working").hidden = !--this.#awaited;
    if (attachmentName(response)) {
      handOver([fileOf(attachmentName(response), response.body)]);
      return NOTHING;
    }
    if (!isOf("text/html", response) || response.headers.Location) return response;
    const isWorthKeeping = response.status === 200 && !response.headers.Refresh;
    if (method === "GET" && isWorthKeeping && !response.unstored)
      remember("screen", { url, html: textOf(response) });
    return framed(textOf(response), response);
  }

  /** A game's page catches up by itself. Any other is loaded again if it has changed, as by a day. */
  async #bringUpToDate({ url, html }) {
    const isLeftAlone = () => this.page?.location.href === url && !this.game && !this.#awaited;
    const request = { ...got(url), isScreen: true }; // so that it gives way to the next screen
    if (isLeftAlone() && textOf(await this.#ask(request)) !== html && isLeftAlone())
      this.page.location.reload();
  }

  /** As `fetch`, but with no time limit: Python may be starting, but it is never out of reach. */
  async #fetch(address, { signal: _, ...options } = {}) {
    const page = this.page;
    const given = new Request(new URL(address, page.baseURI), options);
    const { url, method } = given;
    if (!url.startsWith(PAGES) || url.startsWith(`${PAGES}static/`)) return fetch(given);
    const [headers, body] = [Object.fromEntries(given.headers), await given.arrayBuffer()];
    const response = await this.#ask({ url, method, headers, body });
    if (response.headers.Location) return this.#fetch(response.headers.Location, { headers });
    if (response.unstored && method !== "GET") {
      // The page keeps its tap and sends it again. Meanwhile the odds and the log are up to date.
      await this.#enterWaitingTaps();
      return new Response('{"error": "Not stored."}', { status: 503 });
    }
    if (isOf("application/json", response) && !response.unstored && page === this.page) {
      const answer = JSON.parse(textOf(response));
      if ((answer.state ?? answer).parts) noteState(answer.state ?? answer);
    }
    return new Response(response.body.length ? response.body : null, response);
  }

  /** Enter what the game's outbox holds, and leave it there. A tap is only ever obeyed once. */
  async #enterWaitingTaps() {
    const { game } = this;
    const kept = game && this.#frame.contentWindow.localStorage.getItem(game);
    let mark;
    for (const { id, seen, tap, isStale } of JSON.parse(kept || "[]")) {
      if (isStale) return;
      if (!this.#entered.has(id)) {
        const body = new TextEncoder().encode(JSON.stringify({ id, seen: seen ?? mark, tap }));
        const headers = { "content-type": "application/json" };
        const response = await this.#ask({ ...got(`${game}/tap`), method: "POST", headers, body });
        const after = response.status === 200 && JSON.parse(textOf(response)).after;
        if (!after) return;
        this.#entered.set(id, after);
      }
      mark = this.#entered.get(id);
    }
  }
}

const got = (address) => ({
  url: new URL(address, SITE).href,
  method: "GET",
  headers: {},
  body: [],
});

function framed(html, { status, headers } = { status: 200 }) {
  const ours = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": POLICY };
  const body = html.replace("<head>", () => `<head><script src="${SITE}frame.js"></script>`);
  const { "Content-Length": _, ...theirs } = headers ?? {};
  return { status, headers: { ...theirs, ...ours }, body };
}
