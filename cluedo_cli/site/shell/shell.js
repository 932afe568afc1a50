// The one page that a tab keeps: it installs the site, starts Python, and shows the pages in a frame.

import {
  carrySessionOver,
  forgetScreen,
  isGameUnderWay,
  lastAddress,
  recall,
  remember,
} from "./memory.js";
import { named, PAGES, SITE } from "./places.js";
import { Requests } from "./requests.js";
import { Screens } from "./screens.js";
import { changeTo, download, stored, waitingVersion } from "./versions.js";

const byId = (id) => document.getElementById(id);
const ignore = () => {};

let screens, updating;
let wakeLock = Promise.resolve();

/** Show one of the shell's own screens, and nothing else. */
function say(id) {
  for (const part of document.body.children) part.hidden = part.id !== id;
}

// The first visit

async function install() {
  say("downloading");
  try {
    await navigator.serviceWorker.register("service-worker.js");
    if (!(await stored("current"))) {
      await download(showProgress);
      await takeOver(await stored("next"));
    }
    await navigator.serviceWorker.ready;
  } catch (error) {
    if (error.name === "QuotaExceededError") return say("no-room");
    if (["SecurityError", "NotSupportedError"].includes(error.name)) return say("forbidden");
    byId("stopped").hidden = false;
    return addEventListener("online", () => location.reload());
  }
  // A page is only served by the service worker from its next loading.
  if (sessionStorage.getItem(named("reloaded"))) return say("unable");
  sessionStorage.setItem(named("reloaded"), "yes");
  location.reload();
}

function showProgress(done, total) {
  Object.assign(document.querySelector("progress"), { max: total, value: done });
  byId("so-far").textContent = `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
}

// Updates

async function takeOver(version) {
  await changeTo(version);
  remember("screen", null);
  indexedDB?.deleteDatabase(named("/cache"));
}

/** Change to a waiting version and load it, unless another tab still runs this one. */
async function updateIfAlone(isGoodTime) {
  const [version, { held }] = await Promise.all([waitingVersion(), navigator.locks.query()]);
  const tabs = held.filter(({ name }) => name === named("tab")).length;
  if (!version || tabs > 1 || !isGoodTime()) return false;
  await takeOver(version);
  location.reload();
  return true;
}

async function lookForUpdate(isGoodTime) {
  updating ??= download().catch(ignore); // with no signal, there is none
  await updating;
  updating = null;
  await updateIfAlone(isGoodTime).catch(ignore);
}

const isBetweenGames = () => screens.isListOfGames && !screens.isUnstored && !isGameUnderWay();

// Running

function fail(cause) {
  say("failed");
  forgetScreen(); // or a game that is too much for this phone would stop every start
  byId("cause").textContent = cause;
  byId("rescue").onclick = async () => {
    const [{ storedFiles }, { fileOf, handOver }] = await Promise.all([
      import("./storage.js"),
      import("./sharing.js"),
    ]);
    const games = (await storedFiles("/games")).filter(({ path }) => !path.includes("/."));
    handOver(games.map(({ path, data }) => fileOf(path.split("/").at(-1), data)));
  };
  lookForUpdate(() => true);
}

/** A browser lets go of the lock whenever the tab is hidden, and may give it only after a tap. */
function keepAwake() {
  wakeLock = wakeLock
    .then((held) => {
      if (!screens.game) return held?.release();
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    })
    .catch(ignore);
}

async function adviseHomeScreen() {
  const isSafe =
    matchMedia("(display-mode: standalone)").matches || (await navigator.storage?.persisted?.());
  byId("home-screen").hidden = isSafe || recall("is advised") || !screens.isListOfGames;
}

/** A page's link that was opened in a new tab comes to us after the `#`. */
function linkedAddress() {
  const { href } = new URL(`./${location.hash.slice(1)}`, PAGES);
  const isPage = location.hash && href.startsWith(PAGES) && !href.endsWith("/download");
  history.replaceState(null, "", SITE);
  return isPage && href;
}

function run() {
  carrySessionOver();
  const requests = new Requests(fail);
  screens = new Screens(requests, linkedAddress() || lastAddress() || PAGES.href, () => {
    screens.page?.addEventListener("click", keepAwake);
    keepAwake();
    adviseHomeScreen();
    if (requests.isReady && screens.isListOfGames) lookForUpdate(isBetweenGames);
  });
  byId("starting").hidden = false;
  requests.ready.then(() => {
    byId("starting").hidden = true;
    lookForUpdate(isBetweenGames);
  });
  document.addEventListener("visibilitychange", keepAwake);
  addEventListener("beforeunload", (event) => screens.isUnstored && event.preventDefault());
  byId("understood").onclick = () => {
    remember("is advised", true);
    byId("home-screen").hidden = true;
  };
}

async function start() {
  // Each tab holds this for its life, so that tabs can be counted.
  await new Promise((isHeld) =>
    navigator.locks.request(named("tab"), { mode: "shared" }, () => new Promise(() => isHeld())),
  );
  if (!navigator.serviceWorker.controller) return install();
  sessionStorage.removeItem(named("reloaded"));
  if (!(await stored("current"))) return install();
  if (isGameUnderWay() || !(await updateIfAlone(() => true).catch(ignore))) run();
}

start().catch((error) => say(error.name === "SecurityError" ? "forbidden" : "unable"));
