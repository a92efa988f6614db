// What a learner cannot see or read of the page as it stands. It knows nothing of how it is laid out.
() => {
  const SMALLEST_PX = 12;
  const faults = new Set();
  const width = document.documentElement.clientWidth;
  const style = (element) => getComputedStyle(element);
  const say = (why, node) => faults.add(`${why}: ${(node.value || node.alt || node.textContent).slice(0, 50)}`);
  const seen = (element) => element.checkVisibility({ opacityProperty: true }) && !element.closest(".unseen");

  function within(node, box) {
    if (!box.width) return;
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      const { overflowX, textOverflow, borderRightWidth, display } = style(holder);
      if (textOverflow === "ellipsis") return;
      if (overflowX === "auto" && getComputedStyle(holder, "::before").content !== "none") return say("scrolls", holder);
      if (display === "inline" || (overflowX === "visible" && borderRightWidth === "0px")) continue;
      const edge = holder.getBoundingClientRect();
      if (box.left < edge.left - 1.5 || box.right > edge.right + 1.5) return say("cut", node);
    }
    if (box.left < -1 || box.right > width + 1) say("off the screen", node);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || text.parentElement.closest("math, select") || !seen(text.parentElement)) continue;
    range.setStart(text, 0);
    range.setEnd(text, text.data.trimEnd().length);
    if (style(text.parentElement).whiteSpace !== "pre-wrap") within(text, range.getBoundingClientRect());
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const each of document.querySelectorAll("math, math *, table, pre, img, button, input, select")) {
    const { font, fontSize, paddingLeft, paddingRight, opacity } = style(each);
    const given = each.matches("select") ? each.selectedOptions[0].text : each.matches("[type=text]") && each.value;
    if (given && opacity === "0" && !each.parentElement.innerText.includes(given.trim().replace(/\s+/g, " "))) say("not shown", each);
    if (!seen(each)) continue;
    within(each, each.getBoundingClientRect());
    if (each.matches("math, table, pre") && parseFloat(fontSize) < SMALLEST_PX) say("too small", each);
    if (each.matches("pre") && each.scrollWidth > each.clientWidth + 1) say("cut", each);
    if (!given || each === document.activeElement) continue;
    ruler.font = font;
    const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(given).width > room + 1) say("cut in its field", each);
  }
  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  return [...faults];
}
