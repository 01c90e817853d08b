import { call, getAll, me } from "../shared/api.js";
import { counted, h, toast } from "../shared/dom.js";
import { button, field, form, unfolding } from "../shared/forms.js";
import { panel } from "../shared/panel.js";
import { relative } from "../shared/time.js";
import { own } from "./state.js";

const NAMES = { google: "Google Calendar", caldav: "CalDAV", asana: "Asana" };

function connectionRow(connection, refresh) {
  const disconnect = async () => {
    const { provider_told: told } = await call("DELETE", `/connections/${connection.id}`);
    toast(
      told
        ? "Disconnected."
        : "Disconnected here. The provider could not be told, so please remove the access there too.",
    );
    await refresh();
  };
  const state =
    connection.status === "needs_reconnect"
      ? h("span.error", "Its sign-in no longer works. Please connect it again.")
      : connection.problem
        ? h("span.error", `Not up to date, because ${connection.problem}.`)
        : connection.refreshed_at && ["Read ", relative(connection.refreshed_at)];
  return h(
    "li.spread",
    h("div", h("b", NAMES[connection.kind]), h("p.quiet", connection.account), h("p.quiet", state)),
    button("button.small", "Disconnect", disconnect, { name: connection.id }),
  );
}

function connectButtons(refresh) {
  const slot = h("div");
  const typedIn = (kind, content) => {
    const submit = async (credentials) => {
      await call("POST", `${own}/connections`, { kind, credentials });
      toast(`${NAMES[kind]} is connected.`);
      await refresh();
    };
    return unfolding("button", `Connect ${NAMES[kind]}`, slot, { submit, confirm: "Connect", content });
  };
  const google = async () => location.assign((await call("POST", `${own}/connections/google`)).authorization_url);
  const caldav = () => [
    field(
      "Server address",
      { name: "url", required: true, inputmode: "url", autocapitalize: "none" },
      "From iCloud, Fastmail, Nextcloud or another CalDAV service.",
    ),
    field("User name", { name: "username", required: true, autocomplete: "off", autocapitalize: "none" }),
    field("App password", { name: "password", type: "password", autocomplete: "new-password" }),
  ];
  const asana = () =>
    field("Personal access token", { name: "token", type: "password", required: true, autocomplete: "new-password" });
  return [
    h(
      "div.row",
      me.google && button("button", "Connect Google Calendar", google),
      typedIn("caldav", caldav),
      typedIn("asana", asana),
    ),
    slot,
  ];
}

async function importFile({ file }) {
  const report = await call("POST", `${own}/calendar/import`, file, { headers: { "Content-Type": "text/calendar" } });
  const notes = (problems, lead) => problems.map((problem) => h("li", `${lead} “${problem.title}”: ${problem.reason}`));
  return [
    h(
      "p.good",
      `${counted(report.added, "event")} added, ${report.updated} updated and ${report.unchanged} unchanged.`,
    ),
    h("ul", notes(report.skipped, "Left out"), notes(report.clashes, "Please check")),
  ];
}

export function calendarSettings() {
  const connections = panel(
    () => getAll(`${own}/connections`),
    (all, refresh) => [
      all.length
        ? h(
            "ul.rows",
            all.map((connection) => connectionRow(connection, refresh)),
          )
        : h("p", "No calendar is connected."),
      connectButtons(refresh),
    ],
  );
  const upload = form(
    importFile,
    field(
      "Or import a calendar file",
      { name: "file", type: "file", accept: ".ics,text/calendar", required: true },
      "An .ics export. SmartStress then works on its own copy.",
    ),
    h("button", "Import"),
  );
  return { node: [connections.node, upload], refresh: connections.refresh };
}
