/**
 * Serves one version of the site from the browser's cache. A version is installed whole or not at
 * all, as each file must match its hash. A newer one waits until it is asked for, or until the
 * site is closed.
 */

import { cacheNames, clientsClaim } from "workbox-core";
import { addPlugins, getCacheKeyForURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** Every other file of the site. The build fills it in. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];

/** The page's types and a worker's cannot be loaded together, so this names the little it uses. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  onmessage(event: MessageEvent & { waitUntil(work: Promise<void>): void }): void;
};

const { scope } = self.registration;
const files = FILES;
const hashes = new Map(files.map(({ url, integrity }) => [scope + url, integrity]));
const isOfEngine = (url: string) => hashes.has(url) && url.startsWith(`${scope}engine/`);

/** Fetches a file past every cache, and keeps it if it matches its hash. */
async function mend(url: string): Promise<Response> {
  // biome-ignore lint/style/noRestrictedGlobals: it is for the site's own files
  const fresh = await fetch(url, { cache: "reload", integrity: hashes.get(url) });
  const cache = await caches.open(cacheNames.precache);
  await cache.put(getCacheKeyForURL(url) ?? url, fresh.clone());
  return fresh;
}

// The engine asks in this way for a file that it found damaged.
registerRoute(
  ({ request }) => request.cache === "reload" && isOfEngine(request.url),
  ({ request: { url } }) =>
    mend(url).catch(async () => (await matchPrecache(url)) ?? Response.error()),
);
// The browser's own cache may have kept a damaged file, and would give it again at every try.
addPlugins([
  {
    handlerDidError: async ({ event, request }) =>
      event.type === "install" ? mend(request.url) : undefined,
  },
]);
// Links that were shared through an app often come with a query.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
// So that the first visit can go on with no network, without a reload.
clientsClaim();

/** Taking over deletes the old version's files, which a game in another tab may still need. */
async function takeOverIfAlone(answer?: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => new URL(".", url).href === scope).length <= 1;
  answer?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.onmessage = (event) => event.waitUntil(takeOverIfAlone(event.ports[0]));
