// The form that starts a game.

import { act } from "./actions.js";
import { button, choices, el, fill, form, labelled } from "./dom.js";
import { picture } from "./faces.js";
import { languages, nameField, openPhones } from "./more.js";
import { joined, say, store, update } from "./store.js";

const RULE = "rule:"; // begins the name of each house rule's field

export function startForm({ games, names }) {
  const [fan, details, refusal] = [
    el("div.fan.woven"),
    el("div.stack"),
    el("p.refusal", { role: "alert" }),
  ];
  const show = (key) => {
    const game = games.find((each) => each.key === key);
    fill(
      fan,
      game.cards.map((card) => picture({ card }, key)),
    );
    fill(details, ways(game), seats(game, names), houseRules(game.house_rules));
  };
  const submit = async (values) => fill(refusal, joined(await act("start", request(values))));
  show(games[0].key);
  return el(
    "div.start.stack",
    { lang: store.state.language },
    fan,
    form(
      submit,
      choices(
        say("game"),
        "game",
        games.map(({ key, title }) => [key, title]),
        games[0].key,
        show,
      ),
      details,
      refusal,
      el("button.button.main", null, say("start")),
    ),
    store.state.game &&
      button(say("back-to-game"), () => update({ starting: false }), { class: ["quiet"] }),
    store.state.phones && button(say("add-phone"), openPhones),
    languages(),
  );
}

function ways(game) {
  const option = (way) => el("option", { value: way }, say(`way-${way}`));
  return labelled(say("way"), el("select", { name: "way" }, game.ways.map(option)));
}

/** A name for each seat, and how many there are if the game allows a choice. */
function seats({ seatings, usual_seats }, earlierNames) {
  const names = el("div.menu");
  const field = ({ id, label }) => nameField({ id: `name:${id}`, label, name: earlierNames[id] });
  const show = (count) => fill(names, seatings[count].map(field));
  const counts = Object.keys(seatings);
  const usual = String(usual_seats);
  show(usual);
  const pairs = counts.map((count) => [count, count]);
  return [counts.length > 1 && choices(say("players"), "seats", pairs, usual, show), names];
}

function houseRules(rules) {
  const field = ({ name, text, value, choices: pairs }) =>
    pairs.length
      ? choices(text, RULE + name, pairs, value)
      : labelled(
          text,
          el("input", { type: "number", name: RULE + name, value, inputmode: "numeric" }),
        );
  return (
    rules.length > 0 &&
    el(
      "details",
      null,
      el("summary", null, say("house-rules")),
      el("div.stack", null, rules.map(field)),
    )
  );
}

function request(values) {
  const group = (prefix) =>
    Object.fromEntries(
      Object.entries(values)
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, value]) => [key.slice(prefix.length), value]),
    );
  const { game, way, seats: count = 0 } = values;
  return { game, way, seats: Number(count), names: group("name:"), rules: group(RULE) };
}
