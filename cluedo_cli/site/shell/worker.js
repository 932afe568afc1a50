// Python's thread. It answers one request at a time, and stores what that changed before it replies.

import { PAGES, SITE } from "./places.js";
import { loadPyodide } from "./python/pyodide.mjs";
import { LIBRARIES, startPython } from "./python.js";
import { StoredFolder } from "./storage.js";

const SIGINT = 2;
const LOOK_EVERY = 30; // milliseconds, for a waiting tap
const INTERRUPT_EVERY = 2; // once there is one

const bytesOf = async (name) =>
  new Uint8Array(await (await fetch(new URL(`python/${name}`, SITE))).arrayBuffer());
const ignore = () => {};

let python, gateway, games, cache;
let unstored = null; // why the games are ahead of what is stored

// If a browser can't compile it, or lacks the memory, Pyodide only logs that and waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) =>
  instantiateStreaming(...given).catch((error) => postMessage({ failure: String(error) }));

async function start() {
  const bundles = [...LIBRARIES, "cluedo.bundle"].map(bytesOf);
  python = await startPython(loadPyodide, new URL("python/", SITE).href, bundles);
  self.python = python; // for the console
  [games, cache] = ["/games", "/cache"].map((folder) => new StoredFolder(python.FS, folder));
  await cache.read().catch(ignore);
  python.pyimport("gc").disable(); // imports make many objects and no garbage
  gateway = python.pyimport("cluedo_cli.site.gateway").open_gateway("/games", PAGES.href);
  return {};
}

async function answerAndStore(request) {
  let answer;
  for (;;) {
    try {
      await games.read();
      answer ??= { given: ask(request) };
      if (await games.write()) {
        unstored = null;
        return answer.given;
      }
    } catch (error) {
      if (error && !(error instanceof DOMException)) throw error;
      unstored = error?.name === "QuotaExceededError" ? "full" : "refused";
      return answer ? answer.given : ask(request);
    }
    // Another tab wrote first, so we start again from its files, unless ours are the only copies.
    if (!unstored) {
      games.revert();
      gateway.forget();
      answer = null;
    }
  }
}

function ask({ method, url, headers, body, permit }) {
  python.setInterruptBuffer(permit && interrupter(permit));
  const path = url.slice(PAGES.href.length - 1).split("#")[0];
  const data = python.toPy(new Uint8Array(body));
  const given = gateway.answer(method, path, JSON.stringify(headers), data);
  data.destroy();
  python.setInterruptBuffer(undefined);
  if (!given) return { hasGivenWay: true };
  const [head, bytes] = given.toJs();
  given.destroy();
  return { ...JSON.parse(head), body: bytes };
}

/**
 * Pyodide reads this as it runs, as if it were shared memory, which few hosts allow. No message can
 * reach us meanwhile, so the shell revokes the request's `permit`, a blob's address, and we look.
 */
function interrupter(permit) {
  let [due, isRevoked] = [performance.now() + LOOK_EVERY, false];
  return {
    get 0() {
      if (performance.now() < due) return 0;
      isRevoked ||= !exists(permit);
      due = performance.now() + (isRevoked ? INTERRUPT_EVERY : LOOK_EVERY);
      return isRevoked ? SIGINT : 0;
    },
    set 0(_) {},
  };
}

function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

async function reply(work) {
  try {
    postMessage({ ...(await work), unstored });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}

let turn = reply(start());
addEventListener("message", ({ data }) => {
  turn = turn.then(async () => {
    await reply(answerAndStore(data));
    // Only time is lost with these, so they are stored after the reply.
    await cache
      .write()
      .then((isWritten) => isWritten || cache.read())
      .catch(ignore);
  });
});
