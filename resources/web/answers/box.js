// A field or list holds one line, and cuts what is longer. So it lies unseen over a copy of its
// text, which can grow and wrap; only a field that is being typed in is seen itself.

import { el, put } from "../dom.js";

export function box(control, description = "span") {
  const copy = el("span.copy", { "aria-hidden": "true", dir: "auto" });
  const show = () => put(copy, control.selectedOptions?.[0].text ?? control.value);
  control.addEventListener("input", show);
  show();
  return el(`${description}.box`, {}, control, copy);
}
