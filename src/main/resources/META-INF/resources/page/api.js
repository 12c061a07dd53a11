// The public API. The same request always gets the same answer, so recent answers are remembered, and any part of
// the page may ask for what it needs without asking the referee twice. A failure is never remembered.

const MAX_REMEMBERED = 100;
const TIMEOUT_MILLIS = 120_000;

const remembered = new Map();
/** The key of each unanswered request, by the controller that can abort it. */
const running = new Map();
const numbersOfFiles = new WeakMap();
let filesSent = 0;

/** What kept the page from doing as asked, in the shape of the API's problems. */
export class Failure extends Error {
  constructor(problem) {
    super(problem.code);
    this.problem = problem;
    /** Whether the same request may well succeed later. */
    this.isPassing = ['unreachable', 'cancelled'].includes(problem.code) || [408, 429].includes(problem.status) || problem.status >= 500;
  }
}

export function get(route, options) {
  const url = `v1/${route}?${query(options)}`;
  return ask(url, url, { headers: { Accept: 'application/json' } });
}

/** Sends a file's own bytes, so that the referee and not the browser finds its format and charset. */
export function postFile(route, { bytes, charset }, options) {
  if (!numbersOfFiles.has(bytes)) {
    numbersOfFiles.set(bytes, ++filesSent);
  }
  const url = `v1/${route}?${query({ charset, ...options })}`;
  const headers = { 'Content-Type': 'application/octet-stream' };
  return ask(`${url} ${numbersOfFiles.get(bytes)}`, url, { method: 'POST', headers, body: bytes });
}

export function postJson(route, request) {
  const body = JSON.stringify(request, (key, value) => value ?? undefined);
  return ask(`${route} ${body}`, `v1/${route}`, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
}

export const getExample = (name) => ask(name, `page/${name}`, {});

export const asFile = (text) => ({ bytes: new TextEncoder().encode(text), charset: null });

export function abortRequests() {
  for (const [controller, key] of running) {
    remembered.delete(key);
    controller.abort(new Failure({ code: 'cancelled' }));
  }
  running.clear();
}

function query(options) {
  return new URLSearchParams(Object.entries(options).filter(([, value]) => value != null));
}

function ask(key, url, init) {
  const answer = remembered.get(key) ?? send(key, url, init);
  // A map keeps the order of insertion, so its first key is the one longest unused.
  remembered.delete(key);
  remembered.set(key, answer);
  if (remembered.size > MAX_REMEMBERED) {
    remembered.delete(remembered.keys().next().value);
  }
  answer.catch(() => remembered.get(key) === answer && remembered.delete(key));
  return answer;
}

async function send(key, url, init) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MILLIS);
  running.set(controller, key);
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    const body = await (response.headers.get('Content-Type')?.includes('json') ? response.json() : response.text());
    if (!response.ok) {
      // A proxy's own error page is no problem object.
      throw new Failure({ ...(typeof body === 'object' ? body : {}), status: response.status });
    }
    return body;
  } catch (error) {
    throw error instanceof Failure ? error : new Failure({ code: 'unreachable' });
  } finally {
    clearTimeout(timer);
    running.delete(controller);
  }
}
