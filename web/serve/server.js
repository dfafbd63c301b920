// Talking to `qipan serve`.
import { byId } from "./dom.js";
import { lang, say } from "./words.js";

/**
 * @typedef {{ title: string, name: string, keys: string[], file: string, seconds: number, megabytes: number, takesInput: boolean }} Problem
 * @typedef {{ verdict: string, verdictName: string, score: number, notes: string, causes: string[],
 *   board: { problem: string, input: string } | null }} Result
 * @typedef {{ number: number, problem: number, language: string, age: number, hasInput: boolean, ahead?: number, result?: Result,
 *   was?: { verdict: string, score: number }, state: "waiting" | "judging" | "explaining" | "done" | "held" | "failed" | "refused" }} Attempt
 */

const PATIENCE = 20000;

/** Its message is for the user. The status is 0 if the server did not answer. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {Record<string, string | number>} query */
export function addressOf(path, query = {}) {
  return `${path}?${new URLSearchParams([...Object.entries(query).map(([key, value]) => [key, String(value)]), ["lang", lang]])}`;
}

/** @param {string} address @param {RequestInit} options */
async function send(address, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  const reply = await fetch(address, { ...options, signal: patience.signal }).catch(() => undefined);
  byId("offline").hidden = reply !== undefined;
  if (!reply?.ok) throw new Refusal(reply?.status ?? 0, reply ? await reply.text() : say("notSent"));
  return reply;
}

/** @param {string} path @param {Record<string, string | number>} query */
export function get(path, query = {}) {
  return send(addressOf(path, query), {});
}

/** @param {string} path @param {Record<string, string | Blob>} fields */
export function post(path, fields) {
  const body = new FormData();
  for (const [key, value] of Object.entries(fields)) body.append(key, value);
  return send(addressOf(path), { method: "POST", body, headers: { "X-Qipan": "1" } });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Refusal ? error.message : say("notSent");
}

/**
 * Calls `refresh` again and again, each time after the milliseconds that it returned. The result calls it at once.
 * @param {() => Promise<number>} refresh
 */
export function keepFresh(refresh) {
  const AFTER_FAILURE = 2000;
  let timer = 0, last = Promise.resolve();
  const run = async () => {
    clearTimeout(timer);
    timer = setTimeout(again, await refresh().catch(() => AFTER_FAILURE));
  };
  const again = () => (last = last.then(run));
  return again;
}
