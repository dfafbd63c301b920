// Talking to `qipan serve`.
import { byId } from "./dom.js";
import { lang, say } from "./words.js";

/**
 * What the server sends is mostly rows of its database; share/class.sql describes them.
 * @typedef {Record<string, any>} Row
 * @typedef {Record<string, string | number>} Query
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

/** @param {string} path @param {Query} query */
export function addressOf(path, query = {}) {
  return `${path}?${new URLSearchParams([...Object.entries(query).map(([key, value]) => [key, String(value)]), ["lang", lang]])}`;
}

/** A coach's errands may take minutes. @param {string} address @param {RequestInit} options */
async function send(address, options) {
  const patience = new AbortController();
  if (!/^\/coach\/(import|verify|solve|alike)/.test(address)) setTimeout(() => patience.abort(), PATIENCE);
  const reply = await fetch(address, { ...options, signal: patience.signal }).catch(() => undefined);
  byId("offline").hidden = reply !== undefined;
  if (!reply?.ok) throw new Refusal(reply?.status ?? 0, reply ? await reply.text() : say("notSent"));
  return reply;
}

/** @param {string} path @param {Query} query */
export function fetchFrom(path, query = {}) {
  return send(addressOf(path, query), {});
}

/** @param {string} path @param {Query} query @returns {Promise<any>} */
export async function get(path, query = {}) {
  return (await fetchFrom(path, query)).json();
}

/** @param {string} path @param {Query} query @param {Blob | FormData} body @returns {Promise<any>} */
export async function upload(path, query, body) {
  return (await send(addressOf(path, query), { method: "POST", body, headers: { "X-Qipan": "1" } })).json();
}

/** A text goes as a file, as a form would change its line breaks. @param {string} path @param {Record<string, string | number | Blob>} fields */
export function post(path, fields = {}) {
  const body = new FormData();
  for (const [key, value] of Object.entries({ sent: 1, ...fields })) body.append(key, typeof value === "object" ? value : new Blob([String(value)]));
  return upload(path, {}, body);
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

/** @param {unknown} error */
export function complain(error) {
  byId("trouble").textContent = messageOf(error);
}
