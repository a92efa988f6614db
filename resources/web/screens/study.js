// Study: a problem, its feedback, and the next one.

import { ANSWERS } from "../answers/index.js";
import { LOOK_AGAIN_MS, NOT_OPEN, ask } from "../api.js";
import { announce, banner, button, el, icon, link, notice, put, rich } from "../dom.js";
import { draftFor, feedbackSeen, handIn, handedIn, keepDraft, putAway } from "../draft.js";
import { celebrate, note, verdict } from "../feedback.js";
import { flag } from "../flag.js";
import { gauge, meter } from "../skills.js";
import { t } from "../words.js";

const LONG_QUESTION = 320; // characters; a passage is set smaller than a one-line question
const MOST_METERS = 5;
const DOUBLE_TAP_MS = 400;
const OFFERS = { PLACE: "place", USUAL: "practise" };

let onKey = null;
document.addEventListener("keydown", (event) => onKey?.(event));

export async function study(screen) {
  let busy = false;
  let lastTap = -Infinity;

  /** One thing at a time. If the problem has moved on elsewhere, follow it. */
  const once = (action) => async () => {
    if (busy) return;
    busy = true;
    screen.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      if (error.status !== NOT_OPEN) throw error;
      await advance();
      banner(t("That problem was changed or closed meanwhile. Here is the next one."));
    } finally {
      busy = false;
      screen.removeAttribute("aria-busy");
    }
  };

  async function advance(action = "next", fields = {}) {
    if (screen.isConnected) putAway();
    const state = await ask(action, fields);
    if (!screen.isConnected) return;
    onKey = null;
    if (state.placed) return location.assign("#placed");
    if (state.problem) return void pose(screen, state, once, advance);
    const shown = notice(...state.ending, link("a.button.primary", "progress", t("See your progress")));
    if (shown.textContent !== screen.textContent) {
      put(screen, shown);
      screen.querySelector("h1").focus();
    }
    setTimeout(() => screen.isConnected && advance(), LOOK_AGAIN_MS);
  }

  // A second tap would land on whatever button has taken the first one's place.
  screen.addEventListener(
    "click",
    (event) => {
      if (!event.detail || !event.target.closest("button:not(.arrow)")) return;
      if (event.timeStamp - lastTap < DOUBLE_TAP_MS) event.stopPropagation();
      else lastTap = event.timeStamp;
    },
    { capture: true },
  );

  /** After a reload. Sending the answer again saves it, or brings back its feedback. */
  async function resume({ state, response }) {
    Object.assign(state.problem, await ask("recall", { token: state.problem.token }));
    if (screen.isConnected) await pose(screen, state, once, advance, response).send();
  }

  const last = handedIn();
  await (last ? once(() => resume(last))() : advance());
}

