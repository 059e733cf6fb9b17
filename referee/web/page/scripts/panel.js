// Everything beside the field: the news, and whatever the players can do next.

import { act, back, review } from "./actions.js";
import { button, el } from "./dom.js";
import { news, sentence } from "./news.js";
import { say, store, update } from "./store.js";
import { tray } from "./tray.js";

export function panel(reply, menu) {
  const facesBoth = store.facing === "both" && reply.scene.players.length === 2;
  const turned = facesBoth && reply.chooser === 1 && Boolean(menu);
  const main = el(
    "section.panel",
    { class: [turned && "turned"] },
    store.past && el("p.banner", null, store.past.title),
    news(reply.news),
    result(reply),
    el("p.refusal", { role: "alert" }, store.refusal.map(sentence)),
    next(reply, menu),
  );
  const echo = el(
    "div.echo",
    { class: [!turned && "turned"], "aria-hidden": "true", inert: true },
    news(reply.news),
  );
  return [main, facesBoth && echo];
}

function result({ over, news: accounts, question, series }) {
  const ending = accounts.flatMap((account) => account.ending);
  const text = (ending.length ? ending : question).map(sentence);
  return over && el("p.banner.result.woven", null, text, series && el("small", null, series));
}

function next(reply, menu) {
  if (store.past && !menu) return stepper(store.past.number, store.state.game.entries);
  if (reply.over && !store.taps.length && !store.past) return afterGame();
  if (!menu)
    return el(
      "p.tray.soft",
      null,
      say("waiting", { name: reply.scene.players[reply.chooser].name }),
    );
  return tray(reply, menu);
}

function afterGame() {
  return el(
    "div.tray",
    null,
    button(say("rematch"), () => act("rematch"), { class: ["main"], "data-key": "rematch" }),
    el(
      "div.buttons",
      null,
      button(say("review"), () => review(0), { "data-key": "review" }),
      button(say("new-game"), () => update({ starting: true })),
    ),
  );
}

function stepper(number, last) {
  const step = (key, to) =>
    button(say(key), () => review(to), {
      disabled: to < 0 || to > last,
      "data-key": key,
      "data-repeats": true,
    });
  const slider = el("input.stepper", {
    type: "range",
    min: 0,
    max: last,
    value: number,
    "aria-label": say("review"),
    "data-key": "slider",
    onchange: (event) => review(event.target.value),
  });
  const leave = button(say("back-to-game"), back, { class: ["quiet"] });
  return el(
    "div.tray",
    null,
    slider,
    el("div.buttons", null, step("previous", number - 1), step("next", number + 1)),
    leave,
  );
}
