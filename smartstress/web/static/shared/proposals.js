// A proposal, as both the patient and the clinician are shown it and decide on it.

import { call, me } from "./api.js";
import { facts, h } from "./dom.js";
import { field, unfolding } from "./forms.js";
import { between, dayAndTime, fromLocalInput, shortDay, toLocalInput } from "./time.js";

const TIME_TO_NOTICE_MS = 1000;
export const KINDS = {
  move_event: "Move an event",
  shorten_event: "Shorten an event",
  add_break: "Add a break",
  reserve_preparation: "Reserve time to prepare",
  move_task: "Move a task’s due date",
};
const STATUSES = {
  pending: ["Waiting", "warn"],
  approved: ["Approved", "good"],
  executing: ["Being made", "good"],
  done: ["Done", "good"],
  undone: ["Undone"],
  rejected: ["Declined"],
  expired: ["Expired"],
  superseded: ["Dropped"],
  stale: ["Calendar changed first"],
  failed: ["Failed", "danger"],
};

export function headline({ action }) {
  return {
    move_event: `Move “${action.title}”`,
    shorten_event: `Shorten “${action.title}”`,
    add_break: "Add a break",
    reserve_preparation: `Time to prepare for “${action.event_title}”`,
    move_task: `Move the due date of “${action.title}”`,
  }[action.kind];
}

export function statusBadge(proposal) {
  const [text, tone] = proposal.undoing
    ? ["Being undone"]
    : proposal.unconfirmed
      ? ["Not confirmed", "warn"]
      : STATUSES[proposal.status];
  return h("span.badge", { class: tone }, text);
}

export function beforeAndAfter({ before, after, action }, zone) {
  const side = (label, span) =>
    h(
      "div",
      h("span.label", label),
      span
        ? [h("b", shortDay(span.start, zone)), !action.all_day && h("span", between(span, zone))]
        : h("span", "Free time"),
    );
  return h("div.change", side("Before", before), h("span.arrow", { "aria-hidden": "true" }, "→"), side("After", after));
}

function approvers(proposal) {
  const name = (role, id, given) =>
    id === me.id || (role === "patient" && me.role === role) ? "You" : (given ?? `The ${role}`);
  const decided = proposal.decisions.map((d) =>
    h(
      "li",
      { class: d.approved ? "yes" : "no" },
      `${name(d.role, d.actor_id, d.name)} ${d.approved ? "approved" : "declined"}`,
    ),
  );
  const whom = (role) => (role === me.role ? "you" : role === "clinician" ? "your clinician" : "the patient");
  const waiting = proposal.waiting_for.map((role) => h("li.waiting", `Waiting for ${whom(role)}`));
  const all = [
    ...decided,
    proposal.standing_approver_id && h("li.yes", "A clinician approved this kind in advance"),
    ...waiting,
  ].filter(Boolean);
  return all.length > 0 && h("ul.approvers", all);
}

export function particulars(proposal, zone) {
  const { action, notified } = proposal;
  const calendar = me.role === "patient" ? proposal.calendar : proposal.calendar.replace(/^your/, "their");
  const copy = proposal.copy_imported_at ? ". It is an imported copy, and the original will not change" : "";
  return facts([
    ["Approval", approvers(proposal)],
    [
      "Notified",
      notified.length ? notified.join(", ") : action.has_guests ? "Nobody; its guests are not told" : "Nobody",
    ],
    ["Where", `In ${calendar}${copy}${action.recurring ? ". Only this one, not the series" : ""}`],
    ["Lapses", proposal.status === "pending" && dayAndTime(proposal.expires_at, zone)],
  ]);
}

/** Always on the version that was on screen, and never over a colleague's decision. */
export function decide(proposal, decision, fields) {
  const body = { decision, version: proposal.version, unless_decided: me.role === "clinician", ...fields };
  return call("POST", `/proposals/${proposal.id}/decisions`, body);
}

export function changeTimeButton(proposal, zone, slot, act, attributes) {
  const edge = proposal.action.kind === "shorten_event" ? "end" : "start";
  const input = { type: "datetime-local", name: edge, required: true, value: toLocalInput(proposal.after[edge], zone) };
  const hint = `${me.role === "patient" ? "In your" : "In the patient’s"} time zone. Anyone else who has approved will be asked again.`;
  const submit = (values) => act("edit", { [edge]: fromLocalInput(values[edge], zone) });
  return unfolding(
    "button",
    "Change the time",
    slot,
    { submit, confirm: "Save the time", content: () => field(`New ${edge}`, input, hint) },
    attributes,
  );
}

/** A press that was meant for the previous version must not land on this one. */
export function holdBriefly(approve, proposal, previous) {
  if (previous && previous.version !== proposal.version) {
    approve.disabled = true;
    setTimeout(() => (approve.disabled = false), TIME_TO_NOTICE_MS);
  }
  return approve;
}
