// The second half of a double tap would land on whatever has taken the button's place, on any screen.

const DOUBLE_TAP_MS = 400;
const SAME_PLACE_PX = 40;

export function ignoreDoubleTaps() {
  let last = null;
  const onClick = (event) => {
    if (!event.detail) return; // from the keyboard
    const soon = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (soon && Math.hypot(event.x - last.x, event.y - last.y) < SAME_PLACE_PX) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("main :is(button:not(.arrow), a)")) last = event;
  };
  addEventListener("click", onClick, { capture: true });
}
