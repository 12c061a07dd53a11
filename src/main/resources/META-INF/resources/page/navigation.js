// Moving through the game tree, by buttons and keys. Each step gives the path and node to go to, or null to stay.

import { byId } from './dom.js';
import { lineOf } from './game.js';
import { withGame } from './opening.js';
import { update, withFields } from './store.js';
import { branchTaken, departure, isFork, isOfInterest, pathThrough } from './tree.js';

const STEPS = {
  first: () => ({ node: 0 }),
  previous: ({ node }) => ({ node: Math.max(node - 1, 0) }),
  next: ({ node }, nodes) => ({ node: Math.min(node + 1, nodes.length - 1) }),
  last: (place, nodes) => ({ node: nodes.length - 1 }),
  'previous-note': ({ node }, nodes) => ({ node: Math.max(nodes.findLastIndex((each, at) => at < node && isOfInterest(each)), 0) }),
  'next-note': ({ node }, nodes) => {
    const next = nodes.findIndex((each, at) => at > node && isOfInterest(each));
    return { node: next < 0 ? nodes.length - 1 : next };
  },
  'main-line': ({ path, node }, nodes) => (path.length > 0 ? { path: [], node: Math.min(node, departure(nodes, path)) } : null),
};

const KEYS = {
  Home: STEPS.first,
  ArrowLeft: STEPS.previous,
  ArrowRight: STEPS.next,
  End: STEPS.last,
  Escape: STEPS['main-line'],
  ArrowUp: (place, nodes) => otherBranch(place, nodes, -1),
  ArrowDown: (place, nodes) => otherBranch(place, nodes, +1),
};

const SHIFTED_KEYS = { ArrowLeft: STEPS['previous-note'], ArrowRight: STEPS['next-note'] };

/** At a fork this chooses the branch to go on with; on the first node of a branch it changes to its neighbour. */
function otherBranch({ path, node }, nodes, direction) {
  const fork = [node, node - 1].find((index) => index >= 0 && isFork(nodes[index]));
  if (fork === undefined) {
    return null;
  }
  const branches = nodes[fork].branches.length;
  const branch = ((branchTaken(nodes, path, fork) - 1 + direction + branches) % branches) + 1;
  return { path: pathThrough(nodes, path, fork, branch) };
}

function go(step) {
  update(async (state) => {
    const line = state.file && !state.review.attempt && (await lineOf(state));
    const place = line && step(state.review, line.nodes);
    return place ? withFields(state, 'review', { ...place, pointed: null, asked: null }) : state;
  });
}

export function followBranch(branch) {
  go(({ path, node }, nodes) =>
    (branch <= nodes[node].branches.length ? { path: pathThrough(nodes, path, node, branch), node: node + 1 } : null));
}

export function showMoveNumber(move) {
  go((place, nodes) => ({ node: Math.max(nodes.findIndex((each) => each.move === move), 0) }));
}

export function showCount() {
  update(async (state) => {
    const onMainLine = withFields(state, 'review', { path: [], showsCount: true, showsOwnership: false, pointed: null, asked: null });
    return withFields(onMainLine, 'review', { node: (await lineOf(onMainLine)).nodes.length - 1 });
  }, () => byId('review-board').scrollIntoView({ block: 'nearest' }));
}

/** Goes to the move of a diagnostic. Its message is shown there too, since a pass or a move off the board has no point. */
export function showFault({ game, path, move, code, line, column }) {
  update(async (state) => {
    const inGame = withFields(await withGame(state, game), 'review', { path, attempt: null, showsCount: false });
    const node = (await lineOf(inGame)).nodes.findIndex((each) => each.move === move);
    return withFields(inGame, 'review', { node: Math.max(node, 0), pointed: { code, line, column } });
  }, () => {
    byId('review-board').scrollIntoView({ block: 'nearest' });
    byId('move-fault').scrollIntoView({ block: 'nearest' });
    byId('slider').focus({ preventScroll: true });
  });
}

function onKey(event) {
  const { key, target } = event;
  const step = (event.shiftKey ? SHIFTED_KEYS : KEYS)[key];
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  // Away from a fork, and in a list or a long comment, the vertical arrows keep their usual work.
  const hasOwnUse = target.matches('textarea, input[type="text"], dialog *')
    || event.altKey || event.ctrlKey || event.metaKey
    || (isVertical && (target.matches('select, #comment, #source') || !byId('game').classList.contains('near-fork')));
  if (step && !hasOwnUse && !byId('view-check').hidden && !byId('game').hidden) {
    event.preventDefault();
    // The keys are now about the game, so a list that was used to choose it lets go of them.
    if (target.matches('select')) {
      byId('slider').focus({ preventScroll: true });
    }
    go(step);
  }
}

for (const [id, step] of Object.entries(STEPS)) {
  byId(id).addEventListener('click', () => go(step));
}
byId('slider').addEventListener('input', ({ target: { valueAsNumber } }) =>
  go((place, nodes) => ({ node: Math.min(valueAsNumber, nodes.length - 1) })));
document.addEventListener('keydown', onKey);
