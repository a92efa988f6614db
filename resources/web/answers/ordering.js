// Ordering: drag the items, use their arrows, or move them with the keyboard.

import { announce, button, el, icon, rich } from "../dom.js";
import { t } from "../words.js";
import { showMark } from "./choices.js";

const STEPS = { ArrowUp: -1, ArrowDown: 1 };

export function ordering(problem, { draft, changed }) {
  const order = draft ?? problem.choices.map((_, at) => at);
  const list = el("ol.options.order", { "aria-label": t("The items, in order") });
  const items = problem.choices.map(item);
  let locked = false;

  function item(html, which) {
    const text = rich(html);
    text.id = `item-${which}`;
    const arrow = (step, name, words) => {
      const control = button("button.quiet.arrow", () => move(which, step), icon(name));
      control.setAttribute("aria-label", words);
      control.setAttribute("aria-describedby", text.id);
      control.tabIndex = -1;
      return control;
    };
    const properties = {
      tabindex: 0,
      "aria-labelledby": text.id,
      "aria-describedby": "how-to-order",
      onkeydown: (event) => press(event, which),
      onpointerdown: (event) => drag(event, which),
    };
    const arrows = el(
      "span.arrows",
      {},
      arrow(-1, "chevron-up", t("Move up")),
      arrow(1, "chevron-down", t("Move down")),
    );
    return el("li.option", properties, el("span.badge.checkbox", {}), text, arrows);
  }

  /** The others move round it, so that it keeps the focus and the pointer. */
  function place(which, at) {
    if (at < 0 || at >= order.length || order[at] === which) return;
    order.splice(order.indexOf(which), 1);
    order.splice(at, 0, which);
    items[which].before(...order.slice(0, at).map((each) => items[each]));
    items[which].after(...order.slice(at + 1).map((each) => items[each]));
    number();
    announce(t("Now {0} of {1}", at + 1, order.length));
    changed();
  }

  const move = (which, step) => place(which, order.indexOf(which) + step);
  const number = () => order.forEach((which, at) => (items[which].firstChild.textContent = at + 1));

  function press(event, which) {
    const step = STEPS[event.key];
    if (!step || locked) return;
    event.preventDefault();
    if (event.shiftKey) move(which, step);
    else items[order[order.indexOf(which) + step]]?.focus();
  }

  function drag(event, which) {
    // A finger drags by the number only, so that the page can still be scrolled.
    const grip = event.pointerType === "mouse" ? ".option" : ".badge";
    if (locked || event.target.closest("button") || !event.target.closest(grip)) return;
    const held = items[which];
    const above = (other, y) => {
      const box = other.getBoundingClientRect();
      return other !== held && box.top + box.height / 2 < y;
    };
    held.setPointerCapture(event.pointerId);
    held.focus();
    held.onpointermove = ({ clientY }) =>
      place(which, items.filter((each) => above(each, clientY)).length);
    held.onlostpointercapture = () => (held.onpointermove = null);
  }

  list.append(...order.map((which) => items[which]));
  number();
  const how = el(
    "p.unseen",
    { id: "how-to-order" },
    t("Shift with the up or down arrow moves an item."),
  );
  const advice = el("p.muted", {}, t("Put the items in order, with the first at the top."));
  return {
    element: el("div.stack", {}, advice, how, list),
    keys: [
      ["↑ ↓", t("pick")],
      ["Shift+↑ ↓", t("move")],
    ],
    value: () => order,
    missing: () => false,
    press(key) {
      if (key === "ArrowDown" && !list.contains(document.activeElement)) items[order[0]].focus();
    },
    lock({ parts }) {
      locked = true;
      list.classList.add("locked");
      order.forEach((which, at) => {
        items[which].removeAttribute("tabindex");
        showMark(items[which], parts[at]);
      });
    },
  };
}
