import { call, me } from "../shared/api.js";
import { card, h, phoneLink, redraw } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { safetyPlanPanel } from "../shared/safety-plan.js";
import { dayAndTime } from "../shared/time.js";
import { onChange, own, refreshState, state, zone } from "./state.js";

export const crisisLines = () => document.getElementById("crisis-lines").content.cloneNode(true);

/** Only a clinician's own acknowledgement counts as seen. */
export function alertStatus({ alert, has_clinician: hasClinician, notified }) {
  if (alert.seen_at) {
    const long = `${alert.seen_by_name ?? "A clinician"} saw your alert on ${dayAndTime(alert.seen_at, zone())}. We can’t tell whether or when they will get in touch.`;
    return { short: "A clinician has seen your alert. Help is here.", long };
  }
  const sent = notified ? "A notification has gone out" : "No notification has gone out so far";
  const long = hasClinician
    ? `${sent}, and nobody has confirmed seeing your alert.`
    : `You have no clinician here, so nobody can read your alert. ${sent}.`;
  return {
    short: "Nobody has confirmed seeing your alert yet. Help is here.",
    long: `${long} Please don’t wait: use one of the numbers above.`,
  };
}

function holdCard(hold) {
  const lift = () => call("DELETE", `${own}/hold`).finally(refreshState);
  return card(
    "Your alert",
    h("p", alertStatus(hold).long),
    hold.on_hold &&
      h(
        "p.quiet",
        `Check-ins and calendar changes are paused until ${hold.has_clinician ? "a clinician closes it" : "you close it"}. The chat stays open.`,
      ),
    !hold.has_clinician && h("div.row", button("button", "I am safe now: close the alert", lift)),
  );
}

export function helpView() {
  const [contact, hold] = [h("div"), h("div")];
  const plan = safetyPlanPanel(
    me.id,
    "A safety plan is a few notes to yourself for a hard moment, best written on a calmer day. Your clinicians can see it too.",
  );
  onChange(() => {
    redraw(
      contact,
      state.patient.contact,
      ({ emergency_name: name, emergency_phone: phone }) =>
        phone && h("p", `Your emergency contact, ${name ?? "by phone"}: `, phoneLink(phone)),
    );
    redraw(hold, state.hold, (current) => current.alert && holdCard(current));
  });
  const node = h(
    "div.page.stack",
    h("h1", "Get help now"),
    h(
      "section.card.stack",
      crisisLines(),
      contact,
      h("p.quiet", "SmartStress cannot send help, and opening this screen alerts nobody."),
    ),
    hold,
    card("Your safety plan", plan.node),
  );
  return { title: "Get help now", node, refresh: plan.refresh };
}
