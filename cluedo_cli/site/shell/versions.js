// Downloading a version of the site, and changing to it. A version is a list of packs. Each pack has
// a cache of its own, so a download goes on where it stopped, and an update fetches only what is new.

import { filesIn } from "./bundles.js";
import { named, SITE } from "./places.js";

const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  css: "text/css",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  wasm: "application/wasm",
};
const WHOLE = new URL("whole", SITE); // the last entry to go into a pack's cache

/** The packs of the "current" version or the "next", if all of them are here. */
export async function stored(which) {
  const noted = await caches.match(new URL(which, SITE), { cacheName: named("versions") });
  const packs = await noted?.json();
  return packs && (await Promise.all(packs.map(isHere))).every(Boolean) ? packs : null;
}

const isHere = ({ name }) => caches.match(WHOLE, { cacheName: named(name) });

async function note(which, packs) {
  const cache = await caches.open(named("versions"));
  await cache.put(new URL(which, SITE), new Response(JSON.stringify(packs)));
}

/** Fetch the version that the host has now, as the "next". `onProgress` gets bytes so far and in all. */
export async function download(onProgress = () => {}) {
  const listing = await fetch(new URL("cluedo-site.json", SITE), { cache: "no-store" });
  const { packs } = await listing.json();
  await dropAllBut([...packs, ...((await stored("current")) ?? [])]);
  const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);
  const missing = [];
  for (const pack of packs) if (!(await isHere(pack))) missing.push(pack);
  let done = sizeOf(packs) - sizeOf(missing);
  function advance(bytes) {
    done += bytes;
    onProgress(done, sizeOf(packs));
  }
  advance(0);
  for (const pack of missing) await unpack(pack, await fetchPack(pack, advance));
  await note("next", packs);
}

async function fetchPack({ name }, advance) {
  const [reader, chunks] = [(await fetch(new URL(name, SITE))).body.getReader(), []];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    advance(read.value.length);
  }
  const bytes = await new Response(new Blob(chunks)).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const inHex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (inHex.startsWith(name.split(".")[0])) return bytes;
  await fetch(new URL(name, SITE), { cache: "reload" }); // or the browser would give us these again
  throw new Error(`${name} is damaged`);
}

async function unpack({ name }, bytes) {
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const bundle = new Uint8Array(await new Response(inflated).arrayBuffer());
  const cache = await caches.open(named(name));
  for (const [path, data] of filesIn(bundle)) {
    const type = TYPES[path.split(".").at(-1)] ?? "application/octet-stream";
    await cache.put(new URL(path, SITE), new Response(data, { headers: { "Content-Type": type } }));
  }
  await cache.put(WHOLE, new Response(""));
}

async function dropAllBut(packs) {
  const kept = packs.map(({ name }) => named(name));
  for (const name of await caches.keys())
    if (name.startsWith(named("")) && name.endsWith(".pack") && !kept.includes(name))
      await caches.delete(name);
}

/** The next version, if it is all here and is another than the current. */
export async function waitingVersion() {
  const [current, next] = await Promise.all([stored("current"), stored("next")]);
  return JSON.stringify(current) === JSON.stringify(next) ? null : next;
}

/** One write changes every file, so no page ever has parts of two versions. */
export const changeTo = (packs) => note("current", packs);
