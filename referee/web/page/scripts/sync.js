// Keeps this device in step. The server always sends the whole state, so nothing can be missed.

import { abandonRequests, get, Unanswered } from "./server.js";
import { onUpdate, store, update } from "./store.js";

const RETRY = 1000;

let outdated = true; // The state must be fetched again even if the game has not changed.
let waiting = new AbortController();

export async function follow() {
  for (;;) {
    waiting = new AbortController();
    try {
      await takeNextState();
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      if (store.offline) await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

async function takeNextState() {
  const had = store.state?.version;
  const state = await get("state", { seen: outdated || store.offline ? "" : had }, waiting);
  if (state.language !== store.state?.language) {
    store.words = await get("words", { lang: state.language }, waiting);
  }
  const wasOvertaken = store.state?.version !== had; // by the answer to a tap
  if (outdated || (state.version !== had && !wasOvertaken)) update(arrival(state));
  outdated = false;
}

/** For a change of language or seat. */
export function refetch() {
  outdated = true;
  waiting.abort();
}

/** What changes in the store with a new state. Taps that were made on the old one are dropped. */
export function arrival(state) {
  const isNew = state.version !== store.state?.version;
  return {
    state,
    taps: [],
    menu: null,
    past: null,
    refusal: [],
    starting: store.starting && state.game?.file === store.state?.game?.file,
    changed: isNew ? changedSquares(store.state?.game?.reply, state.game?.reply) : store.changed,
  };
}

export function changedSquares(before, after) {
  const [old, now] = [before?.scene.board?.cards, after?.scene.board?.cards];
  if (!old || !now) return [];
  const differs = (square) =>
    ["card", "seat"].some((key) => old[square]?.[key] !== now[square]?.[key]);
  return Object.keys({ ...old, ...now }).filter(differs);
}

// When another request fails, find out at once whether the server is still there.
onUpdate(({ offline }) => offline && waiting.abort());
addEventListener("online", abandonRequests);
addEventListener("offline", () => update({ offline: true }));
document.addEventListener("visibilitychange", () => document.hidden || abandonRequests());
