"""A heart-rate strap on Chromium's emulated Bluetooth."""

import base64
import struct

_ADDRESS = "09:09:09:09:09:09"
_UUID = "0000{}-0000-1000-8000-00805f9b34fb".format
# The emulation cannot notify. But a read of the page's own characteristic fires the same event.
_WATCH = """() => {
    const start = BluetoothRemoteGATTCharacteristic.prototype.startNotifications;
    BluetoothRemoteGATTCharacteristic.prototype.startNotifications = function () {
        return start.call((window.subscribed = this));
    };
    const now = Date.now;
    window.secondsAgo = 0;
    Date.now = () => now() - 1000 * window.secondsAgo;
    navigator.wakeLock.request = async (kind) => (window.awake = {kind, release: () => (window.awake = null)});
}"""
_PLAY = (
    "async (ages) => { for (window.secondsAgo of ages) await window.subscribed.readValue(); window.secondsAgo = 0; }"
)


def packet(rate, *intervals, contact=True, wide=False):
    """With `wide`, the rate takes two bytes and the energy follows it."""
    flags = 0x04 | 0x02 * contact | 0x10 * bool(intervals) | 0x09 * wide
    head = struct.pack("<BHH", flags, rate, 500) if wide else struct.pack("<BB", flags, rate)
    return head + b"".join(struct.pack("<H", round(1024 * interval)) for interval in intervals)


class Strap:
    def __init__(self, browser, page):
        self._page, self._waiting = page, []
        self._session = session = browser.new_browser_cdp_session()
        self._send("enable", state="powered-on", leSupported=True)
        device = {"name": "Simulated strap", "manufacturerData": [], "knownServiceUuids": [_UUID("180d")]}
        self._send("simulatePreconnectedPeripheral", address=_ADDRESS, **device)
        self._add_service()
        session.on("BluetoothEmulation.gattOperationReceived", self._connect)
        session.on("BluetoothEmulation.characteristicOperationReceived", self._answer)
        chooser = page.context.new_cdp_session(page)
        chooser.send("DeviceAccess.enable")
        chosen = set()

        def choose(prompt):
            if prompt["devices"] and prompt["id"] not in chosen:
                chosen.add(prompt["id"])
                chooser.send("DeviceAccess.selectPrompt", {"id": prompt["id"], "deviceId": prompt["devices"][0]["id"]})

        chooser.on("DeviceAccess.deviceRequestPrompted", choose)
        page.evaluate(_WATCH)

    def play(self, packets):
        """Each is how many seconds ago it arrived, and its bytes."""
        self._waiting = [content for _, content in reversed(packets)]
        self._page.evaluate(_PLAY, [age for age, _ in packets])

    def drop(self):
        self._send("simulateGATTDisconnection", address=_ADDRESS)
        self._add_service()  # which the emulation forgets

    def remove(self):
        self._send("disable")

    def _add_service(self):
        service = self._send("addService", address=_ADDRESS, serviceUuid=_UUID("180d"))
        properties = {"read": True, "notify": True}
        measurement = self._send(
            "addCharacteristic", **service, characteristicUuid=_UUID("2a37"), properties=properties
        )
        self._send("addDescriptor", **measurement, descriptorUuid=_UUID("2902"))

    def _connect(self, operation):
        self._send("simulateGATTOperationResponse", **operation, code=0)

    def _answer(self, operation):
        data = {"data": base64.b64encode(self._waiting.pop()).decode()} if operation["type"] == "read" else {}
        asked = {name: operation[name] for name in ("characteristicId", "type")}
        self._send("simulateCharacteristicOperationResponse", **asked, code=0, **data)

    def _send(self, command, **parameters):
        return self._session.send(f"BluetoothEmulation.{command}", parameters)
