// What outlasts a killed tab beside the games: the last screen, and the picks of a half-made turn.

import { named } from "./places.js";

const AN_EVENING = 4 * 3600 * 1000; // milliseconds
const STATE = /(<script type="application\/json" id="state">).*?(<\/script>)/s;

export const recall = (what) => JSON.parse(localStorage.getItem(named(what)));

/** With no room for it, the old value goes too, since it is no longer true. */
export function remember(what, value) {
  try {
    localStorage.setItem(named(what), JSON.stringify(value));
  } catch {
    localStorage.removeItem(named(what));
  }
}

const isRecent = (kept) => Date.now() - kept?.time < AN_EVENING;

/** The pages keep their picks for the session, which ends with the tab. So we carry them over. */
export function carrySessionOver() {
  const session = recall("session");
  if (!sessionStorage.getItem(named("address")) && isRecent(session))
    for (const [key, value] of Object.entries(session.items))
      if (key !== named("address")) sessionStorage.setItem(key, value);
  addEventListener("storage", ({ storageArea }) => {
    if (storageArea === sessionStorage)
      remember("session", { time: Date.now(), items: { ...sessionStorage } });
  });
}

/** This tab's last address, or else that of any. */
export const lastAddress = () => sessionStorage.getItem(named("address")) ?? recall("screen")?.url;

export function forgetScreen() {
  sessionStorage.removeItem(named("address"));
  remember("screen", null);
}

let shown = null; // this tab's screen, as `{url, html}`

export function noteShown(url) {
  sessionStorage.setItem(named("address"), url);
  const screen = recall("screen");
  shown = screen?.url === url ? screen : null;
}

/** A game's page draws itself from the state in it, so with the latest it is as it was left. */
export function noteState(state) {
  const json = JSON.stringify(state).replaceAll("<", "\\u003c");
  if (shown) {
    shown.html = shown.html.replace(STATE, (_, start, end) => start + json + end);
    remember("screen", shown);
  }
  const [url, isOver] = [
    sessionStorage.getItem(named("address")),
    state.pad?.awaited === "nothing",
  ];
  if (!isOver) remember("playing", { url, time: Date.now() });
  else if (recall("playing")?.url === url) remember("playing", null);
}

export const isGameUnderWay = () => isRecent(recall("playing"));
