// A safety plan as it is read. The page for outages uses this too, so it must not need the API.

import { h } from "./dom.js";

export const PARTS = {
  warning_signs: "Signs that a crisis may be coming",
  coping: "What I can do by myself",
  distractions: "People and places that take my mind off it",
  people: "People I can ask for help",
  professionals: "Professionals I can call",
  safe_surroundings: "Making my surroundings safe",
  reasons: "What matters most to me",
};

export function planParts(plan) {
  const item = (line) => h("li", line);
  return Object.entries(PARTS)
    .filter(([part]) => plan[part].length)
    .map(([part, title]) => h("div", h("h3", title), h("ul", plan[part].map(item))));
}
