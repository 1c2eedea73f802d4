// The HTTP API. Every failure becomes an Error whose message a person can act on.

/** @import { PageView, Report, Starter, WatchAddresses, WatchHistory } from "./types.js" */
/** @typedef {Record<string, string>} Query */

const PATIENCE_MS = 40_000;

/** The service refused because of one of its quotas. */
export class LimitError extends Error {}

/** What was asked for is not kept, or the service has no such route. */
export class GoneError extends Error {}

/** @param {Response} response */
async function failure(response) {
  const { status } = response;
  // The gateway's own refusals have no "detail".
  const { detail, code } = (await response.json().catch(() => null)) ?? {};
  if (status === 404 || code === "report-expired")
    return new GoneError(detail ?? "This service has that feature switched off.");
  if (status === 429)
    return new LimitError(detail ?? "The service is busy. Try again in a minute.");
  if (status === 413) return new Error(detail ?? "That is too large. A draft may have 4 MB.");
  return new Error(
    detail ?? `The service failed (HTTP ${status}). That says nothing about your site; try again.`,
  );
}

/**
 * @template T
 * @param {string} path
 * @param {Query} query
 * @param {RequestInit} request
 * @param {(response: Response) => Promise<T>} read
 */
async function call(path, query, request, read) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  const lost = () => {
    throw new Error(
      timeout.aborted
        ? "The service took too long to answer. Try again."
        : "The service could not be reached. Check your connection, and try again.",
    );
  };
  const address = `${path}?${new URLSearchParams(query)}`;
  const response = await fetch(address, { ...request, signal }).catch(lost);
  if (!response.ok) throw await failure(response);
  return read(response).catch(lost);
}

/** @param {Response} response */
const json = (response) => response.json();

/**
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Report>}
 */
export const validate = (query, signal) => call("/api/validate", query, { signal }, json);

/**
 * A report in another format.
 * @param {Query} query
 * @param {"csv" | "markdown" | "brief"} format
 */
export const exported = (query, format) =>
  call("/api/validate", { ...query, format }, {}, (response) => response.blob());

/**
 * The query of an address that a report gave, such as its `next`.
 * @param {string} address
 */
export const queryOf = (address) =>
  Object.fromEntries(new URL(address, location.href).searchParams);

/**
 * Sent as bytes, so that a wrong encoding arrives as it is.
 * @param {Blob | string} body
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
export const validateDraft = (body, query, signal) =>
  call(
    "/api/validate",
    query,
    { method: "POST", headers: { "content-type": "application/octet-stream" }, body, signal },
    json,
  );

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<Starter>}
 */
export const starter = (url, signal) => call("/api/starter", { url }, { signal }, json);

/**
 * @param {string} url
 * @param {string} file the llms.txt that links to it
 * @param {AbortSignal} signal
 * @returns {Promise<PageView>}
 */
export const page = (url, file, signal) => call("/api/page", { url, file }, { signal }, json);

/** The id of a kept report, or "". @param {Report} report */
export const idOf = ({ self }) => (self && queryOf(self).report) ?? "";

/** @type {(url: string) => Promise<WatchAddresses & {stop: string}>} */
export const makeWatch = (url) =>
  call(
    "/api/watches",
    {},
    {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ url }),
    },
    json,
  );

/** @type {(id: string) => Promise<WatchHistory>} */
export const watchHistory = (id) => call(`/api/watches/${encodeURIComponent(id)}`, {}, {}, json);

/** @param {string} stop */
export const stopWatch = (stop) =>
  call(stop, {}, { method: "DELETE" }, (response) => response.text());

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
