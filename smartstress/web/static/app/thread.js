// The conversation as the patient sees it: what is stored, what was refused, and what is still on its way.

import { onChange, state } from "./state.js";

export const outgoing = [];
const unstored = [];
const listeners = [];

export const onThreadChange = (listener) => listeners.push(listener);
export const threadChanged = () => listeners.forEach((listener) => listener());
onChange(threadChanged);

/** For what the server answered but did not keep. It stays in its place until the page is closed. */
export function addUnstored(message) {
  unstored.push({ ...message, after: state.messages.at(-1)?.id });
  threadChanged();
}

function underWay({ id, storedAs, text, stuck, resources, reply, isAboutSafety }) {
  const ours = (replyId, words, safety) => ({ id: replyId, role: "assistant", text: words, safety });
  return [
    { id: storedAs ?? id, role: "user", text, stuck },
    ...(resources ? [ours(`${id}-stuck`, resources, true)] : []),
    ...Object.entries(reply).map(([replyId, soFar]) => ours(replyId, soFar, isAboutSafety)),
  ];
}

export function thread() {
  const stored = new Set(state.messages.map((message) => message.id));
  const streamed = Object.assign({}, ...outgoing.map((message) => message.reply));
  const longest = (message) =>
    streamed[message.id]?.length > message.text.length ? { ...message, text: streamed[message.id] } : message;
  return [
    ...unstored.filter(({ after }) => !stored.has(after)),
    ...state.messages.flatMap((message) => [longest(message), ...unstored.filter(({ after }) => after === message.id)]),
    ...outgoing.flatMap(underWay).filter((message) => !stored.has(message.id)),
  ];
}

/** The safety replies since the patient last wrote, oldest first. */
export function standingSafetyReplies() {
  const messages = thread();
  const lastWritten = messages.findLastIndex((message) => message.role === "user");
  return messages.slice(lastWritten + 1).filter((message) => message.safety);
}
