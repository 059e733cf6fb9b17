// The table as it stands: the board if there is one, the players and the piles.

import { board } from "./board.js";
import { el } from "./dom.js";
import { capitalised, face, token } from "./faces.js";
import { openCard } from "./rules.js";
import { openSheet } from "./sheet.js";
import { say, store } from "./store.js";

const FILES_BESIDE_PLAYERS = 4; // A wider board needs the whole width of a phone.

export function field(scene, menu) {
  const hand = scene.hand?.cards.length > 0 && el("div.own-hand", null, pile(stacked(scene.hand)));
  const { viewer } = store.state.game;
  const own =
    store.state.game.is_own_game && viewer !== null && fullPlayer(scene.players[viewer], viewer);
  const brief = scene.players.map(
    (one, seat) => !(own && seat === viewer) && briefPlayer(one, seat),
  );
  const table = scene.board ? aroundBoard(scene, menu, brief) : withoutBoard(scene, brief);
  return el("div.field", null, table, hand, own);
}

/** The pile with each kind of card once, and how many there are in its corner. */
function stacked(hand) {
  const kinds = [...new Map(hand.cards.map((face) => [face.card, face])).values()];
  const cards = kinds.map((face) => {
    const copies = hand.cards.filter(({ card }) => card === face.card).length;
    return { ...face, number: copies > 1 ? `×${copies}` : "" };
  });
  return { ...hand, cards, count: cards.length };
}

function aroundBoard(scene, menu, [nearest, ...others]) {
  const reversed = store.facing === "1" && others.length === 1;
  const hasCards = scene.piles.some(({ cards }) => cards.length);
  const seats = [...others, !hasCards && scene.piles.length > 0 && tally(scene.piles), nearest];
  if (reversed) seats.reverse();
  const beside = el(
    "div.beside",
    { class: [scene.board.files.length > FILES_BESIDE_PLAYERS && "wide"] },
    board(scene, menu),
    el("div.seats", { class: [reversed && "reversed"] }, seats),
  );
  return [beside, hasCards && sharedPiles(scene)];
}

function sharedPiles({ piles }) {
  return piles.length > 0 && el("div.shared.woven.piles", null, piles.map(pile));
}

function withoutBoard(scene, players) {
  return [el("div.open-table", null, players), sharedPiles(scene)];
}

/** Small enough to stand beside the board. Tapping it opens the rest. */
function briefPlayer(player, seat) {
  const attributes = {
    "data-seat": seat,
    "data-key": player.id,
    class: [player.to_move && "to-move", store.facing === "both" && seat === 1 && "turned"],
    onclick: () => openSheet(player.name, fullPlayer(player, seat)),
  };
  const piles = player.piles.filter(({ minor }) => !minor);
  return el("button.player", attributes, heading(player), player.facts.map(fact), tally(piles));
}

function fullPlayer(player, seat) {
  return el(
    "section.player.full",
    { "data-seat": seat, "aria-label": player.name, class: [player.to_move && "to-move"] },
    heading(player),
    player.facts.map(fact),
    el("div.piles", null, player.piles.map(pile)),
  );
}

function heading(player) {
  const turn = player.to_move && el("small", null, say("to-move"));
  return el("span.who", null, el("span.mark"), el("span.called", null, player.name), turn);
}

/** The first fact is the score, whose number is set large. */
function fact(text, index) {
  const [, before, score, after] = (index === 0 && text.match(/^(\D*?)(-?\d+)(.*)$/)) || [];
  if (!score) return el("span", null, capitalised(text));
  return el(
    "span.scoring",
    null,
    before && el("span", null, capitalised(before)),
    el("b", null, score),
    el("span", null, after),
  );
}

function caption({ label, count, cards, note }) {
  const hasHidden = count > cards.length || count === 0;
  return [capitalised(label), " ", el("b", null, note || (hasHidden ? String(count) : ""))];
}

function tally(piles) {
  // The middle of a designer's own card may be blank, so those go by their names.
  const listed = (cards) =>
    store.state.game.is_own_game
      ? el("b", null, countedNames(cards))
      : el("span.tokens", null, cards.map(token));
  const one = (each) => el("span", null, caption(each), " ", listed(each.cards));
  return el("span.tally", null, piles.map(one));
}

function countedNames(cards) {
  const counts = new Map();
  for (const { name } of cards) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(", ");
}

function pile(shown) {
  const card = (each, index) =>
    el(
      "button.card",
      { "data-key": `${shown.key} ${index}`, onclick: () => openCard(each) },
      face(each),
    );
  return el(
    "div.pile",
    null,
    el("h3", null, caption(shown)),
    el("div.cards", null, shown.cards.map(card)),
  );
}
