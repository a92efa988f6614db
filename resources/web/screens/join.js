// Joining the class.

import { field } from "../answers/typed.js";
import { Refusal, askOnce } from "../api.js";
import { button, el, put, title } from "../dom.js";
import { note } from "../feedback.js";
import { dropTicket, ticket, ticketFor } from "../identity.js";
import { inTab } from "../kept.js";
import { flush } from "../outbox.js";
import { t } from "../words.js";

const LONGEST_NAME = 200;
const CODE = { class: "code", autocapitalize: "characters", maxlength: 20, dir: "ltr" };

/** What a slip's square put in the address, from which it is wiped at once. */
export function takeSlip() {
  const slip = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!slip.own) return undefined;
  history.replaceState(null, "", "/");
  return slip;
}

/** `present` is whoever holds this device's pass, and `why` says what ended the last one. */
export function join(screen, { takesNewcomers, present, why, reloaded, slip }, joined) {
  const scanned = slip?.code ?? new URLSearchParams(location.hash.slice(1)).get("code");
  const unanswered = !slip && reloaded && inTab.get("joining") && ticket();
  const code = field(t("Class code"), unanswered?.code ?? scanned, { ...CODE, required: true });
  const name = field(t("Your name"), slip?.name ?? unanswered?.name, {
    required: true,
    maxlength: LONGEST_NAME,
    autocapitalize: "words",
  });
  const personal = field(t("Personal code"), slip?.own ?? "", CODE);
  const error = el("p.error", { role: "alert" });
  const send = el("button.primary", {}, t("Join"));

  function labelled(input, advice) {
    const words = input.getAttribute("aria-label");
    input.removeAttribute("aria-label");
    return el("label.field", {}, el("strong", {}, words), el("span.small", {}, advice), input);
  }

  async function submit(event) {
    event.preventDefault();
    put(error);
    send.disabled = true;
    const typed = { code: code.value, name: name.value, personal_code: personal.value };
    const isNew = !personal.value.trim();
    inTab.set("joining", isNew);
    try {
      await flush(); // joining ends the last learner's pass
      await askOnce("join", { ...typed, ticket: isNew ? ticketFor(typed) : "" });
    } catch (failure) {
      const refused = failure instanceof Refusal;
      const unreached = t("Your teacher’s computer did not answer. Has the class started?");
      if (refused) inTab.forget("joining");
      put(error, refused ? failure.message : unreached);
      send.disabled = false;
      return;
    }
    await joined();
  }

  const form = el(
    "form.panel.card.narrow.stack",
    { onsubmit: submit },
    title(present ? t("Who is there?") : t("Join the class")),
    why && el("div", { role: "alert" }, note("info", "notice", why)),
    present && [
      button("button.carry-on", () => joined(present), t("I am {0}: carry on", present)),
      el("h2", {}, t("Someone else? Join the class")),
    ],
    labelled(code, t("It is on your teacher’s screen.")),
    labelled(
      name,
      takesNewcomers ? t("Use the same name each time.") : t("As it is on your slip."),
    ),
    labelled(
      personal,
      takesNewcomers ? t("First time here? Leave this empty.") : t("It is on your slip."),
    ),
    error,
    send,
  );
  put(screen, form);
  (scanned ? name : code).focus({ preventScroll: true });
  scrollTo(0, 0);
  if (unanswered || slip?.name) form.requestSubmit();
}

export function welcome(screen, code, onward) {
  const start = () => {
    dropTicket();
    onward();
  };
  const heading = title(t("Your personal code"));
  const advice = t(
    "Write it down, and keep it to yourself. You need it the next time that you join.",
  );
  const parts = [
    el("p.code.issued", {}, code),
    el("p", {}, advice),
    button("button.primary", start, t("Start")),
  ];
  put(screen, el("section.panel.card.narrow.stack", {}, heading, parts));
  heading.focus();
}
