// Requests that must arrive, in order, through a dropped connection or a closed tab. Each is kept
// in the browser's storage until the server has it, and the student's next page sends what is left.
// Two tabs may send the same one, so each must be safe to repeat.
// One that the server fails on is tried again later, and holds up only those with its key or, without one, its path.
import { api, uniqueKey } from "./api.js";

const PREFIX = `outbox ${document.querySelector("meta[name=student]")?.content} `;
const WAITING = "The site cannot be reached. Your answers are kept on this device, and will be sent when it is back.";
const FAULT = "The site could not take one of your answers. It is kept on this device, and will be tried again.";
const LONGEST_PAUSE_MS = 60_000;
const KEPT_MS = 30 * 24 * 3600 * 1000;

const queue = stored();
let sending = null;
let timer;
let order = queue.at(-1)?.order ?? 0;
let onTrouble = () => {};

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // It is full or forbidden, so requests last only as long as the page.
  }
}

function stored() {
  const read = (storage) => Object.keys(storage).filter((name) => name.startsWith(PREFIX)).map((name) => JSON.parse(storage[name]));
  return (withStorage(read) ?? []).sort((a, b) => a.order - b.order);
}

const subject = (letter) => letter.body.key ?? letter.path;
const firsts = () => queue.filter((letter) => letter === queue.find((other) => subject(other) === subject(letter)));

async function drain() {
  let anyGone = false;
  const began = performance.now(); // Each gets one try a round, however slowly the others fail.
  for (let letter; (letter = firsts().find(({ retryAt = 0 }) => retryAt <= began)); ) {
    const body = () => ({ ...letter.body, age_seconds: Math.max(0, Math.floor((Date.now() - letter.at) / 1000)) });
    try {
      const reply = await api(letter.path, { body, keepalive: true, retryFaults: false, onTrouble: () => onTrouble(WAITING) });
      letter.resolve?.(reply);
    } catch (refusal) {
      // A request waits while the student is signed out, so a 401 or 403 here is a fault, such as a proxy's.
      const mayPass = refusal.status >= 500 || [401, 403, 408, 429].includes(refusal.status);
      if (mayPass && Date.now() - letter.at < KEPT_MS) {
        letter.pause = Math.min(2 * (letter.pause ?? 250), LONGEST_PAUSE_MS);
        letter.retryAt = performance.now() + letter.pause;
        onTrouble(FAULT);
        continue;
      }
      letter.reject?.(refusal);
    }
    anyGone = true;
    queue.splice(queue.indexOf(letter), 1);
    withStorage((storage) => storage.removeItem(letter.name));
    onTrouble(queue.some(({ retryAt }) => retryAt) ? FAULT : "");
  }
  clearTimeout(timer);
  if (queue.length) timer = setTimeout(flush, Math.min(...firsts().map(({ retryAt }) => retryAt)) - performance.now());
  return anyGone;
}

/** Resolves to whether anything that was waiting has gone. */
export async function flush() {
  if (!queue.length) return false;
  return (sending ??= drain().finally(() => (sending = null)));
}

export function send(path, body) {
  order = Math.max(order + 1, Date.now());
  const letter = { name: PREFIX + uniqueKey(), order, at: Date.now(), path, body };
  const kept = withStorage((storage) => (storage[letter.name] = JSON.stringify(letter)));
  return new Promise((resolve, reject) => {
    queue.push({ ...letter, kept, resolve, reject });
    flush();
  });
}

export function watch(listener) {
  onTrouble = listener;
}

addEventListener("beforeunload", (event) => {
  if (queue.some((letter) => letter.kept === null)) event.preventDefault();
});
