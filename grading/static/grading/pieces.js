// The parts of the lab page that the server renders anew: inputs, hints and the record of attempts.
import { Refused, api, pause } from "../fivefold/api.js";
import { byId } from "../fivefold/elements.js";
import { request } from "../fivefold/sending/session.js";

/** Waits out a dropped connection. */
export async function fetchPiece(path) {
  for (;;) {
    const response = await request(path).catch(() => null);
    if (response?.status >= 400 && response.status < 500) throw new Refused("That is no longer there. Reload the page.");
    const html = response?.ok && (await response.text().catch(() => null));
    if (html) return html;
    await pause(2);
  }
}

export async function awaitInputs(slug) {
  while (byId("inputs").querySelector("[data-waiting]")) {
    await pause(2);
    byId("inputs").innerHTML = await fetchPiece(`/labs/${slug}/inputs/`);
  }
}

export async function takeHint(slug, number, onTrouble) {
  await api(`labs/${slug}/hints/`, { body: { number }, onTrouble });
  byId("hints").innerHTML = await fetchPiece(`/labs/${slug}/hints/`);
  byId("hints").querySelectorAll(".hint")[number - 1].focus();
}

export async function loadRecord(slug, page = 1) {
  byId("record").innerHTML = await fetchPiece(`/labs/${slug}/record/?page=${page}`);
  dressRecord();
}

export const attemptsLeft = () => byId("record").querySelector("[data-attempts-left]").dataset.attemptsLeft;

export function dressRecord() {
  const left = attemptsLeft();
  byId("attempts-left").textContent = { "": "", 0: "No attempts left", 1: "1 attempt left" }[left] ?? `${left} attempts left`;
  const style = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  for (const time of byId("record").querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], style);
  }
}

export async function openAttempt(details) {
  details.lastElementChild.innerHTML = await fetchPiece(`/submissions/${details.dataset.attempt}/attempt/`);
}
