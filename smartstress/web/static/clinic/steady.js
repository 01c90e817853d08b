// Keeps a live list from putting one patient's buttons where another's were.

import { toast } from "../shared/dom.js";

const TIME_TO_NOTICE_MS = 700;
let pointer = null;
let slidIn = {};

const cardUnderPointer = () => pointer && document.elementFromPoint(...pointer)?.closest(".item")?.dataset.key;
const rank = ({ status, priority }) => (status === "resolved" ? 4 : 2 * (priority !== "high") + (status !== "open"));

for (const type of ["pointermove", "pointerdown"])
  addEventListener(type, (event) => (pointer = [event.clientX, event.clientY]), { passive: true });

addEventListener(
  "click",
  (event) => {
    const card = event.detail > 0 && event.target.closest("a, button")?.closest(".item");
    if (!card || card.dataset.key !== slidIn.key || performance.now() - slidIn.at > TIME_TO_NOTICE_MS) return;
    event.preventDefault();
    event.stopPropagation();
    toast("The list moved just then, so nothing was pressed.");
  },
  { capture: true },
);

/** Runs `draw`. If that slides another card under the pointer, a click on it is ignored for a moment. */
export function guardingPointer(draw) {
  const before = cardUnderPointer();
  draw();
  const after = cardUnderPointer();
  if (before && after && after !== before) slidIn = { key: after, at: performance.now() };
}

/** Alerts that are on screen keep their order. A new one goes after the last that is at least as pressing. */
export function inSteadyOrder(alerts, shownIds) {
  const byId = new Map(alerts.map((alert) => [alert.id, alert]));
  const order = shownIds.map((id) => byId.get(id)).filter(Boolean);
  for (const alert of byId.values())
    if (!order.includes(alert)) order.splice(order.findLastIndex((shown) => rank(shown) <= rank(alert)) + 1, 0, alert);
  return order;
}
