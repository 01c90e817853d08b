// A person's own ratings on the charts. A high one is filled and a low one hollow, so neither rests on colour alone.

import { h, svg } from "./dom.js";
import { clock } from "./time.js";

const HIGH_FROM = 6;
const PLOT = { top: 12, height: 56 };

export const isHigh = ({ rating }) => rating === null || rating >= HIGH_FROM;
const inWords = ({ rating }) => (rating === null ? "stressed" : `${rating} of 10`);
const withTime = (given, day) => `${clock(given.start, day.zone)} ${inWords(given)}`;
const kind = (given) => `rating ${isHigh(given) ? "high" : "low"}`;

/** As moments, which the charts place like anything else with a start and an end. */
export const ratingMoments = (timeline) =>
  timeline.ratings.map(({ rating, created_at: at }) => ({ rating, start: Date.parse(at), end: Date.parse(at) }));

export const ratingsInWords = (day) => day.ratings.map((given) => `, rated ${inWords(given)}`).join("");

/** For a day's row in the week. `at` gives a moment's place. */
export const ratingDots = (day, at, cy) =>
  day.ratings.map((given) => svg("circle", { class: kind(given), cx: at(given.start), cy, r: 4.5 }));

/** Beneath the day's chart, on its hours. The list says it all again, since marks that are close overlap. */
export function ratingChart(day, at, title) {
  if (!day.ratings.length) return null;
  const floor = PLOT.top + PLOT.height;
  const mark = (given) => {
    const [x, y] = [at(given.start), floor - ((given.rating ?? 10) / 10) * PLOT.height];
    return svg(
      "g",
      { class: kind(given) },
      svg("title", null, withTime(given, day)),
      svg("line", { x1: x, x2: x, y1: y, y2: floor }),
      svg("circle", { cx: x, cy: y, r: 10 }),
      svg("text", { x, y: y + 4 }, String(given.rating ?? "!")),
    );
  };
  return [
    h("h3", title),
    svg(
      "svg",
      { class: "chart", height: floor + 12, "aria-hidden": "true" },
      svg("line", { class: "axis", x1: 0, x2: "100%", y1: floor, y2: floor }),
      day.ratings.map(mark),
    ),
    h(
      "ul.legend",
      { "aria-label": title },
      day.ratings.map((given) => h("li", clock(given.start, day.zone), " ", h("b", inWords(given)))),
    ),
  ];
}

export function ratingLegend() {
  const dot = (level) =>
    svg(
      "svg",
      { class: "swatch", "aria-hidden": "true" },
      svg("circle", { class: `rating ${level}`, cx: 7, cy: 7, r: 5 }),
    );
  return [h("li", dot("high"), `Rated stressed, or ${HIGH_FROM} and up`), h("li", dot("low"), "Rated lower")];
}
