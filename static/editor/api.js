/** Requests to the server. */

import { t } from "./dom.js";
import { page } from "./page.js";

export class RequestError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path relative to the layer's address
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function request(path, options) {
  let response, body;
  try {
    response = await fetch(new URL(path, location.origin + page.api), {
      ...options,
      signal: AbortSignal.timeout(30_000),
    });
    body = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch {
    throw new RequestError(0, t("The server can't be reached."));
  }
  if (!response.ok) throw new RequestError(response.status, body?.detail ?? t("The server could not do that."));
  return body;
}

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export const get = (path, query = {}) => request(`${path}?${new URLSearchParams(query)}`, { cache: "no-store" });

/**
 * For what only informs. The save state already says so when the server is out of reach.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export const ask = (path, query) => get(path, query).catch(() => null);

/**
 * @param {string} path
 * @param {object} body
 */
export function post(path, body) {
  // Read each time: signing in again, in another tab, changes it.
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}
