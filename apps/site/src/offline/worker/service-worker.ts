/** Each file's address, relative to the site, and its hash. The build writes it above this code. */
declare const REVISIONS: Record<string, string>;
/** The addresses to store at once. The others are kept once they are used. */
declare const UP_FRONT: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const SITE = worker.registration.scope;
const CACHE = `shamble ${SITE}`;
const PARALLEL_DOWNLOADS = 8;

/** The hash is part of the key, so an update downloads only the files that changed. */
const cacheKeys = new Map(
  Object.entries(REVISIONS).map(([address, hash]) => [
    SITE + address,
    `${SITE}${address}?revision=${hash}`,
  ]),
);

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, '/');
  if (event.request.method !== 'GET') return;
  const key = cacheKeys.get(url);
  if (key) event.respondWith(load(url, key));
  else if (cacheKeys.has(`${url}/`)) {
    event.respondWith(Response.redirect(event.request.url.replace(url, `${url}/`)));
  }
});

async function install(): Promise<void> {
  const upFront = new Set(UP_FRONT.map((address) => SITE + address));
  const queue = [...cacheKeys].filter(([url]) => upFront.has(url));
  const download = async (): Promise<void> => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const response = await load(...file);
      if (!response.ok) throw new Error(`${file[0]} answered ${response.status}.`);
      await response.body?.cancel();
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
  await worker.skipWaiting();
}

async function load(url: string, key: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(key);
  if (cached) return cached;
  const response = await fetch(url, { cache: 'no-cache' });
  if (response.ok) await cache.put(key, response.clone());
  return response;
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const current = new Set(cacheKeys.values());
  const old = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await worker.clients.claim();
}
