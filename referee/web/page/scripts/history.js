// The list of entries, and what can be done to one of them.

import { act, fix, review } from "./actions.js";
import { button, el, labelled } from "./dom.js";
import { get } from "./server.js";
import { closing, openSheet, sheetForm } from "./sheet.js";
import { say, store } from "./store.js";

export async function openHistory() {
  const { version, lines = [] } = await get("history");
  const rows = [];
  for (const [index, line] of lines.entries()) {
    const own = [
      line.number > 0 &&
        el(
          "button",
          { onclick: () => openLine(line, version) },
          el("span.count", null, String(line.number)),
          line.entry,
        ),
      line.comments.map((text) => el("p.comment", null, text)),
    ];
    rows.unshift(el("li", null, own));
    if (line.turn !== lines[index + 1]?.turn) {
      rows.unshift(el("li", null, el("h3", null, say(line.turn ? "turn" : "set-up", line))));
    }
  }
  openSheet(
    say("history"),
    rows.length ? el("ol.rows", null, rows) : el("p", null, say("no-entries")),
  );
}

/** `version` is the history's own, so that its numbers never apply to a game that has moved on. */
function openLine({ number, entry }, version) {
  const { entries, dealt } = store.state.game;
  const count = entries - number + 1;
  const typed = el("input", {
    name: "text",
    value: entry,
    required: true,
    maxlength: 200,
    autocapitalize: "off",
  });
  openSheet(
    `${number}. ${entry}`,
    button(
      say("review-here"),
      closing(() => review(number)),
    ),
    !dealt && [
      button(
        say("fix-by-tapping"),
        closing(() => fix(number)),
      ),
      button(
        say("undo-to-here", { count }),
        closing(() => act("undo-to", { version, number })),
      ),
      sheetForm(
        ({ text }) => act("fix", { version, number, text }),
        say("fix"),
        labelled(say("fix-by-typing"), typed),
      ),
    ],
  );
}
