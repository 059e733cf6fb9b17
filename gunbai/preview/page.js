// Shows the server's state, and asks for the next one as soon as it has it.

import { showColumns } from "/columns.js";
import { byId, childrenOf, faultItem, folded, redraw, translate, words } from "/parts.js";

const RETRY_MS = 500;
const PROOF_DELAY_MS = 300; // so that the new pictures are drawn first
const MOST_LISTED = 50;

let state = { version: "", title: "Gunbai", decks: [], faults: [] };
let findings = { cards: {}, others: [] };
let stopped = false;
const undrawn = new Map(); // why a picture could not be drawn, by its name

function faultsOf(card) {
  const pictures = [card.front, card.back].filter((name) => undrawn.has(name));
  const proofread = byId("proof").checked ? (findings.cards[card.id] ?? []) : [];
  return [...card.faults, ...pictures.map((name) => undrawn.get(name)), ...proofread];
}

async function explainBlank(image, name) {
  const answer = await fetch(image.src).catch(() => null);
  if (answer?.status !== 422) return;
  undrawn.set(name, await answer.json());
  show();
}

function fillCard(figure, card, deck) {
  for (const side of ["front", "back"]) {
    const frame = figure.querySelector(`.${side}`);
    const image = frame.querySelector("img");
    frame.hidden = !card[side];
    frame.querySelector("svg").setAttribute("viewBox", `0 0 ${deck.size.join(" ")}`);
    for (const line of ["cut", "safe"]) frame.querySelector(`.${line}`).setAttribute("d", deck.lines[line]);
    image.alt = `${card.name}, ${words[side]}`;
    image.onerror = () => explainBlank(image, card[side]);
    if (card[side]) image.src = `/pictures/${card[side]}${byId("press").checked ? "?press" : ""}`;
  }
  figure.querySelector("b").textContent = card.name;
  figure.querySelector("figcaption span").textContent = card.line
    ? words.caption.replace("{quantity}", card.quantity).replace("{line}", card.line)
    : "";
  figure.words = folded(`${card.name}\0${card.text}`);
}

// Only the cards that changed are touched, so a large deck neither flickers nor scrolls.
function showCards(parent, deck) {
  const wanted = folded(byId("find").value);
  childrenOf(parent, deck.cards.length, "card").forEach((figure, index) => {
    const card = deck.cards[index];
    const faults = faultsOf(card);
    const list = figure.querySelector(".faults");
    redraw(figure, [card, deck.lines, byId("press").checked], () => fillCard(figure, card, deck));
    redraw(list, faults, () => list.replaceChildren(...faults.map(faultItem)));
    figure.hidden = !figure.words.includes(wanted) || (byId("faulty").checked && !faults.length);
  });
}

function showDeck(section, deck, isAlone) {
  const [width, height] = deck.size;
  for (const [name, value] of Object.entries({ width, height, bleed: deck.bleed })) {
    section.style.setProperty(`--${name}`, value);
  }
  section.style.setProperty("--shape", deck.shape);
  section.querySelector("h2").textContent = isAlone ? "" : deck.heading;
  showColumns(section.querySelector(".columns"), deck);
  showCards(section.querySelector(".cards"), deck);
  section.classList.toggle("empty", !section.querySelector("figure:not([hidden])"));
}

function chosenLanguage() {
  const select = byId("language");
  const languages = [...new Set(state.decks.map((deck) => deck.language))];
  redraw(select, languages, () => {
    const index = Math.max(languages.indexOf(select.value), 0);
    select.replaceChildren(...languages.map((code) => new Option(code)));
    select.selectedIndex = index;
  });
  select.hidden = languages.length < 2;
  return select.value;
}

// The faults that no card on show carries: those of the files, and of the other languages.
function listedFaults(shown) {
  const onShow = new Set(shown.flatMap((deck) => deck.cards.flatMap((card) => card.faults.map(JSON.stringify))));
  const elsewhere = state.decks.flatMap((deck) =>
    deck.cards
      .flatMap((card) => card.faults)
      .filter((fault) => !onShow.has(JSON.stringify(fault)))
      .map((fault) => ({ ...fault, place: `[${deck.language}] ${fault.place}` })),
  );
  const proofread = byId("proof").checked && !state.stale ? findings.others : [];
  return [...state.faults, ...elsewhere, ...proofread].slice(0, MOST_LISTED);
}

function show() {
  const language = chosenLanguage();
  const decks = state.decks.filter((deck) => deck.language === language);
  const faults = listedFaults(decks);
  const notice = stopped ? words.stopped : state.stale && decks.length ? words.stale : "";
  document.title = `${state.title} · ${words.preview}`;
  byId("title").textContent = state.title;
  byId("count").textContent = state.counts?.[language] ?? "";
  byId("notice").textContent = notice;
  byId("notice").hidden = !notice;
  redraw(byId("faults"), faults, () => byId("faults").replaceChildren(...faults.map(faultItem)));
  childrenOf(byId("decks"), decks.length, "deck").forEach((section, index) =>
    showDeck(section, decks[index], decks.length === 1),
  );
  byId("nothing").hidden = !decks.length || Boolean(document.querySelector("section:not(.empty)"));
}

// The card nearest the top stays where it is. It is kept over several steps of the slider.
let anchor = null;
function zoom() {
  const top = document.querySelector("header").getBoundingClientRect().bottom;
  if (anchor?.scrolled !== scrollY) {
    const figures = [...document.querySelectorAll("figure:not([hidden])")];
    const middle = (figure) => figure.getBoundingClientRect().top + figure.offsetHeight / 2;
    const figure = scrollY > 0 && figures.find((each) => middle(each) > top);
    anchor = figure ? { figure, top: Math.max(figure.getBoundingClientRect().top, top) } : null;
  }
  document.body.style.setProperty("--mm", `${byId("zoom").value}px`);
  if (!anchor) return;
  scrollBy(0, anchor.figure.getBoundingClientRect().top - anchor.top);
  anchor.scrolled = scrollY;
}

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function proofread() {
  const { version } = state;
  await pause(PROOF_DELAY_MS);
  if (version !== state.version || state.stale || !byId("proof").checked) return;
  const found = await fetch("/findings").then((answer) => answer.json(), () => null);
  if (!found || version !== state.version) return;
  findings = found;
  show();
}

async function follow() {
  for (;;) {
    const asked = fetch(`/state?${stopped ? "" : state.version}`).then((answer) => answer.json());
    const next = await asked.catch(() => undefined);
    stopped = next === undefined;
    if (next) {
      state = next;
      proofread();
    }
    show();
    if (stopped) await pause(RETRY_MS);
  }
}

document.documentElement.lang = words.lang;
translate(document);
for (const id of ["find", "language", "faulty", "press", "proof"]) byId(id).addEventListener("input", show);
byId("proof").addEventListener("input", proofread);
byId("zoom").addEventListener("input", zoom);
zoom();
follow();
