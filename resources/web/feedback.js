// What came of an answer.

import { el, icon, link, rich } from "./dom.js";
import { t } from "./words.js";

const VERDICTS = {
  right: ["right", "right", t("Right")],
  wrong: ["wrong", "wrong", t("Not right")],
  unreadable: ["info", "notice", t("Not counted. Try typing it again")],
};

export function rightAnswer(feedback) {
  return el("div.key", {}, el("strong", {}, t("The answer: ")), rich(feedback.right_answer));
}

export function verdict(feedback, showKey) {
  const own = feedback.title && [feedback.tone === "right" ? "right" : "hint", feedback.tone, feedback.title];
  const [sign, tone, heading] = own || VERDICTS[feedback.verdict];
  return el(
    `section.panel.feedback.${tone}`,
    { tabindex: -1, role: "group", "aria-labelledby": "verdict", "aria-describedby": "why" },
    el("h2", { id: "verdict" }, icon(sign), heading),
    el(
      "div.stack",
      { id: "why" },
      feedback.verdict === "wrong" && feedback.closes && showKey && rightAnswer(feedback),
      feedback.commentary && rich(feedback.commentary),
      feedback.verdict === "wrong" && !feedback.closes && el("p", {}, t("Change your answer, and check it again.")),
      feedback.repeated && el("p.muted", {}, feedback.repeated),
    ),
  );
}

export function note(sign, tone, words, action) {
  return el(`section.panel.note.${tone}`, {}, icon(sign), el("p", {}, words), action);
}

export function celebrate({ celebration, mastered }) {
  if (!celebration) return null;
  const chart = `progress/0/${encodeURIComponent(mastered[0])}`;
  return note("star", "notice", celebration, link("a.button.quiet", chart, t("See the chart")));
}
