// Follows the end of the conversation, but never so far that the start of a safety reply goes out of view.

import { dismissToast } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { standingSafetyReplies } from "./thread.js";

const end = () => document.documentElement.scrollHeight - innerHeight;

export function chatScroller(log, composer) {
  const header = document.querySelector(".top");
  const broughtIntoView = new Set();
  const readOn = () => scrollBy(0, 0.8 * (composer.getBoundingClientRect().top - header.offsetHeight));
  const more = button("button.small.read-on", "Read the rest", readOn, { hidden: true });
  let [anchor, settledAt, composerHeight] = [null, null, 0];

  /** With large text a reply is taller than the screen, and its question comes last. */
  function offerTheRest() {
    const last = anchor && [...log.querySelectorAll(".safety-text")].at(-1);
    more.hidden = !last || last.getBoundingClientRect().bottom < composer.getBoundingClientRect().top + 16;
  }

  /** The furthest that the page can be scrolled with the reply's first line, which has the number, still showing. */
  function limit() {
    const reply = anchor && log.querySelector(`[data-key="${anchor}"]`);
    return reply ? Math.min(end(), scrollY + reply.getBoundingClientRect().top - header.offsetHeight - 8) : end();
  }

  const isFollowing = (slack = 0) => scrollY >= limit() - 120 - slack;
  // Someone who has scrolled on, to read the rest of a long reply, is not pulled back.
  const follow = () => scrollTo(0, Math.max(scrollY, limit()));

  function jump() {
    scrollTo(0, limit());
    settledAt = scrollY;
    offerTheRest();
  }

  /** Runs `draw`. A new safety reply is scrolled to from wherever the page was. */
  function around(draw) {
    if (!log.isConnected) return draw();
    const wasFollowing = isFollowing();
    draw();
    const ids = standingSafetyReplies().map((reply) => reply.id);
    const arrived = ids.find((id) => !broughtIntoView.has(id));
    ids.forEach((id) => broughtIntoView.add(id));
    anchor = arrived ?? (ids.includes(anchor) ? anchor : ids.at(-1));
    if (arrived) {
      dismissToast();
      // A phone's keyboard would cover half of it.
      const input = composer.querySelector("textarea");
      if (!input.value && matchMedia("(pointer: coarse)").matches) input.blur();
      jump();
    } else if (wasFollowing) follow();
    offerTheRest();
  }

  // A call's panel grows over the end of the conversation, and the notice of an alert over its start.
  const resized = new ResizeObserver(() => {
    const grown = composer.offsetHeight - composerHeight;
    composerHeight = composer.offsetHeight;
    if (!log.isConnected) return;
    if (anchor && scrollY === settledAt) jump();
    else if (grown > 0 && isFollowing(grown)) follow();
  });
  resized.observe(composer);
  resized.observe(header);
  addEventListener("resize", () => log.isConnected && anchor && scrollY === settledAt && jump());
  addEventListener("scroll", offerTheRest, { passive: true });
  composer.append(more);
  return { around, jump };
}
