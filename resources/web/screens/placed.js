// What the placement test found, and the way into the test.

import { ask } from "../api.js";
import { button, el, icon, link, put, title } from "../dom.js";
import { putAway } from "../draft.js";
import { t } from "../words.js";

export async function takeTest() {
  await ask("place");
  putAway();
  location.hash = "study";
}

export async function placed(screen) {
  const { heading: words, detail, groups, may_retake } = await ask("placed");
  if (!words) return location.replace("#study");
  const heading = title(words);
  const actions = el(
    "p.row",
    {},
    link("a.button.primary", "study", t("Carry on")),
    may_retake && button("button", takeTest, t("Take the test again")),
  );
  put(screen, el("div.sheet.stack", {}, heading, el("p.muted", {}, detail), actions, groups.map(group)));
  scrollTo(0, 0);
  heading.focus();
}

function group({ sign, heading, skills }) {
  const line = (name) => el("p.note", {}, icon(sign), el("span", { dir: "auto" }, name));
  return el("section.panel.card.stack", {}, el("h2", {}, heading), skills.map(line));
}
