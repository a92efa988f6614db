// Single choice, true or false, and multiple response.

import { el, mark, rich } from "../dom.js";
import { t } from "../words.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const letter = (index) => LETTERS[index] ?? `${index + 1}`;

export function choiceList(name, choices, chosen, several = false) {
  const type = several ? "checkbox" : "radio";
  const inputs = choices.map((_, at) =>
    el("input.unseen", { type, name, checked: chosen.includes(at) }),
  );
  const texts = choices.map((html) => rich(html));
  const options = inputs.map((input, at) =>
    el("label.option", {}, input, el(`span.badge.${type}`, {}, letter(at)), texts[at]),
  );
  const element = el("fieldset.options.pairable", { "aria-label": name }, options);
  return {
    element,
    inputs,
    chosen: () => inputs.flatMap((input, at) => (input.checked ? [at] : [])),
    /** `isRight` gives true, false, or nothing for a choice that needs no mark. */
    lock(isRight) {
      element.disabled = true;
      options.forEach((option, at) => showMark(option, isRight(at, inputs[at].checked)));
    },
  };
}

export function showMark(holder, right) {
  if (right === undefined) return;
  holder.classList.add(right ? "right" : "wrong");
  holder.append(mark(right));
}

export function choice(problem, { draft }) {
  const several = problem.kind === "multiple";
  const list = choiceList(t("Choices"), problem.choices, [draft].flat(), several);
  const last = letter(Math.min(problem.choices.length, LETTERS.length) - 1);
  return {
    element: el(
      "div.stack",
      {},
      several && el("p.muted", {}, t("Choose all that apply.")),
      list.element,
    ),
    keys: [[`A–${last}`, several ? t("tick or untick") : t("choose")]],
    value: () => (several ? list.chosen() : list.chosen()[0]),
    missing: () => !list.chosen().length && t("Choose an answer first."),
    press(key) {
      const input = key.length === 1 && list.inputs[LETTERS.indexOf(key.toUpperCase())];
      if (!input) return;
      input.focus();
      input.click();
    },
    lock({ verdict, right_choices: keys }) {
      const right = verdict === "right";
      list.lock((at, picked) =>
        picked ? right || keys.includes(at) : (!right && keys.includes(at)) || undefined,
      );
    },
  };
}
