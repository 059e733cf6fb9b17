// What the players do to the game.

import { whileHeld } from "./hold.js";
import { get, post } from "./server.js";
import { store, update } from "./store.js";
import { arrival, changedSquares } from "./sync.js";

/** Ask for a change, on the board that is shown. Gives the refusal's sentences, if there are any. */
export function act(action, details = {}) {
  return whileHeld(async () => {
    const { version } = store.state;
    const answer = await post(`do/${action}`, { version, ...details });
    const refusal = answer.refusal ?? [];
    // If a newer state came while this answer was on its way, that one stands.
    const isCurrent = store.state.version === version;
    if (answer.menu && isCurrent) update({ taps: details.taps, menu: answer.menu, refusal });
    else if (answer.state && isCurrent) update({ ...arrival(answer.state), refusal });
    else if (refusal.length) update({ refusal });
    return refusal;
  });
}

function sendTaps(taps, confirmed = false) {
  return act("tap", { taps, confirmed, replacing: store.past?.number ?? 0 });
}

export const tap = (word) => sendTaps([...store.taps, word]);
export const confirm = () => sendTaps(store.taps, true);

/** Begin a correction or a resignation, whatever was being tapped. */
export function begin(verb) {
  update({ past: null, taps: [], menu: null });
  return tap(verb);
}

export function back() {
  if (store.taps.length > 1) return sendTaps(store.taps.slice(0, -1));
  if (store.taps.length) return update({ taps: [], menu: null, refusal: [] });
  return update({ past: null, refusal: [], changed: [] });
}

/** Show the position after `number` entries. */
export async function review(number) {
  const past = await get("review", { number });
  if (past.refusal) return update({ refusal: past.refusal });
  const changed = changedSquares(store.past?.reply, past.reply);
  update({ past, changed, taps: [], menu: null, refusal: [] });
}

/** Show the position before entry `number`, in which to tap what should replace it. */
export async function fix(number) {
  const past = await get("before", { number });
  if (past.refusal) return update({ refusal: past.refusal });
  update({ past, changed: [], taps: [], menu: null, refusal: [] });
}
