// A test that the teacher has released: the score, and each question with its key.

import { ask } from "../api.js";
import { el, link, mark, put, rich, title } from "../dom.js";
import { rightAnswer } from "../feedback.js";
import { t } from "../words.js";
import { asAsked, asGiven } from "./mistakes.js";

export async function marked(screen, _, test) {
  const paper = await ask("marked", { test: Number(test) });
  const back = el("p.row", {}, link("a.button", "today", t("Today")));
  const parts = [title(paper.title), el("h2", {}, paper.score), paper.questions.map(card), back];
  put(screen, el("div.sheet.stack", {}, parts));
  screen.querySelector("h1").focus();
}

function card({ heading, question, given, note, feedback }) {
  return el(
    "article.panel.card.stack",
    {},
    el("h2.row.spread", {}, heading, mark(feedback.verdict === "right")),
    asAsked(question),
    note ? el("p.muted", {}, note) : el("div", {}, asGiven(given)),
    feedback.right_answer && rightAnswer(feedback),
    feedback.commentary && rich(feedback.commentary),
  );
}
