// Waiting for a state.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 45_000;
const POLL_MS = 50;

/**
 * Asks until the answer is truthy, and returns it.
 * @template T
 * @param {string} what Ends the sentence "Gave up waiting for".
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, ask) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(POLL_MS);
  }
}
