import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { unfolding } from "../shared/forms.js";
import { eraseButton, linkButton } from "../shared/record.js";
import { relative } from "../shared/time.js";
import { isUncovered, markedName, revocationWarnings, teamOf } from "./coverage.js";

// A link is shown only once, so its place outlasts the redrawing of its row.
const slots = new Map();

function teamButton(path, person, slot, refresh) {
  const content = () => {
    const warning = h("p.note", "With this team, nobody can read their alerts.");
    const choice = (clinician) => {
      const checked = person.clinician_ids.includes(clinician.id);
      // Someone without access can be taken off a team, but not put on one.
      const box = h("input", {
        type: "checkbox",
        name: clinician.id,
        checked,
        disabled: !checked && !clinician.has_access,
      });
      return h("label.choice", box, markedName(clinician));
    };
    const check = () => {
      const chosen = [...boxes.querySelectorAll(":checked")].map((box) => box.name);
      warning.hidden = !isUncovered({ clinician_ids: chosen }, person.team);
    };
    const boxes = h("div.choices", { onchange: check }, person.team.map(choice));
    check();
    return [h("fieldset", h("legend", `Clinicians of ${person.name}`), boxes), warning];
  };
  const submit = async (values) => {
    // Adding first, so that the patient is never without anyone in between.
    for (const id of Object.keys(values)) await call("PUT", `${path}/clinicians/${id}`);
    for (const id of person.clinician_ids.filter((member) => !(member in values)))
      await call("DELETE", `${path}/clinicians/${id}`);
    await refresh();
  };
  return unfolding("button.small", "Care team", slot, { submit, confirm: "Save the team", content });
}

/** `directory` gives everyone as they are now, for a clinician's row. */
export function personRow(role, person, refresh, directory) {
  const path = `/${role}s/${person.id}`;
  if (!slots.has(person.id)) slots.set(person.id, h("div"));
  const slot = slots.get(person.id);
  const isPatient = role === "patient";
  const revoke = {
    submit: () => call("DELETE", `${path}/token`).then(refresh),
    confirm: "Revoke access",
    style: "danger",
    content: () => [
      h(
        "p",
        `${person.name} is signed out everywhere and gets no more notifications. A new link from you restores their access.`,
      ),
      !isPatient && revocationWarnings(person, directory()),
    ],
  };
  const badges = [
    person.link_requested_at && h("span.badge.good", "Asked for a link ", relative(person.link_requested_at)),
    !person.has_access &&
      h("span.badge", person.erased_at ? "Erased; goes when a clinician has followed up" : "No access"),
    isPatient && isUncovered(person, person.team)
      ? h("span.badge.danger", "No clinician can read their alerts")
      : !person.gets_alerts &&
        h("span.badge.warn", isPatient ? "No clinician gets their alerts" : "Gets no notifications"),
  ];
  const team = isPatient && (teamOf(person, person.team).map(markedName).join(", ") || "No clinician");
  const actions = [
    !person.erased_at && linkButton("button.small", "New link", path, person.name, slot, refresh),
    isPatient && teamButton(path, person, slot, refresh),
    person.has_access && unfolding("button.small", "Revoke", slot, revoke),
    isPatient && !person.erased_at && eraseButton("button.small.danger-text", "Erase", person.id, slot, refresh),
  ];
  return h(
    "li.stack.tight",
    h(
      "div.spread",
      h("div", h("div.row", h("b", person.name), badges), team && h("p.quiet", team)),
      h("div.row", { role: "group", "aria-label": person.name }, actions),
    ),
    slot,
  );
}
