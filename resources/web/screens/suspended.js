// The cards that the learner has suspended, to bring back.

import { ask } from "../api.js";
import { button, el, link, notice, put, rich, title } from "../dom.js";
import { t } from "../words.js";

export async function suspended(screen) {
  const bringing = (fields) => async () => show(await ask("bring_back", fields));

  function entry({ id: [problem, card], question }) {
    const back = button("button", bringing({ problem, card }), t("Bring back"));
    const front = rich(question, "div.question.long");
    return el("article.panel.card.stack", {}, front, el("p.row", {}, back));
  }

  function show({ cards, more }) {
    const study = link("a.button.primary", "study", t("Study"));
    put(
      screen,
      cards.length
        ? el(
            "div.sheet.stack",
            {},
            title(t("Suspended cards")),
            el("p.muted", {}, t("They are not asked until you bring them back.")),
            el("p.row", {}, button("button", bringing({}), t("Bring all back"))),
            cards.map(entry),
            more && el("p.muted", {}, t("Only the first {0} are shown.", cards.length)),
          )
        : notice("right", t("No cards are suspended"), "", study),
    );
    screen.querySelector("h1").focus();
  }

  show(await ask("suspended"));
}
