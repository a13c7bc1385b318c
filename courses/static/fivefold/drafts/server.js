// @ts-check
// Requests for drafts. Each is tried once, since a later try would have newer text to send.

import { request as signedIn } from "../sending/session.js";
import { account } from "./storage.js";

/** @typedef {{text: string | null, base: string}} Content A null text is no draft. */
/** @typedef {Content & {revision: number}} Remote */

const TIMEOUT_MS = 15_000;
const KEEPALIVE_CHARACTERS = 16_000; // Browsers refuse to keep a large request alive.
const WHOSE = `user=${parseInt(account)}`;

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<{status: number, data: any}>} The status is 0 if no reply came.
 */
async function request(path, options) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await signedIn(`/api/v1/drafts/${path}`, { ...options, signal }, { waits: false }).catch(() => null);
  return { status: response?.status ?? 0, data: await response?.json().catch(() => null) };
}

/**
 * @param {string} subject
 * @param {Remote} draft
 */
export function write(subject, draft) {
  const body = JSON.stringify(draft);
  const headers = { "Content-Type": "application/json" };
  return request(`${subject}/?${WHOSE}`, { method: "PUT", body, headers, keepalive: body.length < KEEPALIVE_CHARACTERS });
}

/** @type {{prefix: string, reply: ReturnType<typeof request>} | null} */
let batch = null;

/**
 * A page's drafts are read at the same moments, and share one request for their common prefix.
 * @param {string} subject
 * @returns {Promise<Remote | null>} Null if the server did not say.
 */
export async function read(subject) {
  const shared = (batch ??= {
    prefix: subject,
    reply: new Promise((resolve) => setTimeout(resolve)).then(() => {
      const prefix = batch?.prefix;
      batch = null;
      return request(`?${WHOSE}&prefix=${prefix}`, { cache: "no-store" });
    }),
  });
  while (!subject.startsWith(shared.prefix)) shared.prefix = shared.prefix.slice(0, -1);
  const { status, data } = await shared.reply;
  if (status !== 200 || !data) return null;
  const drafts = /** @type {(Remote & {subject: string})[]} */ (data);
  return drafts.find((draft) => draft.subject === subject) ?? { text: null, base: "", revision: 0 };
}
