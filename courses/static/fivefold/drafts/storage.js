// @ts-check
// The browser's copy of text that the server does not have yet. Each open page writes under a key
// of its own, so two tabs without a connection cannot overwrite each other.

/**
 * @typedef {object} Copy
 * @property {string} text
 * @property {string} base A fingerprint of the saved text that it was edited from.
 * @property {number} revision The server's draft that it was edited from.
 * @property {import("./server.js").Content | null} sent A save whose reply never came.
 */

export const account = document.querySelector("meta[name=student]")?.getAttribute("content") ?? "";
const PAGE = `${Date.now()}-${Math.random()}`;

/** @param {string} subject */
const prefix = (subject) => `draft ${account} ${subject} `;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null} Null if the storage is full or forbidden.
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} subject
 * @param {Copy | null} copy Null removes this page's.
 * @returns {boolean} Whether the browser took it.
 */
export function store(subject, copy) {
  const key = prefix(subject) + PAGE;
  return withStorage((storage) => (copy ? storage.setItem(key, JSON.stringify(copy)) : storage.removeItem(key))) !== null;
}

/**
 * What other pages have left, the newest first.
 * @param {string} subject
 * @returns {(Copy & {remove: () => void})[]}
 */
export function copiesOf(subject) {
  const copies = withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefix(subject)))
      .sort()
      .reverse()
      .map((key) => ({ ...JSON.parse(storage[key]), remove: () => storage.removeItem(key) })),
  );
  return copies ?? [];
}

/**
 * Take over unsent text that release 0.1.0 kept under `key`.
 * @param {string} key
 * @param {string} subject
 * @param {(kept: string) => Partial<Copy>} convert
 */
export function adopt(key, subject, convert) {
  withStorage((storage) => {
    const kept = storage.getItem(key);
    if (kept === null) return;
    storage.setItem(`${prefix(subject)}0`, JSON.stringify({ base: "", revision: 0, sent: null, ...convert(kept) }));
    storage.removeItem(key);
  });
}
