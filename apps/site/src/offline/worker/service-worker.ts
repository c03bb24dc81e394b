import { clientsClaim, copyResponse, type WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

/** Each file's address, relative to the site, and the start of its SHA-256. The build sets it. */
declare const REVISIONS: Record<string, string>;
/** The addresses to store at once. The others are kept once they are used. */
declare const UP_FRONT: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const SITE = worker.registration.scope;
const cacheName = `shamble ${SITE}`;
const PARALLEL_DOWNLOADS = 8;
/** A file with a hash in its name never changes. */
const HASHED = /\/(assets|_astro)\//;

const revisions = new Map(
  Object.entries(REVISIONS).map(([address, hash]) => [SITE + address, hash]),
);
const upFront = new Set(UP_FRONT.map((address) => SITE + address));

/** The hash is part of the key, so an update downloads only the files that changed. */
const keyOf = (url: string): string => `${url}?revision=${revisions.get(url)}`;

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** In the middle of a deploy, the host gives files of another version. Those are never stored. */
const checked: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => keyOf(request.url),
  async cacheWillUpdate({ request, response }) {
    const revision = revisions.get(request.url);
    const isRight = response.ok && revision && (await hashOf(response)).startsWith(revision);
    // A browser refuses a redirected response as a page.
    return isRight ? (response.redirected ? copyResponse(response) : response) : null;
  },
};

const stored = new CacheFirst({ cacheName, plugins: [checked] });
// The rest of its version may never have been stored, and be gone from the host.
const newest = new NetworkFirst({ cacheName, plugins: [checked], networkTimeoutSeconds: 4 });

const addressOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/\/index\.html$/, '/');
const requestFor = (url: string): Request => new Request(url, { cache: 'no-cache' });

registerRoute(
  ({ url }) => revisions.has(addressOf(url)),
  ({ url, event }) => {
    const address = addressOf(url);
    const strategy = upFront.has(address) || HASHED.test(address) ? stored : newest;
    return strategy.handle({ event, request: requestFor(address) });
  },
);
registerRoute(
  ({ url }) => revisions.has(`${addressOf(url)}/`),
  async ({ url }) => Response.redirect(`${addressOf(url)}/${url.search}`),
);

/** A failure leaves the version before in place, and the browser tries again at the next visit. */
async function install(event: ExtendableEvent): Promise<void> {
  const queue = [...upFront];
  const download = async (): Promise<void> => {
    for (let url = queue.pop(); url; url = queue.pop()) {
      const [response, done] = stored.handleAll({ event, request: requestFor(url) });
      await done;
      await (await response).body?.cancel();
      if (!(await caches.match(keyOf(url), { cacheName })))
        throw new Error(`${url} is not the file of this version.`);
    }
  };
  try {
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
  } catch (error) {
    queue.length = 0;
    // With no room for two versions, the new one must still replace the old. The network fills in.
    if (!(error instanceof DOMException && error.name === 'QuotaExceededError')) throw error;
  }
  await worker.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  const current = new Set([...revisions.keys()].map(keyOf));
  const old = (await cache.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

worker.addEventListener('install', (event) => event.waitUntil(install(event)));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
clientsClaim();
