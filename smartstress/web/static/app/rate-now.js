// One tap to say "I'm stressed now", or to rate the moment.

import { PATIENCE_MS, call } from "../shared/api.js";
import { h, put } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { isHigh } from "../shared/ratings.js";
import { MINUTE, clock } from "../shared/time.js";
import { own, refreshState, zone } from "./state.js";

const SAME_TAP_WITHIN = 5 * MINUTE;
const DOUBLE_TAP_MS = 1000;

export function rateNow(onRated) {
  const outcome = h("div", { role: "status" });
  let last = null;

  async function rate(rating) {
    // The same tap again keeps its key if it was a double tap, or if the first may or may not have arrived.
    if (last?.rating !== rating || Date.now() > last.until)
      last = { rating, key: crypto.randomUUID(), until: Date.now() + SAME_TAP_WITHIN };
    const tap = last;
    const options = { headers: { "Idempotency-Key": tap.key }, signal: AbortSignal.timeout(PATIENCE_MS) };
    put(outcome);
    try {
      const given = await call("POST", `${own}/ratings`, { rating }, options);
      tap.until = Date.now() + DOUBLE_TAP_MS;
      const what = rating === null ? "that you are stressed" : `${rating} out of 10`;
      put(outcome, h("p.good", `Noted ${what}, at ${clock(given.created_at, zone())}.`));
    } catch (error) {
      if (!error.isPassing) throw error;
      const help = h("a", { href: "#help" }, "Get help now");
      return put(outcome, h("p.error", "That may not have arrived. Please tap it again. ", help));
    }
    if (isHigh({ rating })) location.hash = "#chat";
    refreshState();
    onRated();
  }

  const number = (_, rating) =>
    button("button", String(rating), () => rate(rating), { "aria-label": `${rating} out of 10` });
  return h(
    "section.card.stack.tight.rate",
    { "aria-label": "How are you right now?" },
    button("button.primary", "I’m stressed now", () => rate(null)),
    h(
      "fieldset",
      h("legend.quiet", "Or rate your stress, from 0 (none) to 10 (extreme). Your clinicians can see either."),
      h("div.scale-of-ten", Array.from({ length: 11 }, number)),
    ),
    outcome,
  );
}
