// Serves the version in use from the caches, and passes the pages' requests to a shell.
// It belongs to no version, since a browser renews it when it likes: it must work with them all.

const SITE = new URL(".", location);
const PAGES = new URL("app/", SITE);
const named = (what) => `cluedo ${SITE.pathname} ${what}`;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (url.startsWith(SITE) && !/\.pack$|cluedo-site\.json$/.test(url.slice(SITE.href.length)))
    event.respondWith(respond(event.request));
});

async function respond(request) {
  const stored = await fromCaches(request.url.replace(/[?#].*/, ""));
  if (stored || !request.url.startsWith(PAGES)) return stored ?? fetch(request);
  const shell = request.destination !== "document" && (await shellInUse());
  if (shell) return passOn(request, shell);
  return Response.redirect(`${SITE}#${request.url.slice(PAGES.href.length)}`); // it has no frame
}

async function fromCaches(url) {
  const current = await caches.match(`${SITE}current`, { cacheName: named("versions") });
  for (const { name } of (await current?.json()) ?? []) {
    const file = url === SITE.href ? `${SITE}index.html` : url;
    const found = await caches.match(file, { cacheName: named(name) });
    if (found) return found;
  }
}

/** A request doesn't say which tab it is from. Any can answer, but a hidden one may be asleep. */
async function shellInUse() {
  const shells = (await clients.matchAll()).filter(({ url }) =>
    [SITE.href, `${SITE}index.html`].includes(url.replace(/[?#].*/, "")),
  );
  const visible = shells.filter((shell) => shell.visibilityState === "visible");
  return visible.find((shell) => shell.focused) ?? visible[0] ?? shells[0];
}

async function passOn(request, shell) {
  const { url, method } = request;
  const [headers, body] = [Object.fromEntries(request.headers), await request.arrayBuffer()];
  const { port1, port2 } = new MessageChannel();
  shell.postMessage({ url, method, headers, body, isScreen: request.mode === "navigate" }, [port2]);
  const { data } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  if (data.headers.Location)
    return Response.redirect(new URL(data.headers.Location, url), data.status);
  return new Response(data.body.length ? data.body : null, data);
}
