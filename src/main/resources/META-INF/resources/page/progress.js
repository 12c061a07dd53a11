// The sign that work is running, and why it failed. A problem's own detail is for programmers, and is never shown.

import { Failure } from './api.js';
import { byId, tell } from './dom.js';
import { keepingFocus } from './focus.js';
import { cancel } from './store.js';
import { say } from './wording.js';

const MEBIBYTE = 1024 * 1024;
const LIMITS_IN_BYTES = ['fileBytes', 'lineText', 'decodedGrowth'];
const COUNTED_LIMITS = { fileNodes: 'error.max-nodes', lineMoves: 'error.max-moves' };

export function showProgress(progress) {
  keepingFocus(() => {
    byId('busy').hidden = !progress.working;
    byId('error').hidden = !progress.error;
    if (progress.error) {
      showFailure(progress);
    }
  });
}

function showFailure({ error, retry, startAfresh }) {
  if (!(error instanceof Failure)) {
    reportError(error);
  }
  byId('error-text').textContent = explain(error.problem ?? {}, error.isPassing).trim();
  tell(byId('retry'), (error.isPassing || startAfresh) && say('error.retry'));
  tell(byId('afresh'), startAfresh && (!error.isPassing || error.problem.status === 500) && say('error.afresh'));
  byId('retry').onclick = retry;
  byId('afresh').onclick = startAfresh;
}

function explain({ status, code, limit, maximum, errors }, isPassing) {
  if (['cancelled', 'empty-file', 'unreadable-file'].includes(code)) {
    return say(`error.${code}`);
  }
  if (isPassing) {
    return say({ 429: 'error.busy', 500: 'error.failed', 503: 'error.busy' }[status] ?? 'error.unreachable');
  }
  if (status === 413) {
    // A proxy that refuses the file does not tell its limit.
    return say('error.too-large', { detail: limit ? limitInWords(limit, maximum) : '' });
  }
  return errors?.some(({ pointer }) => pointer === '/komi') ? say('error.komi') : say('error.refused', { detail: '' });
}

function limitInWords(limit, maximum) {
  return LIMITS_IN_BYTES.includes(limit)
    ? say('error.max-size', { size: Number((maximum / MEBIBYTE).toPrecision(3)) })
    : say(COUNTED_LIMITS[limit] ?? 'error.max-other', { limit, maximum: maximum.toLocaleString(document.documentElement.lang) });
}

byId('cancel').addEventListener('click', cancel);
byId('dismiss').addEventListener('click', () => showProgress({ working: false }));
