// Gaps, filled in where they stand. One inside a formula is numbered, and filled in below.

import { el } from "../dom.js";
import { t } from "../words.js";
import { box } from "./box.js";
import { choiceList, showMark } from "./choices.js";
import { dropdown, picked } from "./dropdown.js";
import { field, readAsLine } from "./typed.js";

function gapInput(gap, name, draft, reading) {
  if (gap.kind === "choice" && !gap.dropdown) {
    const list = choiceList(name, gap.choices, [draft]);
    return {
      element: list.element,
      tall: true,
      value: () => list.chosen()[0] ?? null,
      lock: (right) => list.lock((_, chosen) => (chosen ? right : undefined)),
    };
  }
  const choosing = gap.kind === "choice";
  const input = choosing
    ? dropdown({ "aria-label": name }, gap.choices, draft)
    : field(name, draft);
  if (!choosing) reading.follow(input, gap.kind);
  const element = box(input, `span.gap.${gap.kind}`);
  return {
    element,
    value: () => (choosing ? picked(input) : input.value.trim() || null),
    lock(right) {
      input.disabled = true;
      showMark(element, right);
    },
  };
}

export function gaps(problem, { draft, question }) {
  const reading = readAsLine();
  const inputs = problem.gaps.map((gap, at) =>
    gapInput(gap, t("Gap {0}", at + 1), draft?.[at], reading),
  );
  const below = inputs.map((input, at) => {
    const tag = () => el("strong", {}, `(${at + 1})`);
    const places = [...question.querySelectorAll(`[data-gap="${at + 1}"]`)];
    const inText = !input.tall && places.shift();
    places.forEach((place) => place.replaceWith(tag()));
    if (!inText) return el("div.numbered", {}, tag(), input.element);
    inText.replaceWith(input.element);
    return null;
  });
  const read = problem.gaps.some((gap) => gap.kind === "number" || gap.kind === "expression");
  const first = inputs[0].element.querySelector("input, select");
  first.setAttribute("aria-describedby", "question");
  const value = () => inputs.map((input) => input.value());
  return {
    element: el("div.stack", {}, below, read && reading.element),
    first,
    keys: inputs.length > 1 ? [["Tab", t("next gap")]] : [],
    value,
    missing: () => value().includes(null) && t("Fill in every gap first."),
    lock: ({ parts }) => inputs.forEach((input, at) => input.lock(parts[at])),
  };
}
