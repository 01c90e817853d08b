import { call, me } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { field, form } from "../shared/forms.js";
import { contactFields, contactFrom, newLink } from "../shared/record.js";

const nameField = () => field("Full name", { name: "name", required: true, maxlength: 200, autocomplete: "off" });

async function enrol(path, body, node, refresh) {
  const { id } = await call("POST", path, body);
  node.reset();
  refresh();
  return h("div.stack", h("p.good", `${body.name} is enrolled.`), await newLink(`${path}/${id}`, body.name));
}

export function clinicianForm(refresh) {
  return form(
    (values, node) => enrol("/clinicians", values, node, refresh),
    nameField(),
    h("button.primary", "Enrol the clinician"),
  );
}

export function patientForm(refresh) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([here, ...Intl.supportedValuesOf("timeZone")])]
    .sort()
    .map((zone) => [zone, zone.replaceAll("_", " ")]);
  const countries = [["", "Choose…"], ...Object.entries(me.countries).sort((a, b) => a[1].localeCompare(b[1]))];
  const team = h("div.choices");
  const submit = (values, node) => {
    const { name, timezone, country } = values;
    return enrol(
      "/patients",
      { name, timezone, country, clinician_ids: new FormData(node).getAll("clinician"), contact: contactFrom(values) },
      node,
      refresh,
    );
  };
  const node = form(
    submit,
    nameField(),
    field("Time zone", { name: "timezone", options: zones, value: here }),
    field(
      "Country",
      { name: "country", options: countries, required: true },
      "It decides which crisis lines they are shown.",
    ),
    h("fieldset", h("legend", "Their clinicians"), team),
    contactFields(),
    h("button.primary", "Enrol the patient"),
  );
  const choice = ({ id, name }) =>
    h("label.choice", h("input", { type: "checkbox", name: "clinician", value: id }), name);
  const offer = (clinicians) =>
    redraw(team, clinicians, (all) =>
      all.length ? all.map(choice) : h("p.quiet", "Enrol a clinician first, or nobody will see their alerts."),
    );
  return { node, offer };
}
