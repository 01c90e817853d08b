import { call, get, me } from "./api.js";
import { h, toast } from "./dom.js";
import { button, field, form } from "./forms.js";
import { panel } from "./panel.js";
import { relative } from "./time.js";

export const PATH = "/me/notifications";

export function notificationsPanel(changed) {
  return panel(
    () => get(PATH),
    (address, refresh) => {
      const act = async (method, path, body, done) => {
        await call(method, path, body).finally(() => Promise.all([refresh(), changed?.()]));
        toast(done);
      };
      const state = address.problem
        ? h("span.error", `The last one did not go out, because ${address.problem}.`)
        : address.delivered_at
          ? ["The last one went out ", relative(address.delivered_at), "."]
          : "Nothing has been sent yet.";
      const hint = `${me.mail ? "An email address, or an" : "An"} Apprise URL such as ntfys://ntfy.sh/a-long-private-topic. Sign-in links that you ask for go there too, so choose one that only you can read.`;
      return [
        h("p", "A notification says only that something is waiting, with a link. It never holds health data."),
        address.label
          ? h("p", "They go to ", h("b", address.label), ". ", state)
          : h("p", h("b", "You have no address yet.")),
        address.label &&
          h(
            "div.row",
            button("button", "Send a test", () => act("POST", `${PATH}/test`, undefined, "The test has been sent.")),
            button("button", "Stop notifications", () => act("DELETE", PATH, undefined, "Notifications are off.")),
          ),
        form(
          (values) => act("PUT", PATH, values, "Saved. Send a test to be sure that it arrives."),
          field(
            address.label ? "New address" : "Address",
            { name: "address", required: true, autocomplete: "off", autocapitalize: "none", spellcheck: "false" },
            hint,
          ),
          h("button.primary", "Save the address"),
        ),
      ];
    },
  );
}
