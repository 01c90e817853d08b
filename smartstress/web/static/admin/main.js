// The administrator's page. It shows no health data.

import { get } from "../shared/api.js";
import { fold, h, redraw, syncList } from "../shared/dom.js";
import { field } from "../shared/forms.js";
import { refresher, regularly } from "../shared/live.js";
import { route } from "../shared/router.js";
import { isUncovered } from "./coverage.js";
import { clinicianForm, patientForm } from "./enrolling.js";
import { personRow } from "./people.js";

const MOST_SHOWN = 100;
const [warning, clinicians, patients, more] = [h("div"), h("ul.rows"), h("ul.rows"), h("p.quiet")];
const search = field("Find someone", { type: "search", oninput: () => draw() });
let directory = { clinicians: [], patients: [] };

const refresh = refresher(async () => {
  directory = await get("/directory");
  draw();
});
const newPatient = patientForm(refresh);

// The backup contact is sent here to find a patient who has no clinician.
const need = (person) => 2 * isUncovered(person, directory.clinicians) + Boolean(person.link_requested_at);

function draw() {
  const wanted = search.querySelector("input").value.trim().toLowerCase();
  const team = directory.clinicians.map(({ id, name, has_access }) => ({ id, name, has_access }));
  const found = (people) =>
    people.filter((person) => person.name.toLowerCase().includes(wanted)).sort((a, b) => need(b) - need(a));
  syncList(clinicians, found(directory.clinicians), (person) =>
    personRow("clinician", person, refresh, () => directory),
  );
  const matching = found(directory.patients);
  syncList(
    patients,
    matching.slice(0, MOST_SHOWN).map((person) => ({ ...person, team })),
    (person) => personRow("patient", person, refresh),
  );
  redraw(more, matching.length, (count) =>
    count > MOST_SHOWN ? `And ${count - MOST_SHOWN} more: search to find them.` : !count && "Nobody to show.",
  );
  newPatient.offer(directory.clinicians.filter((person) => person.has_access).map(({ id, name }) => ({ id, name })));
  redraw(
    warning,
    directory.has_backup_contact,
    (has) =>
      !has &&
      h(
        "p.note",
        "No backup contact is set, so an urgent alert that nobody acknowledges goes no further. The server’s operator sets SMARTSTRESS_BACKUP_CONTACT.",
      ),
  );
}

const node = h(
  "div.page.stack",
  h("div.spread", h("h1", "People"), search),
  warning,
  h("div.halves", fold("Enrol a patient", newPatient.node), fold("Enrol a clinician", clinicianForm(refresh))),
  h("section.card.stack", h("h2", "Clinicians"), clinicians),
  h("section.card.stack", h("h2", "Patients"), patients, more),
);
const view = { title: "People", node, refresh };
route(() => view);
regularly(refresh, 15_000);
