// Calls to the server.

import { launchData } from "./telegram.js";

/** How long a call waits for its answer. */
const timeout = 15_000;
/** Longer than the server makes a page wait for the fight to move. */
const watchTimeout = 35_000;

/** The server's answer was no success. Any other error means that none came. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, banned?: boolean, sits_out?: boolean}} answer
   */
  constructor(status, { error = "", banned = false, sits_out = false }) {
    super(error);
    this.banned = banned;
    this.sitsOut = sits_out;
    this.status = status;
  }
}

/**
 * Makes a call: a POST if there is a body. Fields of the query that are empty are left out.
 * @param {string} name
 * @param {Record<string, string | undefined>} query
 * @param {{body?: string, signal?: AbortSignal}} options
 */
export async function call(name, query, { body, signal }) {
  const fields = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, query.after ? watchTimeout : timeout);
  signal?.addEventListener("abort", stop);
  try {
    const response = await fetch(`api/${name}${name.includes("?") ? "&" : "?"}${fields}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `tma ${launchData}`, "Content-Type": "application/json" },
      body,
      signal: limit.signal,
    });
    if (response.ok) return await response.json();
    throw new Refused(response.status, await response.json().catch(() => ({})));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}
