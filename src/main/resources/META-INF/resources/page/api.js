// The public API, with the sign that work is running and errors put into words.

import { byId, tell } from './dom.js';
import { language, say } from './wording.js';

let running = 0;

/** Runs what the user asked for, shows that it is running, and shows why if it fails. */
export async function attempt(work) {
  tell(byId('error'), null);
  countRunning(+1);
  try {
    await work();
  } catch (error) {
    if (error.name !== 'AbortError') {
      tell(byId('error'), error.message);
      byId('error').scrollIntoView({ block: 'nearest' });
    }
  } finally {
    countRunning(-1);
  }
}

function countRunning(change) {
  running += change;
  byId('busy').hidden = running === 0;
}

/** Gives a source of signals, each of which cancels the one before, so that a late reply never wins. */
export function latestOnly() {
  let controller = null;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

export function get(route, options = {}, signal = null) {
  return send(`v1/${route}?${query(options)}`, { signal, headers: { Accept: 'application/json' } });
}

/** Sends a file's own bytes, so that the referee and not the browser finds its charset. */
export function postFile(route, { bytes, charset }, options, signal = null) {
  const headers = { 'Content-Type': 'application/x-go-sgf' };
  return send(`v1/${route}?${query({ charset, ...options })}`, { method: 'POST', headers, body: bytes, signal });
}

export function postJson(route, request) {
  const body = JSON.stringify({ lang: language(), ...request }, (key, value) => value ?? undefined);
  return send(`v1/${route}`, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
}

export const getExample = (name) => send(`page/${name}`, {});

function query(options) {
  return new URLSearchParams(Object.entries({ lang: language(), ...options }).filter(([, value]) => value != null));
}

async function send(url, init) {
  let response;
  let text;
  try {
    response = await fetch(url, init);
    text = await response.text();
  } catch (error) {
    throw error.name === 'AbortError' ? error : new Error(say('error.unreachable'));
  }
  const body = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
  if (response.ok) {
    return body;
  }
  if (response.status === 503) {
    throw new Error(say('error.busy'));
  }
  const detail = body.detail ?? `HTTP ${response.status}`;
  throw new Error(say(response.status === 413 ? 'error.too-large' : 'error.refused', { detail }));
}
