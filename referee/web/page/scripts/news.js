// What has just happened, and what to do with the real cards.

import { el } from "./dom.js";
import { withRuleLinks } from "./rules.js";
import { say } from "./store.js";

export function news(accounts) {
  const lines = accounts.map(({ said, chores }) => [
    said.length > 0 && el("p.said", null, said.map(sentence)),
    chores.map((text) => el("p.chore", null, withRuleLinks(text))),
  ]);
  return el("div.news", null, lines);
}

export function sentence(text) {
  return [withRuleLinks(text), say("space")];
}

/** The same as plain text, for a screen reader to announce. */
export function spoken({ news: accounts, question }) {
  return [
    ...accounts.flatMap(({ said, chores, ending }) => [...said, ...chores, ...ending]),
    ...question,
  ].join(" ");
}
