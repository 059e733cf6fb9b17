// Draws the page from the store, whenever that changes.

import { act } from "./actions.js";
import { el, fill, icon } from "./dom.js";
import { field } from "./field.js";
import { holdNewButtons } from "./hold.js";
import { keepingFocus } from "./keyboard.js";
import { openMenu } from "./more.js";
import { spoken } from "./news.js";
import { panel } from "./panel.js";
import { openRules } from "./rules.js";
import { get } from "./server.js";
import { startForm } from "./start.js";
import { joined, onUpdate, say, shown, store } from "./store.js";
import { follow } from "./sync.js";

const [bar, main, offline, announcer] = ["bar", "main", "offline", "spoken"].map((id) =>
  document.getElementById(id),
);

let drawnVersion = null;

function draw(changes) {
  fill(offline, store.offline && say("offline"));
  if (!store.state || changes.offline) return;
  document.documentElement.lang = store.state.language;
  if (store.state.fault.length) drawFault(store.state.fault);
  else if (store.state.game && !store.starting) drawGame();
  // Drawing the form again would lose what has been typed into it.
  else if (main.querySelector(".start[lang]")?.lang !== store.state.language) drawStart();
}

function drawBar(title, status, tools = []) {
  document.title = `${title} · ${say("referee")}`;
  fill(bar, el("div.woven", null, el("h1", null, el("small", null, title), status), tools));
}

function tool(name, onclick, disabled = false) {
  return el("button", { onclick, disabled, "data-key": name }, icon(name), say(name));
}

function drawGame() {
  const { reply, menu } = shown();
  document.body.classList.toggle("own-game", store.state.game.is_own_game);
  keepingFocus(() => {
    drawBar(reply.scene.title, reply.scene.status, [
      tool("undo", () => act("undo"), !store.state.game.can_undo || Boolean(store.past)),
      tool("rules", openRules),
      tool("menu", openMenu),
    ]);
    fill(main, panel(reply, menu), field(reply.scene, menu));
  });
  const announcement = store.taps.length
    ? [...menu.outcome, menu.question].join(" ")
    : spoken(reply);
  if (announcer.textContent !== announcement) fill(announcer, announcement);
  holdNewButtons(drawnVersion !== null && drawnVersion !== store.state.version);
  drawnVersion = store.state.version;
}

async function drawStart() {
  drawBar("Gunbai", say("new-game"));
  const offered = await get("games");
  if (offered.refusal) drawFault(offered.refusal);
  else if (store.starting || !store.state.game) fill(main, startForm(offered));
}

function drawFault(sentences) {
  drawBar("Gunbai", say("referee"));
  fill(
    main,
    el(
      "div.start.stack",
      null,
      el("p.refusal", { role: "alert" }, joined(sentences)),
      el("p", null, say("mend")),
    ),
  );
}

onUpdate(draw);
follow();
