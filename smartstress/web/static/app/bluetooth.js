// Reads a strap or a broadcasting watch through the standard Heart Rate Service, for as long as the page is open.

import { pause } from "../shared/live.js";
import { keep, learnServerTime, serverNow } from "./readings-outbox.js";

const LONGEST_RETRY_MS = 10_000;
const STALE_MS = 6000;
// A beat's time follows from the one before, unless that drifts this far from when it arrived.
const SLACK_S = 3;

export const canUseBluetooth = () => Boolean(navigator.bluetooth);
/** `state` is `off`, `connecting`, `on` or `lost`. `contact` is false only if the device says so. */
export const strap = { state: "off", name: null, rate: null, contact: true };
const listeners = [];
export const onStrap = (listener) => listeners.push(listener);

let device = null;
let wakeLock = null;
let lastBeat = 0;
let silence;

function show(changes) {
  Object.assign(strap, changes);
  for (const listener of listeners) listener();
}

function parse(view) {
  const flags = view.getUint8(0);
  const isWide = flags & 0x01;
  const intervals = [];
  const first = 2 + isWide + (flags & 0x08 ? 2 : 0);
  for (let at = first; flags & 0x10 && at + 2 <= view.byteLength; at += 2)
    intervals.push(view.getUint16(at, true) / 1024);
  const rate = isWide ? view.getUint16(1, true) : view.getUint8(1);
  return { rate, contact: (flags & 0x06) !== 0x04, intervals: intervals.filter(Boolean) };
}

/** Packets carry no time. */
function timed(intervals, arrival) {
  const length = intervals.reduce((sum, interval) => sum + interval, 0);
  if (lastBeat + length < arrival - SLACK_S) lastBeat = arrival - length;
  const pace = lastBeat + length > arrival + SLACK_S ? 0.5 : 1;
  return intervals.map((interval) => [(lastBeat += interval * pace), interval]);
}

function heard({ target: { value } }) {
  if (value.byteLength < 2 || value.byteLength < 2 + (value.getUint8(0) & 0x01)) return;
  const { rate, contact, intervals } = parse(value);
  const arrival = serverNow() / 1000;
  // Off the skin, a strap repeats its last rate or makes one up.
  if (contact && rate) keep(strap.name, { hr: [[arrival, rate]], ibi: timed(intervals, arrival) });
  show({ rate: (contact && rate) || null, contact });
  clearTimeout(silence);
  silence = setTimeout(() => show({ rate: null }), STALE_MS);
}

async function subscribe(chosen) {
  const service = await (await chosen.gatt.connect()).getPrimaryService("heart_rate");
  const measurement = await service.getCharacteristic("heart_rate_measurement");
  measurement.addEventListener("characteristicvaluechanged", heard);
  await measurement.startNotifications();
  if (device === chosen) show({ state: "on" });
  else chosen.gatt.disconnect();
}

async function reconnect({ target: chosen }) {
  if (device !== chosen || strap.state !== "on") return;
  show({ state: "lost", rate: null });
  for (let wait = 500; device === chosen; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    await pause(wait);
    try {
      if (device === chosen) await subscribe(chosen);
      if (chosen.gatt.connected) return;
    } catch {} // it is still out of range
  }
}

/** A browser takes the lock back whenever the page is hidden, and may refuse it to save the battery. */
async function keepAwake() {
  if (!device || document.hidden || (wakeLock && !wakeLock.released)) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (!device) wakeLock?.release();
}
document.addEventListener("visibilitychange", keepAwake);

/** Call it from a press. It resolves to what went wrong, if anything did. */
export async function connect() {
  let chosen;
  try {
    chosen = await navigator.bluetooth.requestDevice({ filters: [{ services: ["heart_rate"] }] });
  } catch {
    return "No device was chosen. Check that Bluetooth is on and allowed, that you are wearing the device, and that no other app is connected to it.";
  }
  if (chosen !== device) disconnect();
  device = chosen;
  show({ state: "connecting", name: chosen.name?.trim().slice(0, 40) || "Heart rate monitor", contact: true });
  chosen.addEventListener("gattserverdisconnected", reconnect);
  keepAwake();
  try {
    await learnServerTime();
    await subscribe(chosen);
  } catch {
    if (device === chosen) disconnect();
    return "That device did not connect. Bring it closer, and try again.";
  }
}

export function disconnect() {
  const old = device;
  device = null;
  old?.gatt.disconnect();
  wakeLock?.release();
  show({ state: "off", rate: null });
}
