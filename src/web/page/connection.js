// The way to the GM's program: joining, the stream of updates, and requests.

/** @import { Page } from "./messages.js" */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1_000;
const REQUEST_MS = 10_000;

/** The server's refusal, in its words. */
export class Refusal extends Error {
  /** @param {{ denied: string, text: string }} body */
  constructor(body) {
    super(body.text);
    this.isFinal = body.denied === "unknown_link";
  }
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function request(path, options) {
  const query = new URLSearchParams(location.search);
  const response = await fetch(`${path}?${query}`, options);
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Response>}
 */
export function post(path, body) {
  const signal = AbortSignal.timeout(REQUEST_MS);
  return request(path, { method: "POST", body: JSON.stringify(body), signal });
}

/**
 * Puts something in the page's address, where a reload finds it.
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function remember(name, value) {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  history.replaceState(null, "", `?${query}${location.hash}`);
}

/**
 * @typedef {object} Listener
 * @property {(lang: string, words: Record<string, string>) => void} onWords
 * @property {(update: Partial<Page>) => void} onUpdate
 * @property {(error: unknown) => void} onTrouble
 */

/**
 * One connection, from joining to the end of its stream.
 * @param {Listener} listener
 * @param {AbortSignal} signal
 * @param {() => void} onHeard
 * @returns {Promise<void>}
 */
async function listen(listener, signal, onHeard) {
  const { lang, words } = await (await request("words", { signal })).json();
  listener.onWords(lang, words);
  if (location.hash) {
    const { seat } = await (await post("join", { token: location.hash.slice(1) })).json();
    remember("seat", String(seat));
    // The cookie has the token now, and the address must not.
    history.replaceState(null, "", location.search);
  }
  const { body } = await request("events", { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    onHeard();
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) listener.onUpdate(JSON.parse(event.slice("data: ".length)));
  }
}

/**
 * Stays connected until the link is refused. A phone that sleeps drops its stream in silence, so this
 * connects afresh on waking, and when a heartbeat is missed.
 * @param {Listener} listener
 * @returns {Promise<void>}
 */
export async function follow(listener) {
  let connection = new AbortController();
  const drop = () => connection.abort();
  document.addEventListener("visibilitychange", () => document.hidden || drop());
  addEventListener("online", drop);
  for (;;) {
    connection = new AbortController();
    let silence = setTimeout(drop, SILENCE_MS);
    const onHeard = () => {
      clearTimeout(silence);
      silence = setTimeout(drop, SILENCE_MS);
    };
    const error = await listen(listener, connection.signal, onHeard).catch((thrown) => thrown);
    clearTimeout(silence);
    listener.onTrouble(error);
    if (error instanceof Refusal && error.isFinal) return;
    if (!connection.signal.aborted) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
