// Numbers, words and expressions, with a line that says how the typing is being read.

import { askOnce } from "../api.js";
import { el, put, rich } from "../dom.js";
import { t } from "../words.js";
import { box } from "./box.js";
import { showMark } from "./choices.js";

const MOST_CHARACTERS = 1000;
const READ_DELAY_MS = 250;
const HELP_DELAY_MS = 600; // "3/" is only on its way to "3/4"

/** No help from the browser, which would offer the last pupil's answers and correct the spelling. */
export function field(name, value, properties = {}) {
  return el("input", {
    type: "text",
    "aria-label": name,
    value: value ?? "",
    maxlength: MOST_CHARACTERS,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    ...properties,
  });
}

export function readAsLine() {
  const element = el("div.reading.muted", { role: "status" });
  let timer;
  let latest = 0;
  async function read(typed, kind, turn) {
    if (!element.isConnected) return; // the learner may have left
    const reading = await askOnce("read", { typed, kind }).catch(() => null);
    if (turn !== latest) return;
    put(element, reading?.readable && reading.html && [t("Read as "), rich(reading.html, "span")]);
    if (reading?.readable !== false) return;
    timer = setTimeout(() => put(element, rich(reading.html, "span")), HELP_DELAY_MS);
  }
  return {
    element,
    follow(input, kind) {
      if (kind === "text") return;
      input.addEventListener("input", () => {
        clearTimeout(timer);
        latest += 1;
        if (input.value.trim()) timer = setTimeout(read, READ_DELAY_MS, input.value, kind, latest);
        else put(element);
      });
    },
  };
}

export function typed(problem, { draft }) {
  const input = field(t("Your answer"), draft, {
    placeholder: t("Your answer"),
    enterkeyhint: "go",
    "aria-describedby": "question",
  });
  const holder = box(input);
  const reading = readAsLine();
  reading.follow(input, problem.kind);
  return {
    element: el("div.typed", {}, holder, problem.kind !== "text" && reading.element),
    first: input,
    value: () => input.value,
    missing: () => !input.value.trim() && t("Type your answer first."),
    lock({ verdict }) {
      input.disabled = true;
      if (input.value) showMark(holder, verdict === "right"); // else it was shown, not tried
    },
  };
}
