import { call } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { unfolding } from "../shared/forms.js";
import { eraseButton, linkButton } from "../shared/record.js";
import { relative } from "../shared/time.js";

// A link is shown only once, so its place outlasts the redrawing of its row.
const slots = new Map();

function teamButton(path, person, slot, refresh) {
  const content = () =>
    h(
      "fieldset",
      h("legend", `Clinicians of ${person.name}`),
      h(
        "div.choices",
        person.team.map(({ id, name }) =>
          h(
            "label.choice",
            h("input", { type: "checkbox", name: id, checked: person.clinician_ids.includes(id) }),
            name,
          ),
        ),
      ),
    );
  const submit = async (values) => {
    // Adding first, so that the patient is never without anyone in between.
    for (const id of Object.keys(values)) await call("PUT", `${path}/clinicians/${id}`);
    for (const id of person.clinician_ids.filter((member) => !(member in values)))
      await call("DELETE", `${path}/clinicians/${id}`);
    await refresh();
  };
  return unfolding("button.small", "Care team", slot, { submit, confirm: "Save the team", content });
}

export function personRow(role, person, refresh) {
  const path = `/${role}s/${person.id}`;
  if (!slots.has(person.id)) slots.set(person.id, h("div"));
  const slot = slots.get(person.id);
  const isPatient = role === "patient";
  const revoke = {
    submit: () => call("DELETE", `${path}/token`).then(refresh),
    confirm: "Revoke access",
    style: "danger",
    content: () =>
      h(
        "p",
        `${person.name} is signed out everywhere and gets no more notifications. A new link from you restores their access.`,
      ),
  };
  const badges = [
    person.link_requested_at && h("span.badge.good", "Asked for a link ", relative(person.link_requested_at)),
    !person.has_access && h("span.badge", "No access"),
    !person.gets_alerts && h("span.badge.warn", isPatient ? "No clinician gets their alerts" : "Gets no notifications"),
  ];
  const team =
    isPatient &&
    (person.team
      .filter(({ id }) => person.clinician_ids.includes(id))
      .map(({ name }) => name)
      .join(", ") ||
      "No clinician");
  const actions = [
    linkButton("button.small", "New link", path, person.name, slot, refresh),
    isPatient && teamButton(path, person, slot, refresh),
    person.has_access && unfolding("button.small", "Revoke", slot, revoke),
    isPatient && eraseButton("button.small.danger-text", "Erase", person.id, slot, refresh),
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
