// Shows an unread safety reply at the top of whichever screen is open, until it is dismissed or read in the chat.

import { addToCopy, readCopy } from "../offline/copy.js";
import { me } from "../shared/api.js";
import { h, redraw } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { setTitlePrefix, showing } from "../shared/router.js";
import { safetyLines } from "../shared/safety-text.js";
import { HOUR } from "../shared/time.js";
import { onThreadChange, standingSafetyReplies } from "./thread.js";

const oldestShown = Date.now() - 24 * HOUR;
const node = document.getElementById("safety-notice");
let read = readCopy(me.id).read ?? [];

function unread() {
  const isOld = ({ created_at: at }) => Date.parse(at) < oldestShown;
  return standingSafetyReplies().filter((reply) => !read.includes(reply.id) && !isOld(reply));
}

function markRead() {
  if (unread().length) addToCopy(me.id, { read: (read = standingSafetyReplies().map((reply) => reply.id)) });
}

function notice(replies) {
  const dismiss = () => {
    markRead();
    draw();
    document.querySelector("main h1").focus({ preventScroll: true });
  };
  return h(
    "section.stack.tight",
    { "aria-label": "From MindCare" },
    h(
      "div.replies.stack",
      { tabindex: 0 },
      replies.map(({ text, links }) => h("div.safety-text", safetyLines(text, links))),
    ),
    h("div.row", h("a.button.primary", { href: "#chat" }, "Reply"), button("button", "Dismiss", dismiss)),
  );
}

function draw() {
  const isInChat = showing()?.tab === "chat";
  if (isInChat && !document.hidden) markRead();
  const newestFirst = unread().reverse(); // on a phone, only the first is sure to be in view
  const replies = newestFirst.map(({ text, links }) => ({ text, links }));
  setTitlePrefix(replies.length ? "New message · " : "");
  redraw(node, isInChat ? [] : replies, (shown) => shown.length > 0 && notice(shown));
}

/** Returns what to call whenever another screen is opened. */
export function watchForSafetyReplies() {
  onThreadChange(draw);
  document.addEventListener("visibilitychange", draw);
  return draw;
}
