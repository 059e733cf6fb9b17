"use strict";
// Whatever comes from the game goes in through textContent, so it can never be markup.

const byId = (id) => document.getElementById(id);
let state = { version: "", decks: [], faults: [] };

function faultItems(faults) {
  return faults.map(({ severity, place, message }) => {
    const item = document.createElement("li");
    const where = document.createElement("small");
    item.className = severity;
    where.textContent = `${severity}: ${place}`;
    item.append(where, message);
    return item;
  });
}

function fill(figure, card) {
  for (const side of ["front", "back"]) {
    const image = figure.querySelector(`.${side} img`);
    image.parentElement.hidden = !card[side];
    image.alt = `${card.name}, ${side}`;
    if (card[side]) image.src = `/pictures/${card[side]}`;
  }
  figure.querySelector("b").textContent = card.name;
  figure.querySelector("span").textContent = `× ${card.quantity} · line ${card.line}`;
  figure.querySelector(".faults").replaceChildren(...faultItems(card.faults));
}

// Only the cards that changed are touched, so a large deck neither flickers nor scrolls.
function showCards(cards) {
  const main = byId("cards");
  const figures = [...main.children];
  const wanted = byId("find").value.toLowerCase();
  const onlyFaulty = byId("faulty").checked;
  figures.slice(cards.length).forEach((figure) => figure.remove());
  cards.forEach((card, index) => {
    const figure =
      figures[index] ?? main.appendChild(byId("card").content.firstElementChild.cloneNode(true));
    const shown = JSON.stringify(card);
    if (figure.shown !== shown) fill(figure, card);
    figure.shown = shown;
    figure.hidden = !card.name.toLowerCase().includes(wanted) || (onlyFaulty && !card.faults.length);
  });
}

function chosenDeck() {
  const select = byId("language");
  const languages = state.decks.map((deck) => deck.language);
  const index = Math.max(languages.indexOf(select.value), 0);
  select.replaceChildren(...languages.map((code) => new Option(code)));
  select.selectedIndex = index;
  select.hidden = languages.length < 2;
  return state.decks[index] ?? { size: [0, 0], cards: [] };
}

function notify(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = !message;
}

function show() {
  const { size, cards } = chosenDeck();
  const [width, height] = size;
  const lengths = { width, height, bleed: state.bleed, safe: state.safe, mm: `${byId("zoom").value}px` };
  for (const [name, value] of Object.entries(lengths)) {
    document.body.style.setProperty(`--${name}`, value);
  }
  const total = cards.reduce((sum, card) => sum + card.quantity, 0);
  const faulty = cards.filter((card) => card.faults.length).length;
  document.title = `${state.title} · Gunbai preview`;
  byId("title").textContent = state.title;
  byId("count").textContent =
    `${total} to print, ${cards.length} different` + (faulty ? `, ${faulty} with faults` : "");
  byId("faults").replaceChildren(...faultItems(state.faults));
  notify(state.stale && cards.length ? "The last save has errors. These are the cards from before it." : "");
  showCards(cards);
}

async function follow() {
  for (let known = ""; ; ) {
    try {
      const next = await (await fetch(`/state?${known}`)).json();
      if (!next) continue;
      state = next;
      known = state.version;
      show();
    } catch {
      known = "";
      notify("The preview has stopped. Run gunbai preview again to go on.");
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

for (const id of ["find", "language", "faulty", "zoom"]) byId(id).addEventListener("input", show);
follow();
