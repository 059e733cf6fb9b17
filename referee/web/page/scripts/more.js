// The menu: everything that is not needed in an ordinary turn.

import { act, begin, review } from "./actions.js";
import { button, choices, el, labelled } from "./dom.js";
import { openHistory } from "./history.js";
import { openJudge } from "./judge.js";
import { withRuleLinks } from "./rules.js";
import { get } from "./server.js";
import { block, closing, openSheet, sheetForm } from "./sheet.js";
import { say, store, update } from "./store.js";
import { refetch } from "./sync.js";

export function openMenu() {
  const { game, phones } = store.state;
  const { over, series } = game.reply;
  const items = [
    ["history", openHistory],
    game.can_redo && ["redo", closing(() => act("redo"))],
    game.dealt && !over && ["hint", openHint],
    !game.dealt && ["correct", closing(() => begin("set"))],
    game.has_fights && ["judge", openJudge],
    ["names", openNames],
    ["comment", () => openText("comment")],
    ["type", () => openText("type")],
    ["review", closing(() => review(0))],
    !over && ["resign", closing(() => begin("resign"))],
    ["new-game", closing(() => update({ starting: true }))],
    phones && ["add-phone", openPhones],
  ];
  openSheet(
    say("menu"),
    series && el("p.banner", null, series),
    el(
      "div.menu",
      null,
      items.filter(Boolean).map(([key, open]) => button(say(key), open)),
    ),
    facings(game.reply.scene.players),
    languages(),
    el("p.soft", null, say("saved-in", { file: game.file })),
  );
}

function setting(name) {
  return (value) => closing(() => (update({ [name]: value }), refetch()))();
}

function facings(players) {
  const own = players.map(({ name }, seat) => [String(seat), name]);
  const pairs = [
    ["", say("shared")],
    ...own,
    ...(players.length === 2 ? [["both", say("both")]] : []),
  ];
  return (
    players.length > 1 && choices(say("facing"), "facing", pairs, store.facing, setting("facing"))
  );
}

export function languages() {
  const { language, languages: names } = store.state;
  return choices(say("language"), "language", Object.entries(names), language, setting("language"));
}

async function openHint() {
  openSheet(say("hint"), el("p.soft", null, say("thinking")));
  const answer = await get("hint");
  openSheet(say("hint"), block(answer.block ?? { paragraphs: answer.refusal }, withRuleLinks));
}

export function nameField({ id, label, name }) {
  return labelled(
    label,
    el("input", {
      name: id,
      value: name,
      placeholder: say("optional-name"),
      maxlength: store.state.longest_name,
    }),
  );
}

function openNames() {
  const fields = store.state.game.seats.map(nameField);
  openSheet(
    say("names"),
    sheetForm((names) => act("names", { names }), say("ok"), fields),
  );
}

function openText(action) {
  const input = el("input", {
    name: "text",
    required: true,
    autofocus: true,
    maxlength: 200,
    autocapitalize: "off",
  });
  openSheet(
    say(action),
    sheetForm((values) => act(action, values), say("ok"), labelled(say(`${action}-how`), input)),
  );
}

export function openPhones() {
  const code = el("img.qr", { src: "code.svg", alt: say("qr-code") });
  openSheet(
    say("add-phone"),
    el("p", null, say("scan")),
    code,
    el("p.soft", null, store.state.phones),
  );
}
