// What has been typed or picked for a problem, kept so that a reload loses nothing.

import { ask } from "./api.js";
import { inTab } from "./kept.js";
import { deliver } from "./outbox.js";

export function keepDraft(token, draft) {
  if (handedIn()?.fields.token === token) putAway();
  inTab.set("draft", { token, draft });
}

export function draftFor(token) {
  const kept = inTab.get("draft");
  return kept?.token === token ? kept.draft : undefined;
}

export function dropDraft(token) {
  if (draftFor(token) !== undefined) inTab.forget("draft");
}

/** A move on a problem. Making it again, as after a reload, brings back what came of it. */
export function handIn(action, fields) {
  inTab.set("handed in", { action, fields });
  return (action === "answer" ? deliver : ask)(action, fields);
}

export function feedbackSeen() {
  if (handedIn()) inTab.set("handed in", { ...handedIn(), seen: true });
}

export const handedIn = () => inTab.get("handed in");
export const putAway = () => inTab.forget("handed in");
