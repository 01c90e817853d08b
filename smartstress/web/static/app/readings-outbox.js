// Sends a Bluetooth device's readings, and keeps them in this browser until the server has acknowledged them.

import { addToCopy, readCopy } from "../offline/copy.js";
import { PATIENCE_MS, get, me, send } from "../shared/api.js";
import { own } from "./state.js";

const EVERY_MS = 5000;
const MOST_AT_ONCE = 1500;
// About six hours, which leaves room in a browser's storage for the safety plan.
const MOST_KEPT = 50_000;

/** Each reading is `[device, channel, seconds, value]`. */
let waiting = readCopy(me.id).readings ?? [];
let isStored = waiting.length > 0;
let isSending = false;
let clockError = 0;
const listeners = [];

/** `problem` says why readings are waiting, or were lost. */
export const outbox = { problem: null };
export const onOutbox = (listener) => listeners.push(listener);
export const serverNow = () => Date.now() - clockError;

/** This device's own clock may be wrong. Without a network, it has to be trusted. */
export async function learnServerTime() {
  const status = await get(`${own}/device-status`).catch(() => null);
  if (status) clockError = Date.now() - Date.parse(status.server_time);
}

export function keep(device, channels) {
  const rounded = (number) => Math.round(number * 1e4) / 1e4;
  for (const [channel, readings] of Object.entries(channels))
    waiting.push(...readings.map(([time, value]) => [device, channel, rounded(time), rounded(value)]));
}

function store() {
  if (waiting.length || isStored) addToCopy(me.id, { readings: waiting });
  isStored = waiting.length > 0;
}

function bodyOf(readings) {
  const signal = (channel) => {
    const own = readings.filter((reading) => reading[1] === channel);
    return { channel, times: own.map((reading) => reading[2]), values: own.map((reading) => reading[3]) };
  };
  return { signals: ["hr", "ibi"].map(signal) };
}

async function sendOldest() {
  const [[device]] = waiting;
  const batch = new Set(waiting.filter(([name]) => name === device).slice(0, MOST_AT_ONCE));
  const path = `${own}/readings?${new URLSearchParams({ device })}`;
  try {
    await send("POST", path, bodyOf([...batch]), { signal: AbortSignal.timeout(PATIENCE_MS) });
    outbox.problem = null;
  } catch (error) {
    if (error.status !== 422) throw error;
    outbox.problem = "Some readings were refused, because this device’s clock is wrong.";
    await learnServerTime();
  }
  waiting = waiting.filter((reading) => !batch.has(reading));
}

async function flush() {
  if (isSending || !waiting.length) return;
  isSending = true;
  try {
    do await sendOldest();
    while (waiting.length > MOST_AT_ONCE / 10 || waiting.some(([name]) => name !== waiting.at(-1)[0]));
  } catch (error) {
    const why = error.status === 409 ? "Monitoring is paused." : "SmartStress cannot be reached.";
    const full = waiting.length > MOST_KEPT ? " There is room only for the last six hours." : "";
    outbox.problem = `${why} Your readings are kept here, and will be sent later.${full}`;
    waiting = waiting.slice(-MOST_KEPT);
  }
  store();
  isSending = false;
  for (const listener of listeners) listener();
}

setInterval(flush, EVERY_MS);
addEventListener("online", flush);
addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);
