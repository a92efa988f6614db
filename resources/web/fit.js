// Nothing is cut. Whatever is drawn wider than its place gives way, a step at a time, until it fits.
// It runs by itself whenever the page or its width changes, so no screen needs to ask.

import { el } from "./dom.js";
import { narrow } from "./narrow.js";

const SMALLEST_PX = 12.5;
const UNNOTICED = 0.85; // a formula shrunk by no more than this reads better than a broken one

let undoings = [];
let fittedTo;

const widthOf = (element) => element.getBoundingClientRect().width;
const tooWide = (element) => Math.max(widthOf(element), spill(element)) > roomFor(element) + 0.5;
const spill = ({ scrollWidth, clientWidth }) => (scrollWidth > clientWidth + 1 ? Infinity : 0);

function roomFor({ parentElement: parent }) {
  const { display, paddingLeft, paddingRight } = getComputedStyle(parent);
  if (display === "inline" || parent.matches(".pieces")) return roomFor(parent);
  return parent.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
}

function restyle(element, name) {
  element.classList.add(name);
  undoings.push(() => element.classList.remove(name));
}

/** No further than `least` of its size, nor than can be read. */
function shrink(element, least = 0) {
  const size = parseFloat(getComputedStyle(element).fontSize);
  const share = (roomFor(element) - 2) / Math.max(widthOf(element), element.scrollWidth);
  if (share < least) return;
  element.style.fontSize = `${Math.min(size, Math.max(size * share, SMALLEST_PX))}px`;
  undoings.push(() => element.style.removeProperty("font-size"));
}

function breakLines(formula) {
  const whole = formula.cloneNode(true);
  const mend = () => formula.replaceChildren(...whole.cloneNode(true).childNodes);
  undoings.push(mend);
  narrow(formula, roomFor(formula) - 2);
  if (formula.querySelector(".forced")) {
    mend();
    shrink(formula);
    narrow(formula, roomFor(formula) - 2);
  }
  if (formula.querySelector(".lines")) restyle(formula, "broken");
}

function letScroll(formula) {
  const frame = el("span.scrolls", { tabindex: 0 });
  formula.replaceWith(frame);
  frame.append(formula);
  undoings.push(() => frame.replaceWith(formula));
}

/** Each row runs on over several lines, so each cell is given its column's heading. */
function foldRows(table) {
  restyle(table, "folded");
  for (const cell of table.querySelectorAll("td")) {
    const heading = el("div.column-heading", {});
    heading.innerHTML = table.tHead?.rows[0].cells[cell.cellIndex]?.innerHTML ?? "";
    heading.querySelectorAll(".box").forEach((box) => box.remove());
    cell.prepend(heading);
    undoings.push(() => heading.remove());
  }
}

const STEPS = [
  [".beside", (list) => list.classList.remove("beside"), (list) => list.querySelectorAll(".rich")],
  [".rich table", (table) => restyle(table, "tight")],
  [".rich table, .rich pre", shrink],
  [".rich pre", (code) => restyle(code, "wrapped")],
  [".rich table", (table) => (table.style.removeProperty("font-size"), foldRows(table))],
  ["math", (formula) => shrink(formula, UNNOTICED)],
  ["math", breakLines],
  ["math", shrink],
  ["math", letScroll],
];

export function fit() {
  const scrolled = scrollY;
  undoings.reverse().forEach((undo) => undo());
  undoings = [];
  fittedTo = document.body.clientWidth;
  for (const list of document.querySelectorAll(".pairable")) restyle(list, "beside");
  for (const [selector, giveWay, partsOf = (each) => [each]] of STEPS) {
    const cramped = (each) => [...partsOf(each)].some(tooWide);
    [...document.querySelectorAll(selector)].filter(cramped).forEach((each) => giveWay(each));
  }
  const covered = document.querySelector("footer")?.offsetHeight ?? 0;
  document.documentElement.style.setProperty("--footer", `${covered}px`);
  if (scrollY !== scrolled) scrollTo(0, scrolled);
  changes.takeRecords(); // its own
}

// Typing changes nothing else's room, except in a table.
const matters = ({ target }) => !target.matches(".copy") || target.closest("table");
const changes = new MutationObserver((records) => records.some(matters) && fit());
changes.observe(document.body, { childList: true, subtree: true });
const loaded = ({ target }) => target.closest(".column-heading") ?? fit(); // not for its own copies
document.addEventListener("load", loaded, { capture: true }); // of a picture
document.fonts.addEventListener("loadingdone", fit);
addEventListener("resize", () => fittedTo === document.body.clientWidth || fit());
