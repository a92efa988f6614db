// What has been typed or picked for a problem, kept so that a reload loses nothing.

import { inTab } from "./kept.js";
import { deliver } from "./outbox.js";

export function keepDraft(token, draft) {
  putAway();
  inTab.set("draft", { token, draft });
}

export function draftFor(token) {
  const kept = inTab.get("draft");
  return kept?.token === token ? kept.draft : undefined;
}

/** Gives the feedback. The problem and its answer stay until they are put away. */
export function handIn(state, response) {
  inTab.set("handed in", { state, response });
  return deliver("answer", { token: state.problem.token, response });
}

export function feedbackSeen() {
  if (handedIn()) inTab.set("handed in", { ...handedIn(), seen: true });
}

export const handedIn = () => inTab.get("handed in");
export const putAway = () => inTab.forget("handed in");
