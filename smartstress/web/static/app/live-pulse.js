// The state of the Bluetooth connection in words, and the button that makes or ends it.

import { h, put, redraw } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { canUseBluetooth, connect, disconnect, onStrap, strap } from "./bluetooth.js";
import { onOutbox, outbox } from "./readings-outbox.js";

const NO_BLUETOOTH =
  "This browser cannot use Bluetooth. Chrome or Edge can, on Android, Windows, a Mac or a Chromebook. On an iPhone, open this page in the Bluefy browser.";

function inWords() {
  if (strap.state === "connecting") return `Connecting to ${strap.name}…`;
  if (strap.state === "lost") return `${strap.name} is out of reach. Reconnecting…`;
  if (!strap.contact) return `${strap.name} is not touching your skin. Tighten it, or wet a strap’s contacts.`;
  return `Connected to ${strap.name}. Keep this page open; the screen will stay on.`;
}

/** Make each one only once. With `whileConnected`, it shows nothing at other times. */
export function livePulse({ whileConnected = false } = {}) {
  const [pulse, words, control] = [h("p.live-pulse"), h("div", { role: "status" }), h("div.row")];
  const node = h("div.stack", pulse, words, control);
  let failure = null;
  const start = async () => {
    failure = null;
    failure = await connect();
    draw();
  };
  function draw() {
    const isOff = strap.state === "off";
    node.hidden = whileConnected && isOff && !outbox.problem;
    pulse.hidden = isOff;
    put(pulse, h("b", strap.rate ?? "–"), " beats a minute");
    redraw(words, [isOff ? failure : inWords(), outbox.problem], (all) => all.map((text) => text && h("p", text)));
    redraw(control, isOff, () =>
      isOff
        ? !whileConnected && button("button.primary", "Connect by Bluetooth", start)
        : button("button", "Disconnect", disconnect),
    );
  }
  if (!canUseBluetooth() && !whileConnected)
    return h(
      "p",
      isSecureContext ? NO_BLUETOOTH : "Bluetooth needs a secure (https) address. Please tell your clinic.",
    );
  onStrap(draw);
  onOutbox(draw);
  draw();
  return node;
}