function pose(screen, state, once, advance, draft = draftFor(state.problem.token)) {
  const { problem } = state;
  const { token } = problem;
  const isCard = problem.kind === "self-graded";
  let answered = false;

  const question = rich(problem.question, "div.question");
  Object.assign(question, { id: "question", tabIndex: -1 });
  question.classList.toggle("long", question.textContent.length >= LONG_QUESTION);
  const reminder = el("p.error", { role: "alert" });
  const [outcome, hints] = [
    el("div.stack", {}),
    el("section.panel.accent.hints.stack", { "aria-label": t("Hints") }),
  ];
  const [glimpse, actions] = [
    el("aside.stack", { "aria-label": t("Your progress") }),
    el("div.actions", {}),
  ];
  const heading = el("p.muted", {}, state.heading);
  const legend = el("p.keys.small", {});

  function changed() {
    put(reminder);
    keepDraft(token, answer.value());
  }

  async function send() {
    const missing = answer.missing();
    put(reminder, missing);
    if (missing) return answer.first?.focus();
    // What is marked must be what is on the screen, however long the reply takes.
    inputs.disabled = true;
    const feedback = await handIn(state, answer.value()).finally(() => (inputs.disabled = false));
    if (!screen.isConnected) return;
    feedbackSeen();
    if (feedback.verdict === "unreadable") {
      put(outcome, verdict(feedback));
      announce(outcome.innerText);
      return answer.first?.focus();
    }
    if ("counted" in feedback)
      return pose(screen, state, once, advance, feedback.counted).showFeedback(feedback);
    if (feedback.moves_on) return advance();
    showFeedback(feedback);
  }

  function showFeedback(feedback) {
    const notes = [celebrate(feedback), ...feedback.remarks.map(remark)].filter(Boolean);
    answered = true;
    answer.lock(feedback);
    for (const line of inputs.querySelectorAll(".reading")) line.remove();
    put(outcome, verdict(feedback, !isCard), notes);
    put(hints);
    put(heading, feedback.heading);
    showProgress(feedback);
    offer(
      [el("p.muted.reason", {}, feedback.next_reason), button("button.primary", next, t("Next"))],
      [["Enter", t("next")]],
    );
    outcome.firstChild.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
    announce(notes.map((each) => each.querySelector("p").textContent).join(" "));
  }

  const submit = once(send);
  const next = once(advance);
  const skip = once(() => advance("skip", { token }));
  const takeHint = once(async () => {
    if (!problem.more_hints) return;
    Object.assign(problem, (await ask("hint", { token, taken: problem.hints.length })).problem);
    showHints();
    (answer.first ?? question).focus({ preventScroll: true });
    hints.lastChild.scrollIntoView({ block: "nearest" });
    announce(t("Hint: {0}", hints.lastChild.innerText));
  });

  function offer(controls, keys) {
    put(actions, controls);
    put(
      legend,
      keys.map(([key, meaning]) => el("span", {}, el("kbd", {}, key), meaning)),
    );
  }

  function showHints() {
    put(
      hints,
      problem.hints.map((html) => el("div.note", {}, icon("hint"), rich(html))),
    );
    const hint = button(
      "button",
      takeHint,
      icon("hint"),
      problem.hints.length ? t("Another hint") : t("Hint"),
    );
    offer(
      [
        problem.more_hints && hint,
        button("button", skip, t("Skip")),
        !isCard && button("button.primary", submit, t("Check")),
      ],
      [
        ...(answer.keys ?? []),
        !isCard && ["Enter", t("check")],
        problem.more_hints && ["F1", t("hint")],
        ["F2", t("skip")],
      ].filter(Boolean),
    );
  }

  function showProgress({ bank, skills, total, goal }) {
    const part = (heading, ...contents) =>
      el("div.panel.card.stack", {}, el("h2.small", { dir: "auto" }, heading), ...contents);
    put(
      glimpse,
      part(t("This problem practises"), skills.slice(0, MOST_METERS).map(meter)),
      part(bank, gauge(total)),
      part(t("Today"), gauge(goal)),
    );
  }

  function remark({ sign, tone, words, offer }) {
    const [name, label] = offer ?? [];
    const act = once(() => (name === "SUMMARY" ? location.assign("#today") : advance(OFFERS[name])));
    return note(sign, tone, words, offer && button("button.quiet", act, label));
  }

  onKey = (event) => {
    const { key, target } = event;
    // Safari ends a composition before it sends the Enter that ended it, which has this code.
    const composing = event.isComposing || event.keyCode === 229;
    if (!screen.isConnected || composing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest(".flag button, .flag textarea, dialog")) return;
    const pressable = target.closest("button, a");
    if (key === "F1" || key === "F2") {
      event.preventDefault();
      if (!answered && !event.repeat) (key === "F1" ? takeHint : skip)();
    } else if (key === "Enter" && (event.repeat || !pressable)) {
      event.preventDefault();
      if (event.repeat) return;
      if (answered) next();
      else if (isCard && !answer.missing()) answer.press(key);
      else submit();
    } else if (!answered && !event.repeat && !(pressable && (key === " " || key === "Enter"))) {
      if (isCard && key === " ") event.preventDefault();
      answer.press?.(key);
    }
  };

  const answer = ANSWERS[problem.kind](problem, {
    draft,
    question,
    changed,
    submit,
    once,
  });
  const inputs = el(
    "fieldset.stack.asked",
    { oninput: changed, "aria-label": t("The problem") },
    question,
    answer.element,
  );
  const card = el(
    "section.panel.card.problem.stack",
    {},
    heading,
    inputs,
    reminder,
  );
  const sheet = el("div.stack", {}, el("h1.unseen", {}, t("Study")), card, outcome, hints);
  const foot = el("footer", {}, actions, legend);
  put(screen, el("div.study", {}, sheet, foot, el("div.extras", {}, flag(token)), glimpse));
  put(outcome, state.remarks.map(remark));
  showHints();
  showProgress(state);
  announce("");
  scrollTo(0, 0);
  (answer.first ?? question).focus({ preventScroll: true });
  return { send, showFeedback };
}
