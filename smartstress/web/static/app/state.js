// What several of the wearer's views show, loaded once for all of them.

import { get, getAll, getNewest, me } from "../shared/api.js";
import { refresher } from "../shared/live.js";

export const own = `/patients/${me.id}`;
export const state = {
  patient: null,
  hold: null,
  proposals: [],
  questionnaires: [],
  messages: [],
  messageLimit: 60,
  uploaded: null,
};
const listeners = [];
let session = null;

export const zone = () => state.patient.timezone;
export const isCheckIn = (message) => ["check_in", "rating", "ahead"].includes(message?.asks);
export const onChange = (listener) => listeners.push(listener);

export const refreshState = refresher(async () => {
  const [patient, hold, proposals, questionnaires] = await Promise.all([
    get(own),
    get(`${own}/hold`),
    getNewest("/proposals", 10),
    getAll(`${own}/questionnaires`),
  ]);
  // When a session is closed, what was said stays on screen: it may be a question that still needs its answer.
  session = patient.session_id ?? session;
  const messages = session ? await getNewest(`/sessions/${session}/messages`, state.messageLimit) : [];
  Object.assign(state, { patient, hold, proposals, questionnaires, messages: messages.reverse() });
  for (const listener of listeners) listener();
});
