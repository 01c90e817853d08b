// The wearer's page.

import { h, redraw } from "../shared/dom.js";
import { follow, regularly } from "../shared/live.js";
import { route, showing } from "../shared/router.js";
import { breathingView } from "./breathing.js";
import { chatView } from "./chat.js";
import { alertStatus, helpView } from "./help.js";
import { questionnaireView } from "./questionnaire.js";
import { settingsView } from "./settings.js";
import { onChange, refreshState, state } from "./state.js";
import { todayView } from "./today.js";
import { welcomeView } from "./welcome.js";

const views = {
  today: todayView(),
  chat: chatView(),
  breathe: breathingView(),
  help: helpView(),
  welcome: welcomeView(),
};
const loading = { title: "Loading", node: h("div.page", h("h1", "One moment…")) };
let opened = {};

function choose(name, id) {
  if (name === "help") return views.help; // before anything has loaded, and whatever else is due
  if (!state.patient) return loading;
  if (!state.patient.welcomed_at) return views.welcome;
  const questionnaire = name === "questionnaire" && state.questionnaires.find((form) => form.id === id);
  if (name !== "settings" && !questionnaire)
    return ((opened = {}), ["chat", "breathe"].includes(name) ? views[name] : views.today);
  // Made afresh at each visit, but not again while it is open.
  if (opened.hash !== location.hash)
    opened = { hash: location.hash, view: questionnaire ? questionnaireView(questionnaire) : settingsView() };
  return opened.view;
}

const chooseAgain = route(choose);
let feed = {};

function heard(event) {
  if (event !== "scores") refreshState();
  if (["scores", "proposal", "connected"].includes(event) && showing() === views.today) views.today.refresh();
  if (event === "connected") showing().refresh?.();
}

onChange(() => {
  chooseAgain();
  redraw(
    document.getElementById("urgent"),
    state.hold,
    (hold) => hold.alert && h("a", { href: "#help" }, alertStatus(hold).short),
  );
  const session = state.patient.session_id;
  if (feed.session !== session) {
    feed.stop?.();
    feed = { session, stop: session && follow(`/sessions/${session}/events`, heard) };
  }
});
regularly(() => heard("proposal"), 60_000);
refreshState();
