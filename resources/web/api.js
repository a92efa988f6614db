// Asking the teacher's computer. Every request says whom it is for, and is safe to repeat.

import { banner } from "./dom.js";
import { serving } from "./identity.js";
import { t } from "./words.js";

const PATIENCE_MS = 10000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 4000;
const BUSY = 503;
export const LOOK_AGAIN_MS = 5000; // for work that the teacher sets later
export const SIGNED_OUT = 401;
export const NOT_OPEN = 409;

export class Refusal extends Error {
  constructor(status, message) {
    super(message ?? t("That did not work. Reload the page."));
    this.status = status;
  }
}

/** The page has stopped serving whoever asked, so the reply is for nobody. */
export class Abandoned extends Error {}

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export async function askOnce(action, fields = {}, pass = serving()) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(`/api/${action}`, {
      method: "POST",
      headers: { "content-type": "application/json", "tutor-serves": pass },
      body: JSON.stringify(fields),
      signal: stop.signal,
    });
    if (reply.ok) return await reply.json();
    throw new Refusal(reply.status, (await reply.json().catch(() => ({}))).message);
  } finally {
    clearTimeout(timer);
  }
}

export async function ask(action, fields, pass = serving()) {
  const began = serving();
  for (let wait = FIRST_WAIT_MS; began === serving(); wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const { reply, error } = await askOnce(action, fields, pass).then(
      (reply) => ({ reply }),
      (error) => ({ error }),
    );
    if (began !== serving()) break;
    if (error instanceof Refusal && error.status !== BUSY) throw error;
    if (reply) {
      banner("");
      return reply;
    }
    banner(t("No connection to your teacher’s computer. Keep this page open: it is trying again."));
    // At random, so that a whole class does not come back in the same instant.
    await pause(wait * (0.5 + Math.random() / 2));
  }
  throw new Abandoned();
}
