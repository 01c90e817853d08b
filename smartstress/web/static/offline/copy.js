// What a patient's device keeps, so that help is there when the server is not.

const NAME = "smartstress-help";
const WORKER = "/static/offline/worker.js";
// All that the page for outages loads.
const FILES = [
  "icon.svg",
  "css/base.css",
  "offline/page.js",
  "offline/copy.js",
  "shared/dom.js",
  "shared/plan-parts.js",
].map((file) => `/static/${file}`);
let isForgotten = false;

/** A browser may refuse storage. The page then does without. */
async function ifAllowed(work) {
  try {
    await work();
  } catch {}
}

/** With `owner`, only if it is theirs. */
export function readCopy(owner) {
  try {
    const copy = JSON.parse(localStorage.getItem(NAME)) ?? {};
    return !owner || copy.owner === owner ? copy : {};
  } catch {
    return {};
  }
}

export function addToCopy(owner, parts) {
  if (!isForgotten)
    ifAllowed(() => localStorage.setItem(NAME, JSON.stringify({ ...readCopy(owner), ...parts, owner })));
}

export function keepOfflinePage(owner, country) {
  addToCopy(owner, {}); // which drops anyone else's
  return ifAllowed(async () => {
    const [cache, page] = await Promise.all([caches.open(NAME), fetch(`/offline?country=${country ?? ""}`)]);
    await cache.addAll(FILES);
    if (page.ok) await cache.put("/offline", page);
    const policy = globalThis.trustedTypes?.createPolicy("offline-worker", { createScriptURL: () => WORKER });
    await navigator.serviceWorker.register(policy?.createScriptURL("") ?? WORKER, { scope: "/" });
  });
}

export function forgetCopy() {
  isForgotten = true; // an answer that is still on its way must not bring it back
  ifAllowed(() => localStorage.removeItem(NAME));
  ifAllowed(() => caches.delete(NAME));
  ifAllowed(async () => (await navigator.serviceWorker.getRegistration())?.unregister());
}
