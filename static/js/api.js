// The HTTP API. Every failure becomes an Error whose message a person can act on.

/** @import { Report, Starter } from "./types.js" */

const PATIENCE_MS = 40_000;

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {RequestInit} request
 */
async function call(path, query, request) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, {
    ...request,
    signal,
  }).catch(() => {
    throw new Error(
      timeout.aborted
        ? "The service took too long to answer. Try again."
        : "The service could not be reached. Check your connection, and try again.",
    );
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  // The gateway's own refusals have no "detail".
  if (body?.detail) throw new Error(body.detail);
  if (response.status === 413) throw new Error("That is too large. A draft may have 4 MB.");
  if (response.status === 429) throw new Error("The service is busy. Try again in a minute.");
  throw new Error(
    `The service failed (HTTP ${response.status}). That says nothing about your site; try again.`,
  );
}

/**
 * @param {Record<string, string>} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Report>}
 */
export const validate = (query, signal) => call("/api/validate", query, { signal });

/**
 * Sent as bytes, so that a wrong encoding arrives as it is.
 * @param {Blob | string} draft
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
export const validateDraft = (draft, query, signal) =>
  call("/api/validate", query, {
    method: "POST",
    headers: { "content-type": "application/octet-stream" },
    body: draft,
    signal,
  });

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<Starter>}
 */
export const starter = (url, signal) => call("/api/starter", { url }, { signal });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
