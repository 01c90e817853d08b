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
    ({
      share_transcript: transcript,
      language_model: model,
      language_model_destination: destination,
      hosted_voice: voice,
      hosted_voice_destination: provider,
    }) => [
      toggle(
        "Let my clinicians read my conversation",
        "All of it, earlier messages included.",
        transcript,
        set(
          "share_transcript",
          "Your clinicians can now read your conversation.",
          "Your conversation is private again.",
        ),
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
      provider &&
        toggle(
          "Let a speech provider hear and speak",
          `In a call, your voice and MindCare’s replies are sent to ${provider}, which may keep them. Otherwise they stay on this server.`,
          voice,
          set(
            "hosted_voice",
            "Your next call will use the speech provider.",
            "Nothing more is sent to the speech provider.",
          ),
          { name: "hosted_voice" },
        ),
      h("p.quiet", "These are off until you turn them on, and you can turn them off again at any time."),
    ],
  );
}
