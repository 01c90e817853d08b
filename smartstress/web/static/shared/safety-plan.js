// The safety plan, which a patient and their clinicians may be editing at the same time.

import { Problem, call, get } from "./api.js";
import { h, redraw, toast } from "./dom.js";
import { field, unfolding } from "./forms.js";
import { refresher } from "./live.js";
import { PARTS, planParts } from "./plan-parts.js";

const [MOST_LINES, LONGEST_LINE] = [10, 200];

// By patient, so that a draft outlasts both a live update and a visit to another screen.
const editors = new Map();
const hasDraft = (editor) => [...editor.querySelectorAll("textarea")].some((box) => box.value !== box.defaultValue);
addEventListener("beforeunload", (event) => [...editors.values()].some(hasDraft) && event.preventDefault());

function linesIn(box) {
  const lines = box.value
    .split("\n")
    .map((line) => line.replace(/[\0-\x1f]/g, " ").trim())
    .filter(Boolean);
  const long = lines.map((line) => [...line]).find((characters) => characters.length > LONGEST_LINE);
  if (!long && lines.length <= MOST_LINES) return lines;
  box.focus();
  const fault = long
    ? `the line that begins “${long.slice(0, 30).join("")}…” has ${long.length} characters. Please shorten it to ${LONGEST_LINE}, or split it`
    : `there are ${lines.length} lines. Please keep to ${MOST_LINES}`;
  throw new Problem(422, { detail: `Under “${PARTS[box.name]}”, ${fault}.` });
}

/** `copy` is what to show until the server has answered, and `loaded` is given each plan that it sends. */
export function safetyPlanPanel(patientId, ifEmpty, { copy, loaded } = {}) {
  const path = `/patients/${patientId}/safety-plan`;
  if (!editors.has(patientId)) editors.set(patientId, h("div"));
  const [shown, editor] = [h("div.stack", h("p.quiet", "Loading…")), editors.get(patientId)];

  function editButton(plan, label) {
    const submit = async (values, form) => {
      const wanted = Object.fromEntries(Object.keys(PARTS).map((part) => [part, linesIn(form.elements[part])]));
      // The server keeps whatever someone else has changed since this plan was read.
      editor.show(await call("PUT", path, { ...wanted, based_on: plan }));
      toast("The safety plan is saved.");
    };
    const content = () => [
      h("p.quiet", "One thing on each line, up to ten short lines in each box."),
      Object.entries(PARTS).map(([name, title]) => field(title, { name, rows: 2, value: plan[name].join("\n") })),
    ];
    return unfolding("button", label, editor, { submit, confirm: "Save the plan", content });
  }

  function draw(plan) {
    const parts = planParts(plan);
    const edit = editButton(plan, parts.length ? "Edit the plan" : "Write a plan");
    return [parts.length ? parts : h("p", ifEmpty), h("div.row", edit)];
  }

  // On the editor, since a draft may have been opened from an earlier panel than the one that is now on screen.
  editor.show = (plan) => {
    redraw(shown, plan, draw);
    loaded?.(plan);
  };
  const refresh = refresher(async () => {
    try {
      editor.show(await get(path));
    } catch (error) {
      if (error.isPassing && !shown.querySelector("button"))
        redraw(shown, null, () => h("p", "The plan cannot be fetched just now. It will appear here when it can."));
      throw error;
    }
  });
  if (copy) redraw(shown, copy, draw);
  return { node: h("div.stack.plan", shown, editor), refresh };
}
