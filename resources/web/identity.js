// Whom this tab serves. The device holds one pass, and a tab works only for the pass it took up.

import { cookies, inTab, onDevice } from "./kept.js";

const PASS = "tutor-pass";
const TICKET = "tutor-ticket";
const TICKET_WORDS = 8;
const LOOK_AFTER_MS = [0, 200, 2000];
const otherTabs = new BroadcastChannel(PASS);
let served = "";

/** Each of these gives a pass's id, or "". */
export const serving = () => served;
export const held = () => cookies.get(PASS).split(".")[0];
export const servedBeforeReload = () => inTab.get("pass") ?? "";

/** What the tab and the device kept for anyone else goes first. */
export function serve(pass, name) {
  if (inTab.get("learner") !== name) inTab.clear();
  if (onDevice.get("learner") !== name) onDevice.forget("waiting");
  inTab.set("learner", name);
  onDevice.set("learner", name);
  inTab.forget("joining");
  inTab.set("pass", (served = pass));
  otherTabs.postMessage("");
}

export function stopServing() {
  served = "";
  inTab.forget("pass");
}

/** Nothing is left on the device with which anyone could act as its holder. */
export function destroyPass() {
  cookies.forget(PASS);
  dropTicket();
  onDevice.forget("waiting");
  onDevice.forget("learner");
  otherTabs.postMessage("");
}

export function whenPassIsGone(react) {
  const check = () => served && served !== held() && react();
  // The news can outrun this tab's copy of the cookie.
  otherTabs.addEventListener("message", () => LOOK_AFTER_MS.forEach((ms) => setTimeout(check, ms)));
  document.addEventListener("visibilitychange", check); // a sleeping tab hears nothing
}

/** A newcomer's claim to their personal code, kept until they have seen it. */
export const ticket = () => JSON.parse(cookies.get(TICKET) || "null") ?? undefined;
export const dropTicket = () => cookies.forget(TICKET);

export function ticketFor({ code, name }) {
  const text = ticket()?.ticket ?? crypto.getRandomValues(new Uint32Array(TICKET_WORDS)).join("-");
  cookies.set(TICKET, JSON.stringify({ ticket: text, code, name }));
  return text;
}
