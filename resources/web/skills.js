// A learner's progress as bars. The words beside them come from the server.

import { el, icon } from "./dom.js";

/** For the eye only: words beside it always say the same. */
export function bar(share) {
  const fill = el("span", {});
  fill.style.width = `${100 * Math.min(share, 1)}%`;
  return el("span.bar", { "aria-hidden": "true" }, fill);
}

export const gauge = ({ words, done, whole }) => [el("p", {}, words), bar(done / (whole || 1))];

export function meter(skill) {
  const sign = skill.sign ?? (skill.mastered && "star");
  return el(
    skill.mastered ? "span.meter.mastered" : "span.meter",
    {},
    el("span.name", { dir: "auto" }, skill.name, sign && icon(sign)),
    bar(skill.share),
    el("span.small", {}, skill.words),
    skill.waits && el("span.small.waits", { dir: "auto" }, skill.waits),
  );
}
