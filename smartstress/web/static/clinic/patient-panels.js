import { call, get, getAll } from "../shared/api.js";
import { h, table, toast } from "../shared/dom.js";
import { button, toggle } from "../shared/forms.js";
import { panel } from "../shared/panel.js";
import { KINDS, changeList, hasSeveral, headline, inOneLine, statusBadge } from "../shared/proposals.js";
import { questionnaireCharts } from "../shared/small-charts.js";
import { dayAndTime, duration, relative, shortDay } from "../shared/time.js";
import { alertMessages, alertState, alertTitle } from "./alert-details.js";

const INSTRUMENTS = { phq9: "PHQ-9", gad7: "GAD-7" };

/** The newest few, and more on request. `load(query)` gives a page. */
function growing(load, ifNone, draw) {
  let limit = 6;
  return panel(
    () => load({ limit, newest_first: true }),
    (page, refresh) => [
      page.items.length ? draw(page.items) : h("p.quiet", page.instead ?? ifNone),
      page.next &&
        limit < 5000 &&
        h(
          "div.row",
          button("button.small", "Show older", () => refresh((limit = Math.min(limit * 5, 5000)))),
        ),
    ],
  );
}

export function episodesPanel(path, zone) {
  const row = (episode) => [
    dayAndTime(episode.start, zone),
    duration(Date.parse(episode.end) - Date.parse(episode.start)),
    episode.peak.toFixed(2),
    [
      episode.drivers.join("; ").replaceAll("your usual", "usual"),
      episode.basis === "heart" && [" ", h("span.badge", "Pulse only")],
      episode.disputed_at && [" ", h("span.badge", "They said: not stressed")],
      episode.confirmed_at && [" ", h("span.badge", "They said: stressed")],
    ],
  ];
  const draw = (episodes) =>
    table(
      "Episodes",
      ["Began", "Lasted", "Peak", "Drivers"],
      episodes.toSorted((a, b) => b.start.localeCompare(a.start)).map(row),
    );
  return growing(
    (query) => get(`${path}/episodes`, query),
    "None detected. That says nothing about times without data.",
    draw,
  );
}

export function proposalsPanel(id, zone) {
  const row = (proposal) => {
    const details = hasSeveral(proposal) ? changeList(proposal, zone) : h("p.quiet", inOneLine(proposal, zone));
    const decisions = proposal.decisions.map(
      (decision) => `${decision.name ?? "The patient"} ${decision.approved ? "approved" : "declined"}`,
    );
    const notes = [
      ...decisions,
      ...proposal.waiting_for.map((role) => `waiting for the ${role}`),
      !hasSeveral(proposal) && proposal.reason && `told: “${proposal.reason}”`,
    ];
    return [
      shortDay(proposal.created_at, zone),
      [headline(proposal), details],
      [statusBadge(proposal), h("p.quiet", notes.filter(Boolean).join("; "))],
    ];
  };
  const draw = (proposals) => table("Proposals", ["Proposed", "Change", "Outcome"], proposals.map(row));
  return growing((query) => get("/proposals", { patient_id: id, ...query }), "None yet.", draw);
}

export function alertsPanel(id, zone) {
  const row = (alert) =>
    h(
      "li.stack.tight",
      h("div.spread", h("b", alertTitle(alert)), h("span.quiet", dayAndTime(alert.created_at, zone))),
      alertMessages(alert, zone),
      h("p.quiet", alertState(alert)),
      alert.note && h("p.verbatim", h("b", "Note: "), alert.note),
    );
  return growing(
    (query) => get("/alerts", { patient_id: id, ...query }),
    "None.",
    (alerts) => h("ul.rows", alerts.map(row)),
  );
}

export function conversationPanel(path, zone) {
  const load = async (query) => {
    const [consents, patient] = await Promise.all([get(`${path}/consents`), get(path)]);
    if (!consents.share_transcript) return { items: [], instead: "They have not shared their conversation." };
    return patient.session_id ? get(`/sessions/${patient.session_id}/messages`, query) : { items: [] };
  };
  const row = (message) =>
    h(
      "li",
      h("p.quiet", `${message.role === "user" ? "Patient" : "MindCare"}, ${dayAndTime(message.created_at, zone)}`),
      h("p.verbatim", message.text),
    );
  return growing(load, "Nothing has been said in their present session.", (messages) =>
    h("ul.rows", messages.toReversed().map(row)),
  );
}

export function questionnairesPanel(path, zone) {
  return panel(
    () => getAll(`${path}/questionnaires`),
    (all, refresh) => {
      const assign = (instrument) =>
        call("POST", `${path}/questionnaires`, { instrument }).then(() =>
          refresh(toast(`${INSTRUMENTS[instrument]} is assigned.`)),
        );
      const control = ([instrument, title]) => {
        const waiting = all.find((form) => form.instrument === instrument && !form.completed_at);
        return waiting
          ? h("span.badge", `${title} assigned `, relative(waiting.created_at))
          : button("button.small", `Assign ${title}`, () => assign(instrument));
      };
      const answers = (form) => {
        const entry = (item, index) =>
          h(
            "li",
            { class: index === form.self_harm_item && form.answers[index] > 0 && "error" },
            `${item}: `,
            h("b", form.choices[form.answers[index]] ?? "not answered"),
          );
        return h(
          "details",
          h(
            "summary",
            `${form.title} answers, ${form.completed_at ? shortDay(form.completed_at, zone) : "unfinished"}`,
          ),
          h("ol", form.items.map(entry)),
        );
      };
      const latest = Object.keys(INSTRUMENTS).map((instrument) =>
        all.findLast((form) => form.instrument === instrument && form.answers.some((answer) => answer !== null)),
      );
      return [
        questionnaireCharts(all, zone),
        latest.filter(Boolean).map(answers),
        h("div.row", Object.entries(INSTRUMENTS).map(control)),
      ];
    },
  );
}

export function standingPanel(path, names) {
  return panel(
    () => getAll(`${path}/standing-approvals`),
    (given, refresh) => [
      h("p.quiet", "These go ahead on the patient’s approval alone, unless other people are invited."),
      Object.entries(KINDS).map(([kind, label]) => {
        const by = given.find((approval) => approval.kind === kind);
        const change = (on) => call(on ? "PUT" : "DELETE", `${path}/standing-approvals/${kind}`).then(refresh);
        return toggle(label, by && `Given by ${names[by.clinician_id]}`, Boolean(by), change, { name: kind });
      }),
    ],
  );
}
