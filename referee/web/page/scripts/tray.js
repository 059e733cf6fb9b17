// The question, and the answers that can be tapped.

import { back, confirm, tap } from "./actions.js";
import { button, el, form, labelled } from "./dom.js";
import { face } from "./faces.js";
import { sentence } from "./news.js";
import { openCard } from "./rules.js";
import { joined, say, store } from "./store.js";

const WHOLE_CARDS_IN_A_ROW = 4;

const isCard = ({ kind }) => kind === "card";

export function tray(reply, menu) {
  // A single square is tapped on the board, unless there is an outcome to read first.
  const listed = menu.options.filter(
    ({ kind, squares, outcome }) => kind !== "square" || squares.length > 1 || outcome.length,
  );
  const [cards, others] = [listed.filter(isCard), listed.filter((one) => !isCard(one))];
  return el(
    "div.tray",
    { role: "group", "aria-labelledby": "question" },
    asking(reply, menu),
    menu.outcome.length > 0 && el("p.outcome", null, menu.outcome.map(sentence)),
    menu.takes_number && numberField(),
    cards.length > 0 && (cards[0].goes_to ? underFiles(reply, cards) : cardRows(reply, cards)),
    others.length > 0 &&
      el("div.options", { class: [cards.length > 0 && "pinned"] }, others.map(option)),
    menu.confirm && button(menu.confirm, confirm, { class: ["main"], "data-tap": "" }),
  );
}

function cardRows({ news }, cards) {
  const fitInRow = cards.length > 1 && cards.length <= WHOLE_CARDS_IN_A_ROW;
  const hasRoom = fitInRow && !news.some(({ chores }) => chores.length);
  return el(
    "div.options",
    { class: [hasRoom && "whole", cards.length > 10 && "crowded"] },
    cards.map(option),
  );
}

/** Cards that each go to a square, in a column for each file, as the reader sees the mat. */
function underFiles({ scene, chooser }, cards) {
  const fromNorth = store.facing === "1" || (store.facing === "both" && chooser === 1);
  const files = fromNorth ? [...scene.board.files].reverse() : scene.board.files;
  const placing = ({ word, label, faces, goes_to }) =>
    el(
      "button.button",
      { "data-tap": word, "aria-label": label, onclick: () => tap(word) },
      el("span.card", null, face(faces[0])),
      goes_to,
    );
  const column = (file) =>
    el("div", null, cards.filter(({ goes_to }) => goes_to.startsWith(file)).map(placing));
  return el("div.files", null, files.map(column));
}

function asking(reply, menu) {
  const card = menu.trail.flatMap(({ faces }) => faces).findLast(({ back }) => !back);
  const trail = menu.trail.map(({ label }) => label).join(" › ");
  const question = el(
    "h2",
    { id: "question", tabindex: -1, "data-seat": reply.chooser },
    el(
      "span",
      null,
      trail && el("small.soft", null, trail, el("br")),
      joined([...(store.taps.length ? [] : reply.question), menu.question]),
    ),
  );
  return el(
    "div.asking",
    null,
    card && el("button.card", { "data-key": "chosen", onclick: () => openCard(card) }, face(card)),
    question,
    (store.taps.length > 0 || store.past) &&
      button(say("back"), back, { class: ["quiet"], "data-key": "back" }),
  );
}

function option({ word, label, kind, faces, outcome }) {
  const attributes = { "data-tap": word, onclick: () => tap(word) };
  if (kind === "card") {
    const oncontextmenu = (event) => {
      event.preventDefault();
      openCard(faces[0]);
    };
    return el("button.card", { ...attributes, oncontextmenu }, face(faces[0]));
  }
  if (outcome.length) {
    return el("button.button.told", attributes, label, el("span", null, joined(outcome)));
  }
  const cards = faces.map((each) => el("span.card", { "aria-hidden": "true" }, face(each)));
  return el("button.button", attributes, cards, el("span", null, label));
}

function numberField() {
  const input = el("input", {
    type: "number",
    name: "number",
    min: 0,
    inputmode: "numeric",
    required: true,
  });
  return form(
    ({ number }) => tap(number),
    labelled(say("number"), input),
    el("button.button.main", null, say("ok")),
  );
}
