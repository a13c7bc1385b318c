// Calls to the REST API, under the browser's login.

import { request } from "./sending/session.js";

export class Refused extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

/**
 * Retries for as long as the site is away or the student is signed out, so a request must be safe to repeat.
 * `body` may be a function, which is asked again for each try.
 */
export async function api(path, { body, method, keepalive, headers = {}, retryFaults = true, onTrouble = () => {} } = {}) {
  const isForm = body instanceof FormData;
  const options = () => ({
    method: method ?? (body ? "POST" : "GET"),
    body: isForm ? body : body && JSON.stringify(body instanceof Function ? body() : body),
    keepalive,
    headers: {
      ...(body && !isForm && { "Content-Type": "application/json" }),
      ...headers,
    },
  });
  for (let wait = 0.5; ; wait = Math.min(2 * wait, 8)) {
    const response = await request(`/api/v1/${path}`, options).catch(() => null);
    if (response?.status === 204) return {};
    const data = await response?.json().catch(() => null);
    if (response?.ok && data) return data;
    if (response?.status >= 400 && (response.status < 500 || !retryFaults)) {
      throw new Refused(Object.values(data ?? [response.statusText]).flat().join(" "), response.status);
    }
    onTrouble("The site cannot be reached. Trying again…");
    await pause(wait);
  }
}

export const uniqueKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
