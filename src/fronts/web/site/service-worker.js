// Keeps one version of the site for use offline. A version's files are in a folder named for their hash, so that
// versions never mix.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{folder: string, files: string[]}} */
// @ts-expect-error: build.js puts in its value.
const site = SITE; // eslint-disable-line no-undef
const { scope } = worker.registration;
/** Other sites may share the origin, and so its caches. */
const family = `maximin ${scope} `;
const own = family + site.folder;
const cards = new URL(`${site.folder}/cards.pack`, scope).href;

const otherVersions = async () => (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);

async function keepCards() {
  const cache = await caches.open(own);
  if (!(await cache.match(cards))) await cache.add(cards);
}

async function install() {
  const index = await fetch("index.html", { cache: "reload" });
  const markup = await index.text();
  if (!markup.includes(site.folder)) throw new Error("the host is between two versions");
  const cache = await caches.open(own);
  await cache.addAll(site.files);
  // Made anew, since a host's redirect to the bare folder would make it unfit to answer a navigation.
  await cache.put(scope, new Response(markup, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  for (const name of await otherVersions()) {
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => url.endsWith("/cards.pack"))) await keepCards();
  }
}

async function activate() {
  for (const name of await otherVersions()) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(own);
  const address = request.url.replace(/[?#].*/, "");
  const kept = await cache.match(address === `${scope}index.html` ? scope : address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // A full disk costs only the copy.
  if (address === cards && response.ok) await cache.put(cards, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : keepCards()),
);
