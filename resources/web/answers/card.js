// A self-graded card: think, turn it over, and say whether you knew it.

import { ask } from "../api.js";
import { button, el, icon, put, rich } from "../dom.js";
import { t } from "../words.js";

const GRADES = { 1: "wrong", 2: "right" };

export function card(problem, { draft, submit, once }) {
  const element = el("div.stack", {});
  let turned = false;
  let grade = draft;

  function say(verdict) {
    grade = verdict;
    submit();
  }

  const grades = el(
    "p.row.grades",
    {},
    button("button", () => say("wrong"), icon("wrong"), t("I did not know it")),
    button("button", () => say("right"), icon("right"), t("I knew it")),
  );
  const turn = once(async () => {
    const back = rich((await ask("turn", { token: problem.token })).back, "div.panel.accent");
    back.tabIndex = -1;
    turned = true;
    put(element, back, grades);
    back.focus();
  });

  const advice = el("span.muted", {}, t("Think of your answer first."));
  put(element, el("p.row", {}, button("button.primary", turn, t("Show the answer")), advice));
  return {
    element,
    keys: [
      ["Space", t("show the answer")],
      ["1", t("did not know")],
      ["2", t("knew it")],
    ],
    value: () => grade,
    missing: () =>
      !grade && turned && t("Say whether you knew it: press 1 if not, or 2 if you did."),
    press(key) {
      if (!turned && (key === " " || key === "Enter")) turn();
      else if (turned && GRADES[key]) say(GRADES[key]);
    },
    lock: (feedback) => put(element, rich(feedback.right_answer, "div.panel.accent")),
  };
}
