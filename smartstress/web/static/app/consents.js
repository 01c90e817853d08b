import { call, get } from "../shared/api.js";
import { h, toast } from "../shared/dom.js";
import { toggle } from "../shared/forms.js";
import { own } from "./state.js";
import { panel } from "../shared/panel.js";

export const ALWAYS_SHARED =
  "Your stress scores, proposed calendar changes, and crisis alerts with the message that raised them always reach your clinicians. So do your questionnaire answers, safety plan and contact details.";

export function consentsPanel() {
  const path = `${own}/consents`;
  const set = (name, on, off) => async (given) => {
    await call("PATCH", path, { [name]: given });
    toast(given ? on : off);
  };
  return panel(
    () => get(path),
    ({ share_transcript: transcript, language_model: model, language_model_destination: destination }) => [
      toggle(
        "Let my clinicians read my conversation",
        "All of it, earlier messages included.",
        transcript,
        set("share_transcript", "Your clinicians can now read your conversation.", "Your conversation is private again."),
        { name: "share_transcript" },
      ),
      toggle(
        "Let a hosted language model write replies",
        destination
          ? `Your messages, and what it looks up about you to answer them, are sent to ${destination}.`
          : "This clinic has not set one up, so nothing is sent to any.",
        model,
        set("language_model", "A language model may now write replies.", "Nothing more is sent to the language model."),
        { name: "language_model", disabled: !destination },
      ),
      h("p.quiet", "Both are off until you turn them on, and you can turn them off again at any time."),
    ],
  );
}
