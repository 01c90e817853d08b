import { h, redraw } from "./dom.js";
import { refresher } from "./live.js";

/** A part of a page that loads its own data. `draw(data, refresh)` runs only when that has changed. */
export function panel(load, draw) {
  const node = h("div.stack", h("p.quiet", "Loading…"));
  const refresh = refresher(async () => redraw(node, await load(), (data) => draw(data, refresh)));
  return { node, refresh };
}
