// Playing without a pointer: where the focus goes, and the keys that move it.

import { back } from "./actions.js";
import { store } from "./store.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const options = () => [...document.querySelectorAll("#main [data-tap]")];

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey)
    return;
  if (event.key === "Escape") back();
  const all = options();
  if (!(event.key in STEPS) || event.target.matches("input, select") || !all.length) return;
  event.preventDefault();
  const at = all.indexOf(document.activeElement);
  all.at(at < 0 ? 0 : (at + STEPS[event.key]) % all.length).focus();
});

/** Draws the page, and puts the focus back on the same button, or else on the question. */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const key = focused.dataset.key;
  draw();
  if (focused.isConnected && (focused !== document.body || !store.taps.length)) return;
  const same = key && document.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`);
  const next =
    document.getElementById("question") ?? document.querySelector(".tray button:enabled");
  (same || next)?.focus({ preventScroll: true });
}
