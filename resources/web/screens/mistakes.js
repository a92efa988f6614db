// Wrong answers that have not been put right since, to read and to try again.

import { ask } from "../api.js";
import { button, el, link, notice, put, rich, title } from "../dom.js";
import { putAway } from "../draft.js";
import { rightAnswer } from "../feedback.js";
import { t } from "../words.js";

export async function mistakes(screen) {
  const { mistakes: found, testing } = await ask("mistakes");
  if (testing) return location.replace("#study");
  if (found.length) putAway(); // the key is on show here, which ends a second try
  const none = t("A wrong answer stays here until you get its problem right.");
  put(
    screen,
    found.length
      ? el("div.sheet.stack", {}, title(t("Mistakes to look at again")), found.map(mistake))
      : notice(
          "right",
          t("No mistakes to look at"),
          none,
          link("a.button.primary", "study", t("Study")),
        ),
  );
  screen.querySelector("h1").focus();
}

export function asAsked(question) {
  const asked = rich(question, "div.question.long");
  for (const gap of asked.querySelectorAll("[data-gap]")) put(gap, `(${gap.dataset.gap})`);
  return asked;
}

export function asGiven(given) {
  const parts = given.map((part, at) => [
    at > 0 && "; ",
    part.html ? rich(part.html, "span") : part.text,
  ]);
  return [el("strong", {}, t("You gave: ")), ...parts.flat()];
}

function mistake({ id, skills, question, given, feedback }) {
  const retry = async () => {
    await ask("retry", { mistake: id });
    location.hash = "study";
  };
  return el(
    "article.panel.card.stack",
    {},
    el("h2.small", { dir: "auto" }, skills.join(", ")),
    asAsked(question),
    given.length > 0 && el("div.error", {}, asGiven(given)),
    rightAnswer(feedback),
    feedback.commentary && rich(feedback.commentary),
    el("p.row", {}, button("button", retry, t("Try it again"))),
  );
}
