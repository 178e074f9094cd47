// Serves the site from a cache. A release is cached whole or not at all, and waits to be let in.

/** Written above this code by the build. */
declare const RELEASE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
// Other sites may share this origin, as on GitHub Pages.
const PREFIX = `meada ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install(): Promise<void> {
  // An asset's name holds its hash. Any other file may be stale in the browser's own cache.
  const request = (file: string) =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map(request));
  } catch (error) {
    if (!(await cache.keys()).length) await caches.delete(CACHE);
    throw error;
  }
}

/** The previous release stays, as another tab may still be running it and load a model late. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "");
  const file = url === scope ? "index.html" : url;
  const cached =
    (await caches.match(file, { ignoreVary: true, cacheName: CACHE })) ??
    (await caches.match(file, { ignoreVary: true }));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
