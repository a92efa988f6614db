// Progress: each skill of one bank, and the chart of one.
import { ask } from "../api.js";
import { plot } from "../chart.js";
import { button, el, link, notice, put, title } from "../dom.js";
import { putAway } from "../draft.js";
import { note } from "../feedback.js";
import { meter } from "../skills.js";
import { t } from "../words.js";

export async function progress(screen, _, wanted) {
  const [number, encoded = ""] = wanted.split("/");
  const first = await ask("progress", { bank: Number(number) || 0, skill: decoded(encoded) });
  const { bank, banks, skills, headings, total } = first;
  const others = banks.map(([id, name]) =>
    link(id === bank ? "a.button.primary" : "a.button", `progress/${id}`, name),
  );
  const chooser = banks.length > 1 && el("p.row", { "aria-label": t("Banks") }, others);
  if (!skills.length) {
    const empty = notice("chart", t("Nothing to show yet"), t("The bank has no problems to ask."));
    return put(screen, chooser, empty);
  }
  const detail = el("section.panel.card.stack", { "aria-label": t("The chosen skill") });
  const choices = skills.map((skill) => button("button.skill", () => choose(skill), meter(skill)));
  let latest;

  async function choose(skill) {
    latest = skill;
    const view = await ask("progress", { bank, skill: skill.name });
    if (latest !== skill) return;
    show(view).focus({ preventScroll: true });
    detail.scrollIntoView({ block: "nearest" });
  }

  function show({ chart, remark, practisable }) {
    const skill = chart.status.name;
    choices.forEach((each, at) => each.setAttribute("aria-pressed", skills[at].name === skill));
    const name = el("h2", { tabindex: -1, dir: "auto" }, skill);
    const facts = el("p.muted", {}, chart.record);
    const words = chart.story || t("The chart starts with your first problem on this.");
    const practise = async () => {
      await ask("practise", { bank, skill });
      putAway();
      location.hash = "study";
    };
    const onward = practisable
      ? button("button", practise, t("Practise this"))
      : link("a.button", "study", t("Study"));
    const said = remark && note(remark.sign, remark.tone, remark.words);
    put(detail, name, facts, el("p", {}, words), said, el("p.row", {}, onward));
    if (chart.points.length) facts.after(plot(chart, facts.clientWidth, words));
    return name;
  }

  const heading = title(total);
  const listed = choices.flatMap((choice, at) =>
    headings[at] ? [el("h2.unit", { dir: "auto" }, headings[at]), choice] : [choice],
  );
  const list = el("section.panel.card.skills", { "aria-label": t("Skills") }, listed);
  put(screen, chooser, el("div.progress", {}, heading, detail, list));
  heading.focus();
  show(first);
}

function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return "";
  }
}
