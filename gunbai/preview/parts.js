// Small pieces of the page. Whatever comes from the game goes in as text, so it is never markup.

export const byId = (id) => document.getElementById(id);
export const words = await (await fetch("/words")).json();

export function translate(root) {
  for (const element of root.querySelectorAll("[data-word]")) {
    element.textContent = words[element.dataset.word];
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    element.ariaLabel = element.placeholder = words[element.dataset.label];
  }
  return root;
}

export const fromTemplate = (id) => translate(byId(id).content.firstElementChild.cloneNode(true));

export function make(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Runs `draw` only if `data` differs from what the element shows, so nothing flickers or closes.
export function redraw(element, data, draw) {
  const shown = JSON.stringify(data);
  if (element.shown !== shown) draw();
  element.shown = shown;
}

// As many children of `parent` as `count`, keeping those that it has.
export function childrenOf(parent, count, template) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  for (let have = parent.children.length; have < count; have++) parent.append(fromTemplate(template));
  return [...parent.children];
}

export function linesToCopy(heading, lines) {
  const block = fromTemplate("lines");
  block.querySelector("p").textContent = heading;
  block.querySelector("pre").textContent = lines;
  block.querySelector("button").addEventListener("click", async ({ target }) => {
    await navigator.clipboard.writeText(lines);
    target.textContent = words.copied;
  });
  return block;
}

export function faultItem({ severity, place, message, remedies = [] }) {
  const item = make("li");
  item.className = severity;
  item.append(make("small", [words[severity], place].filter(Boolean).join(": ")), message);
  if (remedies.length) {
    const details = item.appendChild(make("details"));
    const blocks = remedies.map(({ heading, lines }) => linesToCopy(heading, lines));
    details.append(make("summary", words.intended), ...blocks);
  }
  return item;
}

// Text as it is compared: without spaces, accents, capitals or width, and with kana of one kind.
export function folded(text) {
  const toHiragana = (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60);
  const letters = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", "’": "'" };
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\u0300-\u036f\u200b-\u200d]/gu, "")
    .replace(/[ßæœøłđı’]/gu, (letter) => letters[letter])
    .replace(/[ァ-ヶ]/gu, toHiragana)
    .normalize("NFC");
}
