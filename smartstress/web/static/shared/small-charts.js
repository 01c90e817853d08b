import { h, svg } from "./dom.js";
import { dayAndMonth } from "./time.js";

/** Episodes a day. A day with nothing scored is a hollow dot, and one with none is grey, as it may not be calm. */
export function dailyBars(counts, height = 26) {
  const most = Math.max(4, ...counts);
  const mark = (count, index) => {
    if (count === null) return svg("circle", { class: "gap", cx: index * 9 + 3.5, cy: height - 3, r: 2 });
    const tall = Math.max((count / most) * height, 2);
    return svg("rect", {
      class: count ? "stress" : "unraised",
      x: index * 9,
      y: height - tall,
      width: 7,
      height: tall,
      rx: 1.5,
    });
  };
  const label = `Episodes a day, oldest first: ${counts.map((count) => count ?? "no data").join(", ")}`;
  return svg(
    "svg",
    { class: "spark", width: counts.length * 9, height, role: "img", "aria-label": label },
    svg("title", null, label),
    counts.map(mark),
  );
}

/** The totals of each questionnaire over time. */
export function questionnaireCharts(questionnaires, zone) {
  const done = questionnaires.filter((form) => form.completed_at);
  return [...new Set(done.map((form) => form.title))].map((title) => {
    const series = done.filter((form) => form.title === title).slice(-8);
    const latest = series.at(-1);
    const x = (index) => `${series.length > 1 ? 8 + (84 * index) / (series.length - 1) : 50}%`;
    const y = (form) => 92 - (74 * form.total) / form.highest_total;
    const label = series.map((form) => `${dayAndMonth(form.completed_at, zone)}: ${form.total}`).join(", ");
    const chart = svg(
      "svg",
      { class: "chart", height: 114, role: "img", "aria-label": `${title} totals. ${label}` },
      svg("line", { class: "axis", x1: 0, x2: "100%", y1: 92, y2: 92 }),
      series
        .slice(1)
        .map((form, index) =>
          svg("line", { class: "trace", x1: x(index), y1: y(series[index]), x2: x(index + 1), y2: y(form) }),
        ),
      series.map((form, index) => [
        svg("circle", { class: "point", cx: x(index), cy: y(form), r: 4 }),
        svg("text", { class: "value", x: x(index), y: y(form) - 8 }, String(form.total)),
        svg("text", { class: "tick", x: x(index), y: 109 }, dayAndMonth(form.completed_at, zone)),
      ]),
    );
    return h(
      "div",
      h("h3", title, h("span.quiet", ` · ${latest.total} of ${latest.highest_total}, in the ${latest.band} range`)),
      chart,
    );
  });
}
