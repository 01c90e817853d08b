// A service worker with one job: when the patient's page cannot be had, show the page for outages in its place.

const PATIENCE_MS = 8000;
const WAYS_IN = /^\/(app|sign-in(\/.*)?)?$/;
const standIns = new Set();

async function pageOrStandIn({ request, resultingClientId }) {
  const answer = fetch(request);
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([answer.catch(() => null), silence]);
  const standIn = (!response || response.status >= 500) && (await caches.match("/offline"));
  if (standIn) standIns.add(resultingClientId);
  return standIn || answer;
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (WAYS_IN.test(new URL(request.url).pathname)) event.respondWith(pageOrStandIn(event));
  } else if (standIns.has(event.clientId)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
