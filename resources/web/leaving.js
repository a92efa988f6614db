// Leaving. It takes effect on the device at once, and on the teacher's computer when it can.

import { askOnce, pause } from "./api.js";
import { button, el } from "./dom.js";
import { destroyPass, held, serving } from "./identity.js";
import { onDevice } from "./kept.js";
import { flush, waiting } from "./outbox.js";
import { t } from "./words.js";

const SAVE_AGAIN_MS = 1000;
const TELL_AGAIN_MS = 4000;

const untold = () => onDevice.get("left") ?? [];
let telling = false;

/** False if the learner stays after all. */
export async function leave() {
  const pass = serving();
  if (pass === held() && waiting().length && !(await savedOrGivenUp())) return false;
  if (pass === held()) destroyPass();
  onDevice.set("left", [...untold(), pass]);
  tellOfLeavers();
  return true;
}

export async function tellOfLeavers() {
  if (telling) return;
  telling = true;
  while (untold().length) {
    const [pass] = untold();
    try {
      await askOnce("leave", {}, pass);
      const others = untold().filter((each) => each !== pass);
      onDevice.set("left", others);
    } catch {
      await pause(TELL_AGAIN_MS);
    }
  }
  telling = false;
}

export function unsaved() {
  return waiting().some(({ action }) => action === "answer")
    ? t("Your last answer may not be saved yet.")
    : t("Your flag may not be saved yet.");
}

function savedOrGivenUp() {
  const go = () => dialog.close("leave");
  const dialog = el(
    "dialog.panel.card.stack",
    { role: "alertdialog", "aria-labelledby": "unsaved", "aria-describedby": "choice" },
    el("h2", { id: "unsaved" }, unsaved()),
    el(
      "p",
      { id: "choice" },
      t("Wait here, and you will leave as soon as it is. If you leave now, it may be lost."),
    ),
    el(
      "p.row",
      {},
      button("button.primary", () => dialog.close(), t("Stay")),
      button("button", go, t("Leave anyway")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  (async () => {
    while (dialog.open) {
      await flush();
      if (waiting().length) await pause(SAVE_AGAIN_MS);
      else go();
    }
  })();
  return new Promise((decide) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      decide(dialog.returnValue === "leave");
    }),
  );
}
