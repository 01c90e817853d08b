import { call } from "../shared/api.js";
import { h, put, toast } from "../shared/dom.js";
import { form } from "../shared/forms.js";
import { refresher } from "../shared/live.js";
import { crisisLines } from "./help.js";
import { refreshState } from "./state.js";

// Long enough to mend a slip of the finger, after which an answer about self-harm is sent without waiting for the rest.
const SETTLES_MS = 10_000;

export function questionnaireView(questionnaire) {
  const { id, items, choices, title, self_harm_item: selfHarmItem } = questionnaire;
  const answers = [...questionnaire.answers];
  const help = h("div", { role: "alert" });
  let saved = JSON.stringify(answers);
  let timer;

  async function save() {
    const sending = JSON.stringify(answers);
    if (sending !== saved) await call("POST", `/questionnaires/${id}/answers`, { answers }, { keepalive: true });
    saved = sending;
  }

  const saveAndRetry = refresher(save);
  const saveIfHidden = () => document.hidden && saveAndRetry();

  function choose(item, score) {
    answers[item] = score;
    if (item !== selfHarmItem) return;
    clearTimeout(timer);
    if (score) timer = setTimeout(saveAndRetry, SETTLES_MS);
    put(
      help,
      score > 0 &&
        h(
          "div.card.stack.concern",
          h(
            "p",
            h("b", "Thank you for saying so. "),
            "This answer will raise an alert for your clinicians, who may not see it at once.",
          ),
          crisisLines(),
        ),
    );
  }

  async function finish() {
    clearTimeout(timer);
    await save();
    await refreshState();
    const unanswered = answers.indexOf(null);
    if (unanswered >= 0) {
      node.querySelector(`[name="item-${unanswered}"]`).focus();
      return h("p.error", `Your answers so far are saved. Question ${unanswered + 1} still needs one.`);
    }
    toast("Thank you. Your answers have been saved for your clinician.");
    location.hash = answers[selfHarmItem] ? "#chat" : "#today";
  }

  const option = (item) => (choice, score) =>
    h(
      "label.choice",
      h("input", {
        type: "radio",
        name: `item-${item}`,
        checked: answers[item] === score,
        onchange: () => choose(item, score),
      }),
      choice,
    );
  const questions = items.map((text, item) =>
    h("div.card", h("fieldset", h("legend", `${item + 1}. ${text}`), h("div.choices", choices.map(option(item))))),
  );
  const body = questionnaire.completed_at
    ? h("p", "You have already answered these questions.")
    : form(finish, h("p", questionnaire.question), questions, help, h("button.primary.wide", "Send my answers"));
  const node = h(
    "div.page.stack",
    h(
      "div",
      h("h1", title),
      h("p.quiet", "Your clinicians see your answers. They are saved if you leave this screen."),
    ),
    body,
  );
  return {
    title,
    tab: "today",
    node,
    entered: () => document.addEventListener("visibilitychange", saveIfHidden),
    left() {
      document.removeEventListener("visibilitychange", saveIfHidden);
      clearTimeout(timer);
      saveAndRetry();
    },
  };
}
