// Which screen is showing, and whose it is.

import { Abandoned, Refusal, SIGNED_OUT, ask } from "./api.js";
import { announce, banner, put } from "./dom.js";
import { handedIn, putAway } from "./draft.js";
import * as identity from "./identity.js";
import { inTab } from "./kept.js";
import { leave, tellOfLeavers, unsaved } from "./leaving.js";
import { flush, waiting } from "./outbox.js";
import { join, takeSlip, welcome } from "./screens/join.js";
import { marked } from "./screens/marked.js";
import { mistakes } from "./screens/mistakes.js";
import { placed } from "./screens/placed.js";
import { progress } from "./screens/progress.js";
import { study } from "./screens/study.js";
import { suspended } from "./screens/suspended.js";
import { today } from "./screens/today.js";
import { ignoreDoubleTaps } from "./taps.js";
import { t } from "./words.js";

const SCREENS = new Map(
  Object.entries({ today, study, progress, mistakes, placed, suspended, marked }),
);
const nav = document.querySelector("nav");
let learner = {};

/** A new element each time, so that a late reply to the last screen draws nowhere. */
function blankScreen() {
  const screen = document.createElement("main");
  document.querySelector("main").replaceWith(screen);
  return screen;
}

const isJoinAddress = () => !SCREENS.has(location.hash.slice(1).split("/")[0]);

function showName(name) {
  nav.hidden = document.getElementById("who").hidden = !name;
  put(document.getElementById("name"), name);
}

/** Takes all that is anyone's off the page, and gives the blank screen. */
function stop() {
  identity.stopServing();
  showName("");
  banner("");
  announce("");
  document.querySelector("dialog")?.close();
  document.title = `${t("Join the class")} – Tutor`;
  return blankScreen();
}

/** It needs no connection. */
function askWhoIsThere(about) {
  const screen = stop();
  if (!isJoinAddress()) history.replaceState(null, "", "/");
  join(screen, { takesNewcomers: learner.takes_newcomers, ...about }, enter);
}

/** What the server says of the pass that the device holds now. */
async function greet() {
  const pass = identity.held();
  learner = await ask("hello", identity.ticket(), pass);
  return pass === identity.held() ? pass : greet();
}

/** Only a tab that was at work for the device's pass carries on without asking. */
async function start(reloaded = false) {
  const slip = takeSlip();
  const before = isJoinAddress() ? "" : identity.servedBeforeReload();
  if (isJoinAddress()) stop();
  const pass = await greet();
  flush();
  if (!before) askWhoIsThere({ present: learner.name, reloaded, slip });
  else if (before !== pass) signedOut();
  else await admit(pass);
}

/** After joining, or on saying that the learner who was `offered` the device is still there. */
async function enter(offered) {
  const pass = await greet();
  if (offered && offered !== learner.name) askWhoIsThere({ present: learner.name });
  else await admit(pass);
}

async function admit(pass) {
  if (!learner.name) return signedOut(learner.why, pass);
  identity.serve(pass, learner.name);
  if (isJoinAddress()) history.replaceState(null, "", "/#study");
  showName(learner.name);
  flush();
  if (!learner.new_code) {
    identity.dropTicket();
    return show();
  }
  nav.hidden = true;
  welcome(blankScreen(), learner.new_code, () => {
    learner.new_code = "";
    nav.hidden = false;
    show();
  });
}

/** `why` is the server's reason, which holds only while the pass is still the device's. */
function signedOut(why, pass = identity.serving()) {
  const name = inTab.get("learner");
  if (why && pass === identity.held()) {
    const rescue = pass && waiting().length && [unsaved(), t("Join again here to save it.")];
    return askWhoIsThere({ why: [t("You are signed out."), why, rescue || []].flat().join(" ") });
  }
  inTab.clear();
  askWhoIsThere({
    why: identity.held()
      ? t("Someone has joined in another tab, so this tab no longer works for {0}.", name)
      : t("{0} is no longer signed in on this device.", name),
  });
}

async function show() {
  const [name, ...rest] = location.hash.slice(1).split("/");
  for (const each of nav.children) {
    each.setAttribute("aria-current", each.hash === `#${name}` ? "page" : "false");
    if (each.hash === `#${name}`) document.title = `${each.textContent} – Tutor`;
  }
  await SCREENS.get(name)(blankScreen(), learner, rest.join("/"));
}

addEventListener("hashchange", () => {
  if (handedIn()?.seen) putAway();
  if (isJoinAddress() || !identity.serving()) start();
  else if (!learner.new_code) show();
});
// Back can bring up a page as it was left, whoever has joined since.
addEventListener("pagehide", () => {
  showName("");
  blankScreen();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (!(reason instanceof Refusal || reason instanceof Abandoned)) return;
  event.preventDefault();
  if (reason.status === SIGNED_OUT) signedOut(reason.message);
  else if (reason instanceof Refusal) banner(reason.message);
});
document.getElementById("leave").addEventListener("click", async () => {
  if (!(await leave())) return;
  inTab.clear();
  askWhoIsThere();
});
identity.whenPassIsGone(signedOut);
tellOfLeavers();
ignoreDoubleTaps();
start(performance.getEntriesByType("navigation")[0]?.type === "reload");
