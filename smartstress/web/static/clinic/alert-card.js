// An alert that a clinician can act on, in the queue and on the patient's page.

import { call } from "../shared/api.js";
import { facts, h, toast } from "../shared/dom.js";
import { button, field, slotFrom, unfolding } from "../shared/forms.js";
import { relative } from "../shared/time.js";
import { alertMessages, alertState, alertTitle, isUrgent } from "./alert-details.js";
import { contactFacts, key, name, shell } from "./cards.js";

const TIME_TO_NOTICE_MS = 1000;
// How many messages the card around a slot now shows. A form in the slot outlasts the card that opened it.
const messagesShown = new WeakMap();

function consequence(alert, patient) {
  if (patient.erased_at) return "Once their last alert is resolved, their name and contact details are erased too.";
  return alert.kind === "crisis" && "They are told, and their check-ins and calendar changes go on.";
}

function resolveButton(alert, patient, slot, acted) {
  let seen;
  const content = () => {
    seen = alert.messages.length;
    return [
      h(
        "p",
        h("b", `Resolve this alert for ${patient.name}?`),
        " Do so once you have followed up. ",
        consequence(alert, patient),
      ),
      !patient.erased_at &&
        field(
          "Note",
          { name: "note", rows: 2, maxlength: 2000 },
          "What you did. It stays with the alert, in the record that the patient can download.",
        ),
    ];
  };
  const submit = async ({ note }) => {
    try {
      await call("POST", `/alerts/${alert.id}/resolve`, { messages_seen: seen, note: note?.trim() || null });
    } catch (error) {
      if (error.status !== 409) throw error;
      await acted(false);
      seen = messagesShown.get(slot);
      if (!slot.isConnected) toast(`${error.message}.`);
      throw error;
    }
    if (patient.erased_at) toast(`The alert for ${patient.name} is resolved.`);
    await acted(true);
  };
  return unfolding("button", "Resolve", slot, { submit, confirm: "Yes, resolve it", content }, key("x"));
}

function acknowledgeButton(alert, previous, acted) {
  // It keeps its place afterwards, or Resolve would slide under the pointer.
  if (alert.status !== "open") return h("span.button.acknowledge.done", "Acknowledged");
  const acknowledge = () =>
    call("POST", `/alerts/${alert.id}/acknowledge`, { messages_seen: alert.messages.length }).finally(() =>
      acted(false),
    );
  const node = button(
    `button.acknowledge.${isUrgent(alert) ? "danger" : "primary"}`,
    "Acknowledge",
    acknowledge,
    key("a"),
  );
  // A press that was on its way must not acknowledge words that have only just appeared.
  if (previous?.messages.length < alert.messages.length) {
    node.disabled = true;
    setTimeout(() => (node.disabled = false), TIME_TO_NOTICE_MS);
  }
  return node;
}

/** `acted(moveOn)` reloads the alerts, and then moves the focus to the next open card if asked to. */
export function alertCard({ alert, patient }, previous, oldCard, acted) {
  const isOpen = alert.status !== "resolved";
  // Even while its form is being sent: if that is refused, the note must still be there.
  const slot = (isOpen && oldCard?.querySelector(".unfolded")?.parentElement) || slotFrom(oldCard);
  messagesShown.set(slot, alert.messages.length);
  return shell(
    isOpen ? (isUrgent(alert) ? ".urgent" : ".caution") : ".settled",
    `${alertTitle(alert)}: ${patient.name}`,
    isOpen,
    h(
      "div.spread",
      h(
        "div.row",
        name(patient),
        h("span.badge", { class: isOpen && (isUrgent(alert) ? "danger" : "warn") }, alertTitle(alert)),
        isOpen && alert.kind === "crisis" && !patient.erased_at && h("span.badge", "On hold"),
        patient.erased_at && h("span.badge.warn", "Record erased"),
      ),
      h("span.quiet", relative(alert.created_at)),
    ),
    h(
      "div.halves",
      patient.erased_at ? h("p.note", alert.message) : alertMessages(alert, patient.timezone),
      facts([
        ...(isOpen ? contactFacts(patient.contact) : []),
        ["Status", alertState(alert)],
        ["Note", alert.note && h("span.verbatim", alert.note)],
      ]),
    ),
    isOpen &&
      h("div.row", acknowledgeButton(alert, previous?.alert, acted), resolveButton(alert, patient, slot, acted)),
    slot,
  );
}
