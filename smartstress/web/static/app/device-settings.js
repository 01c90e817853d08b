import { call, getAll } from "../shared/api.js";
import { counted, h, put, toast } from "../shared/dom.js";
import { button, copyable, field, form, unfolding } from "../shared/forms.js";
import { panel } from "../shared/panel.js";
import { dayAndTime } from "../shared/time.js";
import { own, zone } from "./state.js";

async function upload({ file }, node) {
  put(node.querySelector(".outcome"), h("p.quiet", "Uploading and reading. A large export can take a few minutes."));
  const result = await call("POST", `${own}/recordings?${new URLSearchParams({ name: file.name })}`, file);
  const again = result.duplicates ? ` ${result.duplicates.toLocaleString()} were there already.` : "";
  const period = `${dayAndTime(result.start, zone())} to ${dayAndTime(result.end, zone())} ${new Date(result.end).getFullYear()}`;
  return [
    h(
      "p.good",
      `${result.format}: ${counted(result.accepted, "sample")} stored, from ${period}.${again} Scores follow shortly.`,
    ),
    h(
      "ul",
      result.warnings.map((warning) => h("li", warning)),
    ),
  ];
}

export function deviceSettings() {
  const secret = h("div");
  const reveal = (name, { token }) => {
    put(
      secret,
      copyable(
        `Token for ${name}`,
        token,
        `It is shown only now. The device sends to ${location.origin}/v1/ingest, and can read nothing.`,
      ),
    );
    secret.querySelector("input").focus();
  };
  const row = (device, token, refresh) => {
    const slot = h("div");
    const submit = () => call("POST", `/devices/${device.id}/token`).then((made) => reveal(device.name, made));
    const renew = unfolding("button.small", "New token", slot, {
      submit,
      confirm: "Replace the token",
      content: () => h("p", "The device’s present token will stop working."),
    });
    const revoke = () =>
      call("DELETE", `/tokens/${token.id}`).then(() => refresh(toast(`${device.name} can no longer send data.`)));
    return h(
      "li",
      h(
        "div.spread",
        h("b", device.name),
        h("div.row", renew, button("button.small", "Remove", revoke, { name: device.id })),
      ),
      slot,
    );
  };
  const devices = panel(
    async () => {
      const [all, tokens] = await Promise.all([getAll(`${own}/devices`), getAll("/tokens")]);
      return all
        .map((device) => [device, tokens.find((token) => token.subject_id === device.id && !token.revoked_at)])
        .filter(([, token]) => token);
    },
    (all, refresh) =>
      h(
        "ul.rows",
        all.map(([device, token]) => row(device, token, refresh)),
      ),
  );
  const add = async ({ name }, node) => {
    reveal(name, await call("POST", `${own}/devices`, { name }));
    node.reset();
    await devices.refresh();
  };
  const hint = "From Empatica, Garmin, Fitbit, Apple Health or Polar, or a CSV. Zip a folder first. Up to 500 MB.";
  const node = [
    devices.node,
    form(
      add,
      field("Add a device", { name: "name", required: true, maxlength: 200, placeholder: "My watch" }),
      h("button", "Get a device token"),
    ),
    secret,
    form(
      upload,
      field("Upload a device export", { name: "file", type: "file", required: true }, hint),
      h("button", "Upload"),
    ),
  ];
  return { node, refresh: devices.refresh };
}
