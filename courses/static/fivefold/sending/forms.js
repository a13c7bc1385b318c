// @ts-check
// Signing in again in another tab changes the CSRF secret. A form that is still open then gets a
// fresh token on its way out, if it is the same person's. Otherwise the server hands it back.

import { currentSession } from "./session.js";

const secret = () => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1];
const secretAtLoad = secret();
/** @type {WeakMap<HTMLFormElement, "renewing" | "sent">} */
const states = new WeakMap();

addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const field = form.querySelector("[name=csrfmiddlewaretoken]");
  if (event.defaultPrevented || !(field instanceof HTMLInputElement)) return;
  if (states.get(form) === "renewing") return event.preventDefault();
  // A second click keeps the token of the first, by which the server knows it for a repeat.
  if (!states.has(form) && secret() !== secretAtLoad) {
    event.preventDefault();
    states.set(form, "renewing");
    const session = await currentSession();
    if (session && (session.isOwn || form.hasAttribute("data-for-anyone"))) field.value = session.token;
    states.set(form, "sent");
    form.requestSubmit(event.submitter);
  }
  states.set(form, "sent");
});
