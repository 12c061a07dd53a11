// The page's one state. A change is only a proposal until the referee has answered all that the new state needs;
// then it is kept, saved and drawn at once. So the screen, the download and a reload never differ.
//
// A change belongs to the view in which it was made. Going to another view never waits for it: it is set aside, and
// is made when the user comes back.

import { abortRequests, Failure } from './api.js';
import { restore, save } from './session.js';

let page;
let state;
let scene = null;
let pending = [];
let destination = null;
let working = false;
let interrupt = () => {};

/**
 * `load(state)` asks for all that a state shows, and gives it as a scene. `draw(scene)` shows it without waiting for
 * anything. `followUp(scene)` may give a change that is due by itself. `emptied(state)` is the state with nothing in
 * its view. `report({ working, error, retry, startAfresh })` shows progress.
 */
export function start(initial, parts) {
  page = parts;
  state = restore(initial);
}

/** Proposes `change(state)`, which may be async. Changes are made in their order. `afterwards(scene)` runs once it is drawn. */
export function update(change, afterwards = null) {
  pending.push({ change, afterwards, view: state.view });
  work();
}

/** Proposes a change of view or language, ahead of everything else and in place of an earlier one that is still loading. */
export function navigate(change, afterwards = null) {
  destination = { change, afterwards, view: null };
  if (working) {
    cancel();
  }
  work();
}

/** Stops waiting for the referee. */
export function cancel() {
  interrupt();
  abortRequests();
}

/** Proposes new values for some fields of one part of the state. */
export function set(part, fields) {
  update((old) => withFields(old, part, fields));
}

/** Keeps values that are on the screen already, such as the scroll position, and so need no loading or drawing. */
export function note(part, fields) {
  state = withFields(state, part, fields);
  save(state);
}

export const withFields = (old, part, fields) => ({ ...old, [part]: { ...old[part], ...fields } });

export const currentState = () => state;

const isDue = ({ view }) => view === state.view;

/** False while changes wait, when a control that the user is moving must not be set back. */
export const isCurrent = () => !destination && !pending.some(isDue);

export function redraw() {
  if (scene) {
    page.draw(scene);
  }
}

async function work() {
  if (working) {
    return;
  }
  working = true;
  page.report({ working });
  let failure = {};
  while (!isCurrent()) {
    const batch = nextBatch();
    try {
      show(batch, await unlessInterrupted(prepare(batch)));
    } catch (error) {
      if (destination) {
        pending.unshift(...batch.filter(({ view }) => view));
      } else {
        failure = { error, ...remediesFor(batch) };
        redraw();
      }
    }
  }
  working = false;
  page.report({ working, ...failure });
}

/** Changes that came while the referee was busy are drawn together, so that a held key neither floods nor lags. */
function nextBatch() {
  if (destination) {
    const batch = [destination];
    destination = null;
    return batch;
  }
  const due = pending.filter(isDue);
  const last = due.findIndex(({ afterwards }) => afterwards);
  return take(last < 0 ? due : due.slice(0, last + 1));
}

function take(changes) {
  pending = pending.filter((change) => !changes.includes(change));
  return changes;
}

async function prepare(batch) {
  let next = state;
  for (const { change } of batch) {
    next = await change(next);
  }
  return { ...(await page.load(next)), state: next };
}

function unlessInterrupted(prepared) {
  return new Promise((resolve, reject) => {
    interrupt = () => reject(new Failure({ code: 'cancelled' }));
    prepared.then(resolve, reject);
  });
}

function show(batch, loaded) {
  state = loaded.state;
  scene = { ...loaded, isSaved: save(state) };
  page.draw(scene);
  batch.at(-1).afterwards?.(scene);
  const change = page.followUp(scene);
  if (change) {
    pending.unshift({ change, afterwards: null, view: state.view });
  }
}

/** What a view holds may never load again, as after a limit was lowered. Even then only the user discards it. */
function remediesFor(batch) {
  const [{ change, afterwards, view }] = batch;
  if (!view) {
    return {
      retry: () => navigate(change, afterwards),
      startAfresh: () => navigate(async (old) => page.emptied(await change(old)), afterwards),
    };
  }
  // Later changes were meant for the state that did not come.
  const dropped = [...batch, ...take(pending.filter(isDue))];
  return { retry: () => dropped.forEach((each) => update(each.change, each.afterwards)) };
}
