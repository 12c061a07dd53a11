// A slow answer that nothing else should wait for. The page is drawn without it, and again when it has come.

import { redraw } from './store.js';

const jobs = new WeakMap();
let queue = Promise.resolve();
let latest = null;

/**
 * Gives the job for `key`, which gains a `value` or an `error` in time. Jobs run one after another, and one that a
 * later job has overtaken is not started, so leafing through a collection leaves the referee no backlog.
 */
export function inBackground(key, ask) {
  if (!jobs.has(key) || jobs.get(key).error?.problem?.code === 'cancelled') {
    const job = { forget: () => jobs.delete(key) };
    jobs.set(key, job);
    queue = queue.then(() => (job === latest ? run(job, ask) : job.forget()));
  }
  latest = jobs.get(key);
  return latest;
}

async function run(job, ask) {
  try {
    job.value = await ask();
  } catch (error) {
    job.error = error;
  }
  redraw();
}
