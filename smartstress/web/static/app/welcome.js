import { call } from "../shared/api.js";
import { card, h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { ALWAYS_SHARED, consentsPanel } from "./consents.js";
import { own, refreshState } from "./state.js";

export function welcomeView() {
  const consents = consentsPanel();
  const node = h(
    "div.page.stack",
    h("h1", "Welcome"),
    h(
      "p",
      "SmartStress notices signs of stress from your wearable, asks how you are, and may suggest a change to your calendar. Nothing changes unless you approve it.",
    ),
    card("What your clinicians see", h("p", ALWAYS_SHARED)),
    card("What is up to you", consents.node),
    h(
      "p.quiet",
      "You will be talking to an AI. It is not a medical device, nobody watches it around the clock, and it is not for emergencies.",
    ),
    button("button.primary.wide", "I understand", () => call("POST", `${own}/welcome`).then(refreshState)),
  );
  return { title: "Welcome", node, refresh: consents.refresh };
}
