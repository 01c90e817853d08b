// What an alert says, wherever it is shown.

import { h } from "../shared/dom.js";
import { dayAndTime, relative } from "../shared/time.js";

const TITLES = {
  crisis: "Crisis alert",
  medical: "Medical emergency",
  threat: "Threat to someone else",
  abuse: "Abuse",
  unanswered_risk_question: "No answer to the question about suicide",
  patient_request: "Message from the patient",
  worsening: "Worsening questionnaire score",
};

export const alertTitle = (alert) => TITLES[alert.kind] ?? "Alert";
export const isUrgent = (alert) => alert.priority === "high";

export function alertState(alert) {
  const line = (...words) => h("span.state", words);
  // Resolving an alert that nobody had acknowledged also marks it as seen.
  const acknowledged =
    alert.seen_at &&
    alert.seen_at !== alert.resolved_at &&
    line(`Acknowledged by ${alert.seen_by_name}, `, relative(alert.seen_at));
  if (alert.resolved_at)
    return [
      acknowledged,
      line(`Resolved by ${alert.resolved_by_name ?? "the patient"}, `, relative(alert.resolved_at)),
    ];
  if (acknowledged) return acknowledged;
  return alert.escalated_at ? ["Not acknowledged; escalated ", relative(alert.escalated_at)] : "Not acknowledged";
}

/** Everything that the patient has said about it, oldest first. */
export function alertMessages(alert, zone) {
  const quote = (text) => h("blockquote", { tabindex: text.length > 200 && 0 }, text);
  const entry = ({ text, asked, passage, created_at: at }, index) =>
    h(
      "li",
      h(
        "p.quiet",
        `${dayAndTime(at, zone)}${index ? "" : ", their time"}`,
        asked && `. Asked “${asked}”`,
        passage && ". From a longer message",
      ),
      quote(passage ?? text),
      passage && h("details", h("summary", "The whole message"), quote(text)),
    );
  return h("ol.said.stack.tight", alert.messages.map(entry));
}
