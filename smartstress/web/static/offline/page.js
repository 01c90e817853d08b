// The page for outages. Its crisis lines need no script; this adds what the device has kept.

import { card, h, phoneLink, put } from "../shared/dom.js";
import { planParts } from "../shared/plan-parts.js";
import { readCopy } from "./copy.js";

const { plan, contact } = readCopy();
const parts = plan ? planParts(plan) : [];
put(
  document.getElementById("contact"),
  contact?.emergency_phone &&
    h("p", `Your emergency contact, ${contact.emergency_name ?? "by phone"}: `, phoneLink(contact.emergency_phone)),
);
put(document.getElementById("plan"), parts.length > 0 && card("Your safety plan", parts));
