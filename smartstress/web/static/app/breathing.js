import { h, put } from "../shared/dom.js";
import { button } from "../shared/forms.js";

const BREATH = [
  { name: "in", words: "Breathe in", seconds: 4 },
  { name: "out", words: "Breathe out", seconds: 6 },
];
const BREATHS = 12;

export function breathingView() {
  const circle = h("div.breath");
  const cue = h("p.cue", { role: "status" }, "Ready when you are");
  const progress = h("p.quiet", "Two minutes: in for four, out for six.");
  const control = button("button.primary", "Start", () => (timer ? stop("Ready when you are") : begin()));
  let timer = null;

  function step(number) {
    const breath = Math.floor(number / BREATH.length);
    if (breath === BREATHS) return stop("That’s it. Let your breath find its own pace.");
    const { name, words, seconds } = BREATH[number % BREATH.length];
    circle.dataset.phase = name;
    circle.style.transitionDuration = `${seconds}s`;
    put(cue, words);
    put(progress, `Breath ${breath + 1} of ${BREATHS}`);
    timer = setTimeout(() => step(number + 1), seconds * 1000);
  }

  function begin() {
    put(control, "Stop");
    step(0);
  }

  function stop(words) {
    clearTimeout(timer);
    timer = null;
    delete circle.dataset.phase;
    circle.style.transitionDuration = "1s";
    put(cue, words);
    put(progress, "Two minutes: in for four, out for six.");
    put(control, "Start");
  }

  const guide = h("section.card.stack.guide", h("div.ring", circle), cue, progress, control);
  const caution = h(
    "p.quiet",
    "Breathe gently, through your nose if you can. If you feel light-headed, stop and breathe as usual.",
  );
  return {
    title: "Breathe",
    tab: "breathe",
    node: h("div.page.stack", h("h1", "Breathe"), guide, caution),
    left: () => stop("Ready when you are"),
  };
}
