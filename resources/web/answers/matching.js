// Matching: each item has a list of partners. Partners that a list cannot draw are lettered below.

import { el, put, rich } from "../dom.js";
import { t } from "../words.js";
import { box } from "./box.js";
import { letter, showMark } from "./choices.js";
import { dropdown, picked } from "./dropdown.js";

const LONGEST_IN_A_LIST = 30;

export function matching(problem, { draft }) {
  const rights = problem.choices.map((html) => rich(html));
  const drawn = (right) => right.querySelector("math, img, table, sub, sup");
  const plain = rights.every(
    (right) => !drawn(right) && right.textContent.length <= LONGEST_IN_A_LIST,
  );
  const texts = rights.map((right, at) => (plain ? right.textContent : letter(at)));
  const pairs = problem.lefts.map((html, at) => {
    const left = rich(html);
    left.id = `left-${at}`;
    const naming = drawn(left)
      ? { "aria-label": t("Partner of item {0}", at + 1), "aria-describedby": left.id }
      : { "aria-labelledby": left.id };
    const select = dropdown(naming, texts, draft?.[at]);
    const echo = el("div.echo", {});
    const showPartner = () =>
      put(echo, !plain && picked(select) !== null && rich(problem.choices[picked(select)]));
    select.addEventListener("change", showPartner);
    showPartner();
    const holder = box(select);
    return {
      element: el(plain ? "div.pair" : "div.pair.lettered", {}, left, holder, echo),
      select,
      holder,
    };
  });
  const lettered = rights.map((right, at) =>
    el("li.option", {}, el("span.badge", {}, letter(at)), right),
  );
  const value = () => pairs.map((pair) => picked(pair.select));
  return {
    element: el(
      "div.stack",
      {},
      !plain && el("ul.options.partners", { "aria-label": t("The partners") }, lettered),
      el("p.muted", {}, t("Choose a partner for each item.")),
      pairs.map((pair) => pair.element),
    ),
    keys: [
      ["Tab", t("next item")],
      ["↑ ↓", t("partner")],
    ],
    value,
    missing: () => value().includes(null) && t("Give every item a partner first."),
    lock({ parts }) {
      pairs.forEach(({ select, holder }, at) => {
        select.disabled = true;
        showMark(holder, parts[at]);
      });
    },
  };
}
