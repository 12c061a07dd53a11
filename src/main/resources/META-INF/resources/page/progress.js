// The sign that work is running, and why it failed. A problem's own detail is for programmers, and is never shown.

import { Failure } from './api.js';
import { byId } from './dom.js';
import { say } from './wording.js';

const MEBIBYTE = 1024 * 1024;

export function showProgress({ working, error, retry }) {
  byId('busy').hidden = !working;
  byId('error').hidden = !error;
  if (!error) {
    return;
  }
  if (!(error instanceof Failure)) {
    reportError(error);
  }
  byId('error-text').textContent = explain(error.problem ?? {}, error.isPassing).trim();
  Object.assign(byId('retry'), { hidden: !error.isPassing, textContent: say('error.retry'), onclick: retry });
}

function explain({ status, code, limit, maximum, errors }, isPassing) {
  if (isPassing) {
    return say(status === 503 || status === 429 ? 'error.busy' : 'error.unreachable');
  }
  if (status === 413) {
    const size = Math.round((100 * maximum) / MEBIBYTE) / 100;
    return say('error.too-large', { detail: limit === 'fileBytes' ? say('error.max-size', { size }) : '' });
  }
  if (code === 'empty-file' || code === 'unreadable-file') {
    return say(`error.${code}`);
  }
  return errors?.some(({ pointer }) => pointer === '/komi') ? say('error.komi') : say('error.refused', { detail: '' });
}

byId('dismiss').addEventListener('click', () => showProgress({ working: false }));
