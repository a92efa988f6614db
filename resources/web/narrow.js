// Breaking a formula into lines, which browsers do not do.

const ROWS = "math, mrow, mstyle, mpadded, menclose, msqrt, mtd";
const RELATION = /^[=≠<>≤≥≈→⇒⇌]$/;
const OPENS = /^[([{⟨]$/;
const CLOSES = /^[)\]}⟩]$/;
const NEVER_FIRST = /^[)\]}⟩,.;:!%′]$/;
const LONGEST_RUN = 12; // letters or digits that stay together where there is no space to break at
const IN_A_PRODUCT = 20; // the cost of a break that is worse than a smaller size

const widthOf = (node) => node.getBoundingClientRect().width;

function mathml(tag, ...children) {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  element.append(...children);
  return element;
}

/** Makes it no wider than `room`, as far as that can be done without changing what it says. */
export function narrow(node, room) {
  const excess = widthOf(node) - room;
  if (excess <= 0) return;
  if (node.matches(ROWS)) narrowRow(node, excess);
  else if (node.matches("mtable")) narrowColumns(node, room);
  else if (node.matches("mtext, mn")) narrow(inWords(node), room);
  else if (node.children.length) {
    const most = Math.max(...[...node.children].map(widthOf)) - excess;
    [...node.children].forEach((part) => narrow(part, most));
  }
}

function narrowRow(row, excess) {
  const room = span([...row.children]) - excess;
  const [first, last] = [row.firstElementChild, row.lastElementChild];
  // A bracket that stretches stays outside the lines, and grows to hold them all.
  const fences = [first, last].filter((end) => end?.matches("mo[fence]"));
  const inside = room - fences.length * 0.8 * parseFloat(getComputedStyle(row).fontSize);
  const terms = () => [...row.children].filter((term) => !fences.includes(term));
  const alone = terms().length === 1;
  terms().forEach((term) => narrow(term, alone ? inside : inside - signBefore(term)));
  const all = terms();
  const costs = breakCosts(all);
  const lines = inLines(all, costs, inside);
  if (lines.length < 2) return;
  const table = mathml("mtable");
  const forced = lines.slice(1).some(([term]) => costs[all.indexOf(term)] >= IN_A_PRODUCT);
  table.setAttribute("class", forced ? "lines forced" : "lines");
  lines[0][0].before(table);
  for (const line of lines) {
    const sign = line !== lines[0] && line[0].matches("mo") && !OPENS.test(line[0].textContent);
    if (sign) line[0].setAttribute("form", "infix");
    table.append(mathml("mtr", mathml("mtd", ...line)));
  }
}

function signBefore(term) {
  const sign = term.previousElementSibling;
  return sign?.matches("mo") ? span([sign, term]) - widthOf(term) + widthOf(sign) / 2 : 0;
}

function span(terms) {
  const [first, last] = [terms[0], terms.at(-1)].map((term) => term?.getBoundingClientRect());
  return first ? last.right - first.left : 0;
}

/** Each line ends at the best place that it reaches, and at the last of those that are as good. */
function inLines(terms, costs, room) {
  const lines = [];
  let start = 0;
  while (start < terms.length - 1 && span(terms.slice(start)) > room) {
    let best = start + 1;
    const lead = terms[start].matches("mo") ? widthOf(terms[start]) / 2 : 0;
    for (let at = best; at < terms.length && span(terms.slice(start, at)) + lead <= room; at += 1)
      if (costs[at] <= costs[best]) best = at;
    while (costs[best] === Infinity) best += 1;
    if (best === terms.length) break;
    lines.push(terms.slice(start, best));
    start = best;
  }
  return [...lines, terms.slice(start)];
}

/** Of a break before each term: least at a sign outside all brackets, most inside a product. */
function breakCosts(terms) {
  let depth = 0;
  return terms.map((term, at) => {
    const [text, before] = [term.textContent, terms[at - 1]];
    const closed = CLOSES.test(term.matches("msup, msub") ? term.firstChild.textContent : text);
    const nested = 4 * depth;
    depth = Math.max(0, depth + OPENS.test(text) - closed);
    if (!before || closed || NEVER_FIRST.test(text)) return Infinity;
    if (/^[,;]$/.test(before.textContent) && term.matches("mn") && !depth) return nested + 3; // 1,000
    if (/^[,;]$|\s$/.test(before.textContent) || before.matches("mspace")) return nested + 1;
    if (before.matches("mo") && !CLOSES.test(before.textContent)) return Infinity;
    if (RELATION.test(text)) return nested;
    if (OPENS.test(text) || term.matches("mrow")) return nested + 2;
    return term.matches("mo") ? nested + 1 : nested + IN_A_PRODUCT;
  });
}

/** The widest column gives way first. A matrix is left whole, as a broken entry would read as two. */
function narrowColumns(table, room) {
  if (!table.querySelector("mtd[columnalign=left]") && table.firstChild?.children.length > 1) return;
  const cells = [...table.querySelectorAll(":scope > mtr > mtd")];
  for (let tries = 0; tries < 4 && widthOf(table) > room; tries += 1) {
    const widest = Math.max(...cells.map(widthOf));
    const most = Math.max(widest - (widthOf(table) - room), widest / 2);
    for (const cell of cells.filter((each) => widthOf(each) > widest - 1)) {
      const excess = span([...cell.children]) + widthOf(cell) - innerWidthOf(cell) - most;
      if (excess > 0) narrowRow(cell, excess);
    }
  }
}

function innerWidthOf(cell) {
  const { paddingLeft, paddingRight } = getComputedStyle(cell);
  return widthOf(cell) - parseFloat(paddingLeft) - parseFloat(paddingRight);
}

function inWords(token) {
  const words = token.textContent.match(new RegExp(`\\S{1,${LONGEST_RUN}}\\s*|\\s+`, "gu")) ?? [];
  if (words.length < 2) return mathml("mrow");
  const row = mathml("mrow");
  for (const word of words) row.appendChild(token.cloneNode()).append(word);
  token.replaceWith(row);
  return row;
}
