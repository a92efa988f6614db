// Draws one skill's chart from the geometry that the server worked out, at the width that it has.

import { el, icon, put, svg } from "./dom.js";
import { t } from "./words.js";

const HEIGHT = 250;
const [RIGHT, TOP, BOTTOM] = [16, 12, 46];
const WIDE = 560;

/** `width` serves until the chart is on the page. */
export function plot({ geometry }, width, description) {
  const label = t("Chart. {0}", description);
  const drawing = svg("svg", { height: HEIGHT, role: "img", "aria-label": label });
  const keys = Object.entries(geometry.legend);
  const legend = keys.map(([sign, words]) => el("span", {}, icon(sign), words));
  const caption = el("figcaption.small", { "aria-hidden": "true" }, legend);
  const figure = el("figure.chart", {}, drawing, caption);
  put(drawing, shapes(geometry, width));
  const watcher = new ResizeObserver(() => {
    if (figure.isConnected) put(drawing, shapes(geometry, figure.clientWidth));
    else watcher.disconnect();
  });
  watcher.observe(figure);
  return figure;
}

function shapes(geometry, width) {
  const { span, levels, band, threshold, upright } = geometry;
  const [first, last] = span;
  const top = levels[levels.length - 1][0];
  const left = upright ? 52 : 42;
  const across = (step) => Math.min(Math.max((step - first) / (last - first), 0), 1);
  const x = (step) => left + (width - left - RIGHT) * across(step);
  const y = (level) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - level / top);
  const path = (kind, d) => svg("path", { class: kind, d });
  const line = (level, kind) => path(kind, `M${left} ${y(level)}H${x(last)}`);
  const text = (place, words) => svg("text", { "text-anchor": "middle", ...place }, words);
  const ticks = width < WIDE ? geometry.few_ticks : geometry.ticks;
  return [
    levels.flatMap(([level, words]) => [
      line(level, "grid"),
      text({ x: left - 6, y: y(level) + 4, "text-anchor": "end" }, words),
    ]),
    band && path("band", `M${x(band[0])} ${y(top)}H${x(band[1])}V${y(0)}H${x(band[0])}z`),
    threshold !== null && line(threshold, "dashes"),
    path("curve", `M${geometry.curve.map(([step, level]) => `${x(step)} ${y(level)}`).join("L")}`),
    geometry.marks.map((at) => mark(at, x(at.x), y(at.y), 5 * geometry.mark_scale)),
    ticks.map((step) => text({ x: x(step), y: y(0) + 20 }, `${step}`)),
    text({ x: (left + x(last)) / 2, y: HEIGHT - 5 }, geometry.along),
    upright && text({ x: -y(top / 2), y: 12, transform: "rotate(-90)" }, upright),
  ];
}

function mark({ sign, tip, time }, x, y, r) {
  const when = new Date(1000 * time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const title = svg("title", {}, `${tip}\n${when}`);
  if (sign !== "wrong") return svg("circle", { class: sign, cx: x, cy: y, r }, title);
  const d = `M${x - r} ${y - r}L${x + r} ${y + r}M${x - r} ${y + r}L${x + r} ${y - r}`;
  return svg("path", { class: "cross", d }, title);
}
