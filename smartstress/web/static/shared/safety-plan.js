import { call, get } from "./api.js";
import { h, toast } from "./dom.js";
import { field, unfolding } from "./forms.js";
import { panel } from "./panel.js";

const PARTS = {
  warning_signs: "Signs that a crisis may be coming",
  coping: "What I can do by myself",
  distractions: "People and places that take my mind off it",
  people: "People I can ask for help",
  professionals: "Professionals I can call",
  safe_surroundings: "Making my surroundings safe",
  reasons: "What matters most to me",
};

export function safetyPlanPanel(patientId, ifEmpty) {
  const path = `/patients/${patientId}/safety-plan`;
  return panel(
    () => get(path),
    (plan, refresh) => {
      const filled = Object.keys(PARTS).filter((part) => plan[part].length);
      const lines = (text) =>
        text
          .split("\n")
          .map((line) => line.replaceAll("\t", " ").trim())
          .filter(Boolean);
      const submit = async (values) => {
        await call("PUT", path, Object.fromEntries(Object.keys(PARTS).map((part) => [part, lines(values[part])])));
        await refresh();
        toast("The safety plan is saved.");
      };
      const content = () => [
        h("p.quiet", "One thing on each line, up to ten short lines in each box."),
        Object.entries(PARTS).map(([name, label]) => field(label, { name, rows: 2, value: plan[name].join("\n") })),
      ];
      const slot = h("div");
      return [
        filled.length
          ? filled.map((part) =>
              h(
                "div",
                h("h3", PARTS[part]),
                h(
                  "ul",
                  plan[part].map((line) => h("li", line)),
                ),
              ),
            )
          : h("p", ifEmpty),
        h(
          "div.row",
          unfolding("button", filled.length ? "Edit the plan" : "Write a plan", slot, {
            submit,
            confirm: "Save the plan",
            content,
          }),
        ),
        slot,
      ];
    },
  );
}
