// What several of the wearer's views show, loaded once for all of them.

import { get, getAll, getNewest, me } from "../shared/api.js";
import { refresher } from "../shared/live.js";

export const own = `/patients/${me.id}`;
export const state = { patient: null, hold: null, proposals: [], questionnaires: [], messages: [], messageLimit: 60 };
const listeners = [];

export const zone = () => state.patient.timezone;
export const onChange = (listener) => listeners.push(listener);

export const refreshState = refresher(async () => {
  const [patient, hold, proposals, questionnaires] = await Promise.all([
    get(own),
    get(`${own}/hold`),
    getNewest("/proposals", 10),
    getAll(`${own}/questionnaires`),
  ]);
  const messages = patient.session_id
    ? await getNewest(`/sessions/${patient.session_id}/messages`, state.messageLimit)
    : [];
  Object.assign(state, { patient, hold, proposals, questionnaires, messages: messages.reverse() });
  for (const listener of listeners) listener();
});
