// Sitting a test: one question at a time, in any order, and then handing in.

import { ANSWERS } from "../answers/index.js";
import { announce, button, el, put, rich } from "../dom.js";
import { draftFor, dropDraft, keepDraft } from "../draft.js";
import { verdict } from "../feedback.js";
import { flag } from "../flag.js";
import { t } from "../words.js";

const TICK_MS = 500;
const LAST_SECONDS = 2; // what is still unsaved is sent by then

/** Gives what to do with a key. */
export function sit(screen, state, once, advance) {
  const { problem, paper } = state;
  const { token } = problem;
  const question = rich(problem.question, "div.question");
  Object.assign(question, { id: "question", tabIndex: -1 });
  const reminder = el("p.error", { role: "alert" });
  const clock = el("p.clock", { role: "timer" });
  let unsaved = draftFor(token) !== undefined && !state.verdict;

  function changed() {
    unsaved = true;
    put(reminder);
    keepDraft(token, answer.value());
  }

  /** With whatever has been entered, so that leaving a question loses nothing. */
  async function send(action, fields = {}, saving = unsaved && !answer.missing()) {
    const response = saving ? answer.value() : undefined;
    inputs.disabled = true;
    await advance(action, { token, response, ...fields }).finally(() => (inputs.disabled = false));
  }

  const turnTo = (position) => once(() => send("turn_to", { position }));
  const submit = once(async () => {
    put(reminder, answer.missing());
    if (answer.missing()) return answer.first?.focus();
    await send("answer", {}, true);
  });
  const askToHandIn = once(() => send("turn_to", { position: paper.position, ending: true }));

  const answer = ANSWERS[problem.kind](problem, {
    draft: draftFor(token) ?? state.given,
    question,
    changed,
    submit,
    once,
  });
  if (JSON.stringify(answer.value()) === JSON.stringify(state.given)) {
    unsaved = false;
    dropDraft(token);
  }
  const inputs = el(
    "fieldset.stack.asked",
    { oninput: changed, "aria-label": t("The problem") },
    question,
    answer.element,
  );
  const numbers = paper.labels.map((label, at) => {
    const done = paper.answered[at];
    const go = button(at === paper.position ? "button.primary" : "button", turnTo(at));
    put(go, `${done ? "●" : "○"} ${label}`);
    go.ariaLabel = done ? t("Question {0}, answered", label) : t("Question {0}, no answer", label);
    go.ariaCurrent = at === paper.position;
    return go;
  });
  const complete = paper.answered.every(Boolean);
  const actions = [
    paper.position > 0 && button("button", turnTo(paper.position - 1), t("Back")),
    paper.position + 1 < numbers.length && button("button", turnTo(paper.position + 1), t("Next")),
    button("button.primary", submit, t("Save answer")),
  ];
  const sheet = el(
    "div.study.paper",
    {},
    el(
      "div.stack",
      {},
      el("div.row.spread", {}, el("h1", { dir: "auto" }, paper.title), clock),
      el("section.panel.card.problem.stack", {}, el("p.muted", {}, state.heading), inputs, reminder),
      state.verdict && verdict(state, false),
    ),
    el("footer", {}, el("div.actions", {}, actions)),
    el(
      "aside.panel.card.stack",
      { "aria-label": t("The questions") },
      el("p.muted", {}, paper.progress),
      el("p.row.numbers", {}, numbers),
      button(complete ? "button.primary" : "button", askToHandIn, t("Hand in")),
    ),
    el("div.extras", {}, flag(token)),
  );
  put(screen, sheet);
  scrollTo(0, 0);
  (answer.first ?? question).focus({ preventScroll: true });
  announce(`${state.heading}. ${paper.progress}`);
  if (state.ending_asked && !state.verdict) confirm(sheet, paper, once(() => send("hand_in")));

  // Each reply says how long is left by the teacher's clock, which alone ends the test.
  const ends = Date.now() + paper.seconds_left * 1000;
  function tick() {
    if (!sheet.isConnected) return;
    const left = Math.max(Math.ceil((ends - Date.now()) / 1000), 0);
    put(clock, t("Time left: {0}", `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`));
    if (!left || (left <= LAST_SECONDS && unsaved && !answer.missing())) turnTo(paper.position)();
    setTimeout(tick, TICK_MS);
  }
  if (paper.seconds_left !== null) tick();

  return (event) => {
    const { key, target } = event;
    const composing = event.isComposing || event.keyCode === 229;
    if (!sheet.isConnected || composing || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressing = target.closest("button, a") && (key === " " || key === "Enter");
    if (pressing || target.closest(".flag, dialog")) return;
    if (key === "Enter") event.preventDefault();
    if (!event.repeat) (key === "Enter" ? submit : answer.press)?.(key);
  };
}

function confirm(sheet, paper, handIn) {
  const dialog = el(
    "dialog.panel.card",
    { "aria-labelledby": "handing-in", onclose: () => dialog.remove() },
    el(
      "div.stack",
      {},
      el("h2", { id: "handing-in" }, t("Hand in your test?")),
      el("p", {}, paper.warning),
      el(
        "p.row",
        {},
        button("button", () => dialog.close(), t("Keep working")),
        button("button.primary", handIn, t("Yes, hand in")),
      ),
    ),
  );
  sheet.append(dialog);
  dialog.showModal();
}
