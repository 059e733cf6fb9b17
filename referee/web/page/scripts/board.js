// The mat, with its cards and the squares that can be tapped.

import { tap } from "./actions.js";
import { el } from "./dom.js";
import { face } from "./faces.js";
import { openCard } from "./rules.js";
import { say, store } from "./store.js";

export function board(scene, menu) {
  const reversed = store.facing === "1" && scene.players.length === 2;
  const inView = (names) => (reversed ? [...names].reverse() : names);
  const [files, ranks] = [inView(scene.board.files), inView(scene.board.ranks)];
  const aboveLine =
    scene.board.middle && (reversed ? ranks.length - scene.board.middle : scene.board.middle);
  const row = (rank, index) =>
    el(
      "div",
      { role: "row" },
      files.map((file) => square(scene, menu, file, rank, index + 1 === aboveLine)),
    );
  const isChoosing =
    store.taps.length > 0 && menu.options.some(({ squares }) => [1, 2].includes(squares.length));
  const grid = el(
    "div.board",
    {
      role: "table",
      "aria-label": say("board"),
      class: [reversed && "reversed", isChoosing && "choosing"],
    },
    ranks.map(row),
    (menu?.options ?? [])
      .filter(({ squares }) => squares.length > 2)
      .map((one) => junction(one, files, ranks)),
  );
  grid.style.setProperty("--files", files.length);
  grid.style.setProperty("--ranks", ranks.length);
  return grid;
}

/** The seat on whose side of the mat a rank lies. A designer's own grid has no sides. */
function sideOf({ board }, rank) {
  if (store.state.game.is_own_game) return null;
  return board.ranks.indexOf(rank) < (board.middle || board.ranks.length / 2) ? 1 : 0;
}

function square(scene, menu, file, rank, isAboveLine) {
  const name = file + rank;
  const card = menu?.laid[name] ?? scene.board.cards[name];
  const side = sideOf(scene, rank);
  const option = menu?.options.find(({ squares }) => squares.length <= 2 && squares.includes(name));
  const picture = card
    ? face(card, true)
    : el("span.empty.woven", { "data-seat": side }, el("b", null, name));
  picture.classList.toggle("turned", store.facing === "both" && (card?.seat ?? side) === 1);
  picture.setAttribute("aria-hidden", "true");

  const owner = scene.players[card?.seat]?.name;
  const label = say(card ? (owner ? "square-owned" : "square-card") : "square-empty", {
    square: name,
    owner,
    ...card,
  });
  let content = [picture, el("span.unseen", null, label)];
  if (option) {
    const attributes = { "aria-label": say("choose", { label }), "data-tap": option.word };
    content = el("button.offered", { ...attributes, onclick: () => tap(option.word) }, picture);
  } else if (card) {
    content = el(
      "button",
      { "aria-label": label, "data-key": name, onclick: () => openCard(card) },
      picture,
    );
  }
  const classes = [
    isAboveLine && "front-line",
    !store.taps.length && store.changed.includes(name) && "changed",
    menu?.next_square === name && "awaited",
    !option && menu?.trail.some(({ squares }) => squares.includes(name)) && "chosen",
  ];
  return el("div.square", { role: "cell", class: classes }, content);
}

/** A button where the option's squares meet. The tray has it too, in words. */
function junction(option, files, ranks) {
  const middle = (names, isIn) => {
    const places = names.flatMap((name, index) =>
      option.squares.some((at) => isIn(at, name)) ? [index] : [],
    );
    return `${((places[0] + places.at(-1) + 1) / 2 / names.length) * 100}%`;
  };
  const marker = el("button.junction", {
    tabindex: -1,
    "aria-hidden": "true",
    onclick: () => tap(option.word),
  });
  marker.style.left = middle(files, (at, file) => ranks.some((rank) => at === file + rank));
  marker.style.top = middle(ranks, (at, rank) => files.some((file) => at === file + rank));
  return marker;
}
