// Answers and flags that are not yet known to be saved. They outlast the tab that they came from.

import { Refusal, SIGNED_OUT, ask, askOnce } from "./api.js";
import { held } from "./identity.js";
import { onDevice } from "./kept.js";

const SERVER_FAULT = 500;

const all = () => onDevice.get("waiting") ?? {};
export const waiting = () => Object.values(all());

async function settle({ action, fields }, sending) {
  const strike = () => {
    const { [action + fields.token]: sent, ...others } = all();
    if (JSON.stringify(sent?.fields) === JSON.stringify(fields)) onDevice.set("waiting", others);
  };
  try {
    const reply = await sending;
    strike();
    return reply;
  } catch (error) {
    const final = error instanceof Refusal && error.status < SERVER_FAULT;
    if (final && error.status !== SIGNED_OUT) strike();
    throw error;
  }
}

/** Like `ask`, for what must not be lost. */
export function deliver(action, fields) {
  onDevice.set("waiting", { ...all(), [action + fields.token]: { action, fields } });
  return settle({ action, fields }, ask(action, fields));
}

/** One try at all that waits, from any tab. */
export function flush() {
  const send = (each) => settle(each, askOnce(each.action, each.fields, held()));
  return Promise.allSettled(waiting().map(send));
}
