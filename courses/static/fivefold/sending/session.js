// @ts-check
// A page may outlive the sign-in that it was opened under. Its requests then wait for the same
// person to sign in again, in any tab. They are never sent as someone else.

import { make } from "../elements.js";

const POLL_MS = 2000;
const SIGN_IN = "/accounts/login/";

/** @type {(page: Document, name: string) => HTMLMetaElement | null} */
const meta = (page, name) => page.querySelector(`meta[name=${name}]`);
const owner = meta(document, "student");

/**
 * The browser's sign-in as it is now, or null if the site cannot be reached.
 * @returns {Promise<{token: string, isOwn: boolean} | null>}
 */
export async function currentSession() {
  const html = await fetch("/accounts/session/").then((response) => response.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const token = meta(page, "csrf-token")?.content;
  return token ? { token, isOwn: meta(page, "student")?.content === owner?.content } : null;
}

/** Resolves to whether the page's owner is signed in, or to null if the site cannot be reached. */
async function renewToken() {
  const session = await currentSession();
  if (session?.isOwn) meta(document, "csrf-token")?.setAttribute("content", session.token);
  return session && session.isOwn;
}

async function awaitOwnSession() {
  const link = make("a", { href: SIGN_IN, target: "_blank" }, "Open a new tab to sign in");
  const words = ["You are signed out. ", link, ` as ${owner?.dataset.email}. Keep this page open: it then carries on.`];
  const notice = make("p", { className: "signed-out", popover: "manual", role: "alert" }, ...words);
  for (;;) {
    const isSignedIn = await renewToken();
    if (isSignedIn) return notice.remove();
    if (isSignedIn === false && !notice.isConnected) document.body.appendChild(notice).showPopover();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @type {Promise<void> | null} */
let waiting = null;

/**
 * `fetch` under the page's sign-in. `options` may be a function, which is asked again for each try.
 * @param {string} url
 * @param {RequestInit | (() => RequestInit)} [options]
 * @param {{waits?: boolean}} [manner] Without `waits`, a request that is signed out gets its refusal.
 * @returns {Promise<Response>}
 */
export async function request(url, options = {}, { waits = true } = {}) {
  function send() {
    const asked = typeof options === "function" ? options() : options;
    const headers = new Headers(asked.headers);
    headers.set("X-CSRFToken", meta(document, "csrf-token")?.content ?? "");
    return fetch(url, { ...asked, headers });
  }
  const response = await send();
  const wantsSignIn = response.redirected && new URL(response.url).pathname === SIGN_IN;
  if (!wantsSignIn && ![401, 403].includes(response.status)) return response;
  if (await renewToken()) return send();
  waiting ??= awaitOwnSession().finally(() => (waiting = null));
  if (!waits) return response;
  await waiting;
  return send();
}
