// Installs the service worker, and moves to a new version of the site when there is one.
import { html } from "../page/shell/dom.js";
import { showNotice } from "../page/shell/notices.js";

/** Browsers have none for a site that is served without TLS. */
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;

/** Has the cards kept for use offline. */
export function keepCards() {
  workers?.ready.then(({ active }) => active?.postMessage("keep cards"));
}

/**
 * A reload loses an open editor or log, so once the user has begun, it waits for their word.
 * @param {ServiceWorker} next
 */
function offer(next) {
  const takeOver = () => next.postMessage("take over");
  if (!navigator.userActivation.hasBeenActive) return takeOver();
  showNotice("version", "A new version is ready.", html("button", { type: "button", click: takeOver }, "Reload"));
}

export async function workOffline() {
  if (!workers) return;
  let controlled = workers.controller !== null;
  // The files of the version that this page runs are gone by then.
  workers.addEventListener("controllerchange", () => (controlled ? location.reload() : (controlled = true)));
  const registration = await workers.register("service-worker.js");
  const look = () => registration.active && registration.waiting && offer(registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // An app may stay open for weeks. Offline, the look for a new version fails, which is no fault.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  addEventListener("appinstalled", keepCards);
  if (matchMedia("(display-mode: standalone)").matches) keepCards();
}
