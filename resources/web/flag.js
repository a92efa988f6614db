// Asking the teacher to look at a problem.

import { announce, button, el, put } from "./dom.js";
import { inTab } from "./kept.js";
import { deliver } from "./outbox.js";
import { t } from "./words.js";

const MOST_CHARACTERS = 500;

export function flag(token) {
  const place = el("div.flag", {});
  const offer = button("button.quiet.small", () => open("").focus(), t("Flag this problem"));
  const kept = inTab.get("flag");

  function open(written) {
    const keep = () => inTab.set("flag", { token, note: note.value });
    const properties = { rows: 2, maxlength: MOST_CHARACTERS, dir: "auto", oninput: keep };
    const note = el("textarea", properties, written);
    const close = (instead) => {
      if (inTab.get("flag")?.token === token) inTab.forget("flag");
      put(place, instead);
      instead.focus();
    };
    const send = async () => {
      await deliver("flag", { token, note: note.value });
      close(el("p.small", { tabindex: -1 }, t("Flagged. Your teacher will see it.")));
      announce(place.textContent);
    };
    const cancel = () => close(offer);
    const field = el(
      "label.field",
      {},
      t("What seems wrong with it? You can leave this empty."),
      note,
    );
    const actions = [
      button("button", send, t("Send to the teacher")),
      button("button.quiet", cancel, t("Cancel")),
    ];
    put(place, el("div.panel.card.stack", {}, field, el("p.row", {}, actions)));
    return note;
  }

  if (kept?.token === token) open(kept.note);
  else put(place, offer);
  return place;
}
