// Messages on their way out. One that cannot be sent is kept, and tried again under the same key, so it counts once.

import { PATIENCE_MS, Problem, call, readEvents, send } from "../shared/api.js";
import { pause } from "../shared/live.js";
import { own, refreshState, state } from "./state.js";

const SLOW_MS = 5000;
export const outgoing = [];
let working = false;

addEventListener("beforeunload", (event) => outgoing.some((message) => !message.storedAs) && event.preventDefault());

/** `changed` is called whenever there is more to show, and `refused` if the message will never be accepted. */
export async function queueMessage(text, { changed, refused }) {
  const inReplyTo = state.messages.findLast((message) => message.role === "assistant")?.id;
  outgoing.push({ id: crypto.randomUUID(), session: state.patient.session_id, text, inReplyTo, reply: {} });
  changed();
  if (outgoing[0].storedAs) outgoing[0].connection.abort();
  if (working) return;
  working = true;
  while (outgoing.length) {
    const message = outgoing[0];
    message.connection = new AbortController();
    // A message that hangs must not look as if it had arrived.
    const unlessStored = (act, ms) => setTimeout(() => message.storedAs || act(), ms);
    const timers = [
      unlessStored(() => changed((message.stuck = true)), SLOW_MS),
      unlessStored(() => message.connection.abort(), PATIENCE_MS),
    ];
    try {
      await deliver(message, changed).finally(() => timers.forEach(clearTimeout));
    } catch (error) {
      if (!message.storedAs && error.isPassing) {
        Object.assign(message, { stuck: true, resources: error.crisisResources });
        changed();
        await pause(2000);
        continue;
      }
      if (!message.storedAs) refused(message.text, error);
    }
    await refreshState();
    outgoing.shift();
    changed();
  }
  working = false;
}

/** Writing while monitoring is paused starts it again, since a message that is not sent cannot be screened. */
async function openSession() {
  await call("POST", `${own}/sessions`).catch((error) => error.status === 409 || Promise.reject(error));
  await refreshState();
  return state.patient.session_id;
}

async function deliver(message, changed) {
  message.session ??= await openSession();
  const headers = { Accept: "text/event-stream", "Idempotency-Key": message.id };
  const response = await send(
    "POST",
    `/sessions/${message.session}/messages`,
    { text: message.text, in_reply_to: message.inReplyTo },
    { headers, signal: message.connection.signal },
  );
  for await (const { event, data } of readEvents(response)) {
    if (event === "session_start") Object.assign(message, { storedAs: data.message_id, stuck: false });
    if (event === "content") message.reply[data.id] = (message.reply[data.id] ?? "") + data.text;
    changed();
    // A slow reply must not hold back the next message, which has not been screened yet.
    if (message.storedAs && outgoing.length > 1) return;
  }
  if (!message.storedAs) throw new Problem(0);
}
