// The one dialog, which slides over the game.

import { button, el, fill, form } from "./dom.js";
import { holdNewButtons } from "./hold.js";
import { joined, say } from "./store.js";

const sheet = document.getElementById("sheet");

sheet.addEventListener("click", (event) => {
  const isSecondOfTwo = event.detail > 1;
  if (event.target === sheet && !isSecondOfTwo) closeSheet();
});

export function openSheet(title, ...content) {
  const heading = el("h2", { id: "sheet-title", tabindex: -1 }, title);
  const close = button(say("close"), closeSheet, { class: ["quiet"] });
  fill(sheet, el("header", null, heading, close), el("div.stack", null, content));
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
  (sheet.querySelector("[autofocus]") ?? heading).focus();
  holdNewButtons(false);
}

export function closeSheet() {
  sheet.close();
  holdNewButtons(false);
}

/** A handler that first puts the sheet away. */
export function closing(action) {
  return () => {
    closeSheet();
    action();
  };
}

/** A form that closes the sheet once `submit` has given no refusal. */
export function sheetForm(submit, label, ...fields) {
  const refusal = el("p.refusal", { role: "alert" });
  const send = async (values) => {
    const sentences = await submit(values);
    if (sentences.length) fill(refusal, joined(sentences));
    else closeSheet();
  };
  return form(send, fields, refusal, el("button.button.main", null, label));
}

/** An answer that is only text, such as a hint. */
export function block({ title, paragraphs }, asText = (text) => text) {
  return [
    title && el("h3", null, title),
    paragraphs.map((text) => el("p.prose", null, asText(text))),
  ];
}
