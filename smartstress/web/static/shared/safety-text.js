// Our own words about danger, with a paragraph to a line and numbers that can be tapped.

import { me } from "./api.js";
import { h } from "./dom.js";

const literally = (text) => text.replace(/[^\w ]/g, "\\$&");

/** Only numbers that the server has named are linked, and not where they are part of a longer one. */
function withNumbers(line, links) {
  if (!links.length) return line;
  const numbers = new RegExp(`(?<!\\d[ -]?)(${links.map(({ text }) => literally(text)).join("|")})(?![ -]?\\d)`);
  const dial = (number) => h("a.dial", { href: links.find(({ text }) => text === number).href }, number);
  return line.split(numbers).map((part, index) => (index % 2 ? dial(part) : part));
}

/** A refusal's text comes without links, so those of the patient's country are always looked for too. */
export function safetyLines(text, links = []) {
  return text.split("\n").map((line) => h("p", withNumbers(line, [...links, ...me.crisis_links])));
}
