// Everything that the page shows. Change it with `update`, and the page is drawn again.

const KEPT = ["language", "facing"]; // on this device, across reloads

export const store = {
  language: "", // "" until chosen: the server then decides
  facing: "", // a seat's index, or "both". With "" it is shared, and drawn for the first seat.
  ...remembered(),
  words: {},
  state: null, // the server's: see views.py
  taps: [], // towards an entry that is not complete yet
  menu: null, // what can follow those taps
  past: null, // {number, reply, menu}: an earlier position, for a review or, with a menu, a fix
  changed: [], // the squares that the last entry changed
  refusal: [],
  starting: false, // the form for a new game covers the one in progress
  offline: false,
};

const listeners = [];

export function onUpdate(listener) {
  listeners.push(listener);
}

export function update(changes) {
  Object.assign(store, changes);
  if (KEPT.some((key) => key in changes)) remember();
  listeners.forEach((listener) => listener(changes));
}

/** A phrase from the [web] section of the phrase files. */
export function say(key, values = {}) {
  return (store.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function joined(sentences) {
  return sentences.join(say("space"));
}

/** The position on the screen, and what can be tapped in it. */
export function shown() {
  const position = store.past ?? store.state.game;
  return { reply: position.reply, menu: store.menu ?? position.menu };
}

// A browser that forbids storage throws. The settings then last until the page is reloaded.
function remembered() {
  try {
    return JSON.parse(localStorage.getItem("settings"));
  } catch {
    return {};
  }
}

function remember() {
  try {
    localStorage.setItem("settings", JSON.stringify(store, KEPT));
  } catch {}
}
