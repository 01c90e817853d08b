import { getAll } from "../shared/api.js";
import { counted, h, redraw, table } from "../shared/dom.js";
import { field } from "../shared/forms.js";
import { refresher } from "../shared/live.js";
import { lastData, patientLink, trend } from "./standing.js";

const SLIPS = { no_data: "No data", rising: "Rising", calendar: "Calendar disconnected" };

function openItems(patient) {
  const badges = [
    patient.open_alerts > 0 &&
      h(
        "span.badge.danger",
        counted(patient.open_alerts, "alert"),
        patient.on_hold && !patient.erased_at && ", on hold",
      ),
    patient.erased_at && h("span.badge.warn", "Record erased"),
    patient.waiting_approvals > 0 && h("span.badge.good", counted(patient.waiting_approvals, "approval")),
    patient.open_questionnaires > 0 && h("span.badge", counted(patient.open_questionnaires, "questionnaire")),
    ...patient.slipping.map((slip) => h("span.badge.warn", SLIPS[slip])),
  ].filter(Boolean);
  return badges.length ? h("div.row", badges) : h("span.quiet", "None");
}

const need = (patient) => 100 * patient.open_alerts + 10 * patient.waiting_approvals + patient.slipping.length;

export function rosterView() {
  const [list, summary] = [h("div.card", h("p.quiet", "Loading…")), h("p.quiet", { role: "status" })];
  const search = field("Find a patient", { type: "search", oninput: () => draw() });
  let patients = [];

  function draw() {
    const wanted = search.querySelector("input").value.trim().toLowerCase();
    const found = patients.filter((patient) => patient.name.toLowerCase().includes(wanted));
    redraw(summary, found.length, () => `${counted(found.length, "patient")}, those who need you first`);
    const row = (patient) => [h("b", patientLink(patient)), trend(patient), lastData(patient), openItems(patient)];
    redraw(list, found, () =>
      found.length
        ? table("Patients", ["Patient", "Episodes, last 14 days", "Last usable data", "Open items"], found.map(row))
        : h("p", "Nobody to show."),
    );
  }

  const refresh = refresher(async () => {
    patients = (await getAll("/roster")).sort((a, b) => need(b) - need(a) || a.name.localeCompare(b.name));
    draw();
  });
  return {
    title: "Patients",
    tab: "patients",
    node: h("div.page.stack", h("div.spread", h("div", h("h1", "Patients"), summary), search), list),
    refresh,
  };
}
