// The page's one state. A change is only a proposal until the referee has answered all that the new state needs;
// then it is kept, saved and drawn at once. So the screen, the download and a reload never differ.

import { restore, save } from './session.js';

const pending = [];
let page;
let firstState;
let state;
let scene = null;
let working = false;

/**
 * `load(state)` asks for all that a state shows, and gives it as a scene. `draw(scene)` shows it without waiting for
 * anything. `followUp(scene)` may give a change that is due by itself. `report({ working, error, retry })` shows progress.
 */
export function start(initial, parts) {
  page = parts;
  firstState = initial;
  state = restore(initial);
}

/** Proposes `change(state)`, which may be async. Changes are made in their order. `afterwards(scene)` runs once it is drawn. */
export function update(change, afterwards = null) {
  pending.push({ change, afterwards });
  if (!working) {
    work();
  }
}

/** Proposes new values for some fields of one part of the state. */
export function set(part, fields) {
  update((old) => withFields(old, part, fields));
}

export const withFields = (old, part, fields) => ({ ...old, [part]: { ...old[part], ...fields } });

/** False while changes wait, when a control that the user is moving must not be set back. */
export const isCurrent = () => pending.length === 0;

async function work() {
  working = true;
  page.report({ working });
  let failure = {};
  while (pending.length > 0) {
    const batch = nextBatch();
    try {
      await apply(batch);
    } catch (error) {
      if (!scene && !error.isPassing && state !== firstState) {
        // What was saved can never be shown, as after a limit was lowered, and must not keep the page from starting.
        state = firstState;
        pending.unshift(...batch);
        continue;
      }
      // Later changes were meant for the state that did not come.
      const dropped = [...batch, ...pending.splice(0)];
      failure = { error, retry: () => dropped.forEach(({ change, afterwards }) => update(change, afterwards)) };
      if (scene) {
        page.draw(scene);
      }
    }
  }
  working = false;
  page.report({ working, ...failure });
}

/** Changes that came while the referee was busy are drawn together, so that a held key neither floods nor lags. */
function nextBatch() {
  const last = pending.findIndex(({ afterwards }) => afterwards);
  return pending.splice(0, last < 0 ? pending.length : last + 1);
}

async function apply(batch) {
  let next = state;
  for (const { change } of batch) {
    next = await change(next);
  }
  const loaded = await page.load(next);
  state = next;
  scene = { ...loaded, state, isSaved: save(state) };
  page.draw(scene);
  batch.at(-1).afterwards?.(scene);
  const change = page.followUp(scene);
  if (change) {
    pending.unshift({ change, afterwards: null });
  }
}
