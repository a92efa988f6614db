// Today: the work that is waiting in every bank, and how the day has gone.
import { LOOK_AGAIN_MS, ask, pause } from "../api.js";
import { button, el, link, put, title } from "../dom.js";
import { putAway } from "../draft.js";
import { note } from "../feedback.js";
import { takeTest } from "./placed.js";
import { bar, gauge } from "../skills.js";
import { t } from "../words.js";

export async function today(screen, learner) {
  const [heading, rest] = [title(t("Hello, {0}", learner.name)), el("div.stack", {})];
  for (let shown = ""; screen.isConnected; await pause(LOOK_AGAIN_MS)) {
    const day = await ask("today");
    if (JSON.stringify(day) === shown) continue;
    put(rest, parts(day));
    if (!shown) put(screen, el("div.sheet.stack", {}, heading, rest));
    if (!shown) heading.focus();
    shown = JSON.stringify(day);
  }
}

function starting([bank, work]) {
  return async () => {
    await ask("start", { bank, work });
    putAway();
    location.hash = "study";
  };
}

function parts(day) {
  const { goal, results, due, more, outlook, withdrawn, mistakes, invitation, placed } = day;
  const card = (name, ...contents) =>
    el("section.panel.card.stack", {}, el("h2", {}, name), ...contents);
  const actions = [
    more && button("button.primary", starting([0, 0]), goal.done ? t("Keep going") : t("Start")),
    mistakes > 0 && link("a.button", "mistakes", t("Look at your mistakes ({0})", mistakes)),
    placed && link("a.button", "placed", t("Your placement test")),
    day.suspended > 0 && link("a.button", "suspended", t("Suspended cards: {0}", day.suspended)),
  ];
  const lines = [...results, !more && outlook].filter(Boolean).map((words) => el("p", {}, words));
  const name = more ? t("Today’s goal") : t("All done for now");
  const test = button("button.quiet", () => takeTest(), t("Take a placement test"));
  return [
    card(name, gauge(goal), lines, el("p.row", {}, actions)),
    due.length > 0 && card(t("Your work"), due.map(line)),
    invitation &&
      note("info", "accent", invitation, test),
    ...withdrawn.map((words) => note("info", "notice", words)),
  ];
}

function line({ key, bank, title: name, ready, progress, date, state, overdue, note: said, marked }) {
  const day = date && new Date(`${date}T12:00`).toLocaleDateString([], { dateStyle: "medium" });
  const details = [bank, state, progress?.words, date && t("Due {0}", day)].filter(Boolean);
  const start = ready && button("button", starting(key), t("Start"));
  if (start) start.setAttribute("aria-label", t("Start: {0}, {1}", name, bank));
  return el(
    "div.task",
    {},
    el("p", { dir: "auto" }, name),
    progress && bar(progress.done / (progress.whole || 1)),
    el(overdue ? "p.small.error" : "p.small", {}, details.join(" · ")),
    said && el("p", {}, el("strong", {}, said)),
    marked && el("p.row", {}, link("a.button", `marked/${key[1]}`, t("See your result"))),
    start && el("p.row", {}, start),
  );
}
