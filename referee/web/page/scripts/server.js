// Requests to the server. Every address is relative, and so holds the secret.

import { store, update } from "./store.js";

// In milliseconds. A request that waits for the next state is answered within 20 seconds.
const PATIENCE = { GET: 30_000, POST: 12_000 };

export class Unanswered extends Error {}

function address(path, query = {}) {
  const seat = store.facing === "both" ? "" : store.facing;
  return `${path}?${new URLSearchParams({ lang: store.language, seat, ...query })}`;
}

export function get(path, query, controller) {
  return request(address(path, query), { method: "GET" }, controller);
}

/** Never sent twice: if the answer is lost, the next state shows whether it arrived. */
export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}

const pending = new Set();

/** After a sleep or a change of network, a request may wait on a connection that is gone. */
export function abandonRequests() {
  pending.forEach((controller) => controller.abort());
}

async function request(url, options, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort("late"), PATIENCE[options.method]);
  pending.add(controller);
  try {
    const response = await fetch(url, { ...options, signal: controller.signal });
    const answer = await response.json();
    if (store.offline) update({ offline: false });
    return answer;
  } catch (cause) {
    const abandoned = controller.signal.aborted && controller.signal.reason !== "late";
    if (!abandoned && !store.offline) update({ offline: true });
    throw new Unanswered(url, { cause });
  } finally {
    clearTimeout(timer);
    pending.delete(controller);
  }
}

// The banner has already said so.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Unanswered) event.preventDefault();
});
