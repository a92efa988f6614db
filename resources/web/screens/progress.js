// Progress: the map of one bank or its list of skills, and the chart or the lesson of one skill.
import { ask } from "../api.js";
import { plot } from "../chart.js";
import { button, el, icon, link, notice, put, rich, title } from "../dom.js";
import { putAway } from "../draft.js";
import { note } from "../feedback.js";
import { meter } from "../skills.js";
import { t } from "../words.js";

const WIDE = "(min-width: 58rem)"; // as in page.css

export async function progress(screen, _, wanted) {
  const [number, encoded = ""] = wanted.split("/");
  const first = await ask("progress", { bank: Number(number) || 0, skill: decoded(encoded) });
  const { bank, banks, skills, units, legend, total } = first;
  const others = banks.map(([id, name]) =>
    link(id === bank ? "a.button.primary" : "a.button", `progress/${id}`, name),
  );
  const chooser = banks.length > 1 && el("p.row", { "aria-label": t("Banks") }, others);
  if (!skills.length) {
    const empty = notice("chart", t("Nothing to show yet"), t("The bank has no problems to ask."));
    return put(screen, chooser, empty);
  }
  const detail = el("section.panel.card.stack", { "aria-label": t("The chosen skill") });
  const choices = new Map();
  // On a phone the map comes first, and a skill opens in its place there.
  const inPlace = units.length > 0 && !matchMedia(WIDE).matches;
  let latest;

  function choice(skill) {
    choices.set(skill.name, button("button.skill", () => choose(skill.name), meter(skill)));
    return choices.get(skill.name);
  }

  const study = (action, fields) => async () => {
    await ask(action, { bank, ...fields });
    putAway();
    location.hash = "study";
  };

  function unit({ heading, skills: own, words, test_words, test, test_due }) {
    const signs = el("span.signs", { role: "img", "aria-label": words }, own.map((s) => icon(s.sign)));
    const take = study("unit_test", { unit: test });
    const ending = el(
      "p.row.spread.unit-test",
      {},
      el("span.small", {}, test_words),
      test && button(test_due ? "button.primary" : "button", take, t("Take the unit test")),
    );
    const line = el("summary", {}, icon("chevron-down"), el("h2", { dir: "auto" }, heading), signs);
    return el("details.unit", {}, line, own.map(choice), test_words && ending);
  }

  async function choose(skill, fields = {}) {
    const mine = (latest = {});
    const view = await ask("progress", { bank, skill, ...fields });
    if (latest !== mine) return;
    show(view).focus({ preventScroll: true });
    detail.scrollIntoView({ block: view.lesson ? "start" : "nearest" });
  }

  function show({ chart, remark, practisable, has_lesson, lesson }) {
    const skill = chart.status.name;
    choices.forEach((each, name) => each.setAttribute("aria-pressed", name === skill));
    if (inPlace) choices.get(skill)?.after(detail);
    const name = el("h2", { tabindex: -1, dir: "auto" }, skill);
    const facts = el("p.muted", {}, chart.record);
    const words = chart.story || t("The chart starts with your first problem on this.");
    const onward = practisable
      ? button("button", study("practise", { skill }), t("Practise this"))
      : link("a.button", "study", t("Study"));
    const turn = lesson
      ? button("button", () => choose(skill), t("See the chart"))
      : has_lesson && button("button", () => choose(skill, { lesson: true }), t("Read the lesson"));
    const said = remark && note(remark.sign, remark.tone, remark.words);
    const told = lesson ? rich(lesson) : el("p", {}, words);
    put(detail, name, facts, told, said, el("p.row", {}, onward, turn));
    detail.classList.toggle("with-lesson", Boolean(lesson));
    if (chart.points.length && !lesson) facts.after(plot(chart, facts.clientWidth, words));
    return name;
  }

  const heading = title(total);
  const keys = legend.map(([sign, words]) => el("span", {}, icon(sign), words));
  const listed = units.length ? [el("p.row.small.legend", {}, keys), units.map(unit)] : skills.map(choice);
  const named = { "aria-label": units.length ? t("Course map") : t("Skills") };
  const list = el("section.panel.card.skills", named, listed);
  put(screen, chooser, el("div.progress", {}, heading, !inPlace && detail, list));
  choices.get(first.chart.status.name).closest("details")?.setAttribute("open", "");
  heading.focus();
  if (!inPlace) show(first);
  else if (encoded) show(first).focus();
}

function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return "";
  }
}
