// Settling one fight, whatever stands on the board.

import { button, el, fill, form, labelled } from "./dom.js";
import { face } from "./faces.js";
import { withRuleLinks } from "./rules.js";
import { get } from "./server.js";
import { block, openSheet } from "./sheet.js";
import { say } from "./store.js";

export async function openJudge() {
  const { how, options } = await get("fighters");
  const input = el("input", {
    name: "text",
    required: true,
    maxlength: 200,
    autocapitalize: "off",
  });
  const verdict = el("div.stack.outcome", { role: "status" }, how);
  const judge = async ({ text }) => {
    const answer = await get("judge", { text });
    fill(verdict, block(answer.block ?? { paragraphs: answer.refusal }, withRuleLinks));
  };
  const option = ({ word, label, faces }) => {
    const onclick = () => (input.value = `${input.value} ${word}`.trim());
    return faces.length
      ? el("button.card", { type: "button", onclick }, face(faces[0]))
      : button(label, onclick);
  };
  const clear = () => {
    input.value = "";
    fill(verdict, how);
  };
  openSheet(
    say("judge"),
    form(
      judge,
      verdict,
      el("div.options", null, options.map(option)),
      labelled(say("fighters"), input),
      el(
        "div.buttons",
        null,
        button(say("clear"), clear),
        el("button.button.main", null, say("settle")),
      ),
    ),
  );
}
