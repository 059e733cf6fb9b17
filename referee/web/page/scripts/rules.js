// Looking up cards and rules.

import { el, fill, labelled } from "./dom.js";
import { capitalised, picture } from "./faces.js";
import { get } from "./server.js";
import { block, openSheet } from "./sheet.js";
import { say, store } from "./store.js";

export function openCard(card) {
  return openTopic(card.card, card);
}

async function openTopic(key, card) {
  const { topics = [], refusal = [] } = await get("topic", { key });
  const [topic, ...related] = topics;
  const art = (card || topic?.kind === "card") && picture(card ?? { card: key });
  art?.classList?.add("printed");
  openSheet(
    capitalised(topic?.title ?? card?.name ?? key),
    art,
    block({ paragraphs: topic?.paragraphs ?? refusal }, withRuleLinks),
    related.map((each) => [
      el("h3", null, each.title, " ", badge(each)),
      block({ ...each, title: "" }),
    ]),
  );
}

function badge({ kind, ruling }) {
  return (ruling || kind === "card") && el("span.badge", null, say(ruling ? "ruling" : "card"));
}

export async function openRules() {
  const list = el("ul.rows");
  const row = (topic) =>
    el(
      "li",
      null,
      el("button", { onclick: () => openTopic(topic.key) }, capitalised(topic.title), badge(topic)),
    );
  const search = el("input", { type: "search", maxlength: 60, oninput: find });
  async function find() {
    const words = search.value;
    const { topics = [] } = await get("topics", { words });
    if (words === search.value)
      fill(list, topics.length ? topics.map(row) : el("li.soft", null, say("nothing-found")));
  }
  await find();
  openSheet(say("rules"), labelled(say("search"), search), list);
}

/** The text, with a link wherever it cites a rule. */
export function withRuleLinks(text) {
  const citations = store.state.game?.citations ?? {};
  const cited = Object.keys(citations).find((words) => text.includes(words));
  if (!cited) return text;
  const [id, label] = citations[cited];
  const at = text.indexOf(cited);
  const link = el("button.link", { type: "button", onclick: () => openTopic(id) }, label);
  return [withRuleLinks(text.slice(0, at)), link, withRuleLinks(text.slice(at + cited.length))];
}
