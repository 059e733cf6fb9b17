// Cards, drawn with the pictures of the printed ones.

import { el } from "./dom.js";
import { onUpdate, store } from "./store.js";

const missing = new Set(); // pictures that the server does not have

onUpdate(({ offline }) => offline === false && missing.clear());

/** `which` is a card and perhaps its seat, or {back: kind}. Null if there is no picture. */
export function picture({ card = "", seat, back = "" }, game = store.state.game.art) {
  const owner = store.state.game?.seats[seat]?.id ?? "";
  const query = { game, lang: store.state.language, card, owner, back };
  const src = `picture?${new URLSearchParams(query)}`;
  const isAltered = !store.starting && store.state.game?.altered.includes(card);
  if (missing.has(src) || isAltered) return null;
  const onerror = (event) => {
    missing.add(src);
    event.target.remove();
  };
  return el("img", {
    src,
    alt: "",
    class: [back && "back"],
    draggable: "false",
    decoding: "sync",
    onerror,
  });
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With `owned`, it bears the shape of its owner's seat. */
export function face(card, owned = false) {
  return el(
    "span.face",
    { "data-seat": card.seat, class: [card.back && "down"] },
    el("span.art", null, picture(card)),
    !card.back && el("span.name", null, el("span", null, capitalised(card.name))),
    card.number && el("span.number", null, card.number),
    owned && card.seat !== null && el("span.mark"),
  );
}

/** Just the middle of a card's picture, or else its name: a designer's card may be blank there. */
export function token(card) {
  const art = !store.state.game.is_own_game && picture(card);
  if (!art) return el("span.chip", null, capitalised(card.name));
  return el(
    "span.token",
    { role: "img", "aria-label": card.name, title: card.name },
    el("span.art", null, art),
  );
}
