import { call, download } from "../shared/api.js";
import { h, put, redraw, syncList, toast } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { showing } from "../shared/router.js";
import { dailyBars } from "../shared/small-charts.js";
import { clock, shortDay } from "../shared/time.js";
import { showProposals } from "./proposal-card.js";
import { outgoing, queueMessage } from "./sending.js";
import { onChange, own, refreshState, state, zone } from "./state.js";
import { voiceControls } from "./voice.js";

const CHANGE_FILE = /\/v1(\/proposals\/[0-9a-f-]{36}\/change\.ics)/;
const STARTERS = ["I’m feeling stressed", "I could use a break", "How was my week?"];
const REPLIES = {
  check_in: ["I’m not stressed", "Help me breathe"],
  offer: ["Yes", "No thanks"],
  follow_up: ["Yes", "No"],
};

function withLink(text) {
  return text
    .split(CHANGE_FILE)
    .map((part, index) => (index % 2 ? button("button.link", "this link", () => download(part, "change.ics")) : part));
}

function ourWords({ text, cut_off_at: cut }) {
  if (cut == null) return withLink(text);
  const characters = [...text];
  return [
    withLink(characters.slice(0, cut).join("")),
    h("span.badge", "cut off here"),
    " ",
    h("span.unheard", withLink(characters.slice(cut).join(""))),
  ];
}

function bubble(message) {
  const isOurs = message.role === "assistant";
  const text = isOurs ? ourWords(message) : message.text;
  const days = message.chart?.kind === "stress_by_day" && message.chart.days.map((day) => day.episodes);
  const stuck = [
    message.resources ?? "",
    " Not confirmed yet, so it may not have arrived. Trying again… ",
    h("a", { href: "#help" }, "Get help now"),
  ];
  return h(
    "div.message",
    { class: isOurs ? "ours" : "theirs" },
    h("p", h("span.unseen", isOurs ? "MindCare: " : "You: "), text),
    days?.length > 1 && dailyBars(days, 36),
    h(
      "span.stamp",
      message.stuck
        ? stuck
        : message.created_at &&
            `${message.spoken ? "Spoken, " : ""}${shortDay(message.created_at, zone())}, ${clock(message.created_at, zone())}`,
    ),
  );
}

/** The stored conversation, then what is still on its way there or back. */
function thread() {
  const stored = new Set(state.messages.map((message) => message.id));
  const streamed = Object.assign({}, ...outgoing.map((message) => message.reply));
  const unstored = outgoing.flatMap(({ id, storedAs, text, stuck, resources, reply }) => [
    { id: storedAs ?? id, role: "user", text, stuck, resources },
    ...Object.entries(reply).map(([replyId, soFar]) => ({ id: replyId, role: "assistant", text: soFar })),
  ]);
  const longest = (message) =>
    streamed[message.id]?.length > message.text.length ? { ...message, text: streamed[message.id] } : message;
  return [...state.messages.map(longest), ...unstored.filter((message) => !stored.has(message.id))];
}

export function chatView() {
  const [earlier, log, proposal, replies, refusal] = [
    h("div.row"),
    h("div.log", { role: "log", "aria-label": "Conversation" }),
    h("div"),
    h("div.row.replies"),
    h("div", { role: "alert" }),
  ];
  const input = h("textarea", {
    rows: 1,
    maxlength: 10000,
    "aria-label": "Message",
    placeholder: "Write a message",
    enterkeyhint: "send",
  });
  const badge = document.getElementById("unread");
  let read = null;

  const toEnd = () => scrollTo(0, document.documentElement.scrollHeight);
  const isNearEnd = (slack = 0) => scrollY + innerHeight >= document.documentElement.scrollHeight - 120 - slack;

  function refused(text, error) {
    input.value = [text, input.value].filter(Boolean).join("\n");
    put(refusal, h("p.error", `Not sent: ${error.message}. ${error.crisisResources ?? ""}`));
  }

  function say(text) {
    put(refusal);
    queueMessage(text, { changed: draw, refused });
    toEnd();
  }

  function submit(event) {
    event.preventDefault();
    if (!input.value.trim()) return;
    say(input.value.trim());
    input.value = "";
  }

  function draw() {
    const isOpen = showing() === view;
    const wasAtEnd = isNearEnd();
    const showEarlier = () => refreshState((state.messageLimit = Math.min(state.messageLimit * 3, 5000)));
    redraw(
      earlier,
      state.messages.length === state.messageLimit,
      (more) => more && button("button.small", "Show earlier messages", showEarlier),
    );
    syncList(log, thread(), bubble);
    showProposals(proposal, 1);
    const offered =
      outgoing.length || state.hold.on_hold
        ? []
        : state.messages.length
          ? (REPLIES[state.messages.at(-1).asks] ?? [])
          : STARTERS;
    const resume = () => call("POST", `${own}/sessions`).finally(refreshState);
    redraw(replies, [offered, state.patient.session_id], ([texts, session]) =>
      session
        ? texts.map((text) => button("button.small", text, () => say(text)))
        : button("button.primary", "Start monitoring and chat again", resume),
    );
    if (isOpen && wasAtEnd) toEnd();
    noteUnread(isOpen);
  }

  function noteUnread(isOpen) {
    const ours = state.messages.filter((message) => message.role === "assistant");
    const isFirstLoad = read === null;
    // On arriving, only a check-in that is still unanswered counts as new.
    if (isFirstLoad || isOpen)
      read = new Set(
        ours.filter((m) => isOpen || m !== state.messages.at(-1) || m.asks !== "check_in").map((m) => m.id),
      );
    const unread = ours.filter((message) => !read.has(message.id)).length;
    if (!isFirstLoad && unread > Number(badge.dataset.count ?? 0))
      toast("New message from MindCare. ", h("a", { href: "#chat" }, "Open the chat"));
    put(badge, unread, h("span.unseen", " new")).hidden = !unread;
    badge.dataset.count = unread;
  }

  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event),
  );
  const voice = voiceControls();
  const composer = h(
    "div.composer",
    refusal,
    replies,
    voice.panel,
    h("form", { onsubmit: submit }, input, voice.microphone, h("button.primary", "Send")),
  );
  // A call's panel grows over the end of the conversation, which would then no longer be followed.
  let composerHeight = 0;
  new ResizeObserver(() => {
    const grown = composer.offsetHeight - composerHeight;
    composerHeight = composer.offsetHeight;
    if (grown > 0 && isNearEnd(grown)) toEnd();
  }).observe(composer);
  const heading = h(
    "div",
    h("h1", "Chat"),
    h("p.quiet", "MindCare is an AI, not a clinician. Nobody reads along as you write."),
  );
  const view = {
    title: "Chat",
    tab: "chat",
    node: h("div.page.chat", heading, earlier, log, proposal, composer),
    entered: () => toEnd(draw()),
    left: voice.hangUp,
  };
  onChange(draw);
  return view;
}
