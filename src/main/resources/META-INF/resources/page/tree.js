// Finding the way in a game tree, given the nodes of one line and its path: the branch taken at each fork, from 1.

import { say } from './wording.js';

const MAX_PATH_SHOWN = 6;

export const isFork = (node) => node.branches.length > 0;

const isNoted = (node) => Boolean(node.comment || node.name) || node.marks.length + node.labels.length + node.lines.length > 0;

export const isOfInterest = (node) => isFork(node) || isNoted(node);

/** A comment on the first node alone makes no commentary: most servers write one. */
export const hasNotes = (nodes) => nodes.some((node, index) => (index === 0 ? isFork(node) : isOfInterest(node)));

/** Many problems have an empty root, and set up their stones in the node after it. */
export const startOf = (nodes) => nodes.findIndex((node, index) => isOfInterest(node) || nodes[index + 1]?.point !== null);

const forksBefore = (nodes, index) => nodes.slice(0, index).filter(isFork).length;

export const branchTaken = (nodes, path, index) => path[forksBefore(nodes, index)] ?? 1;

/** A path never ends in a first branch, so the main line is the empty path. */
export const trimmed = (path) => path.slice(0, path.findLastIndex((taken) => taken !== 1) + 1);

/** The path that is the same up to the fork at `index` and takes `branch` there. */
export function pathThrough(nodes, path, index, branch) {
  return trimmed([...Array.from({ length: forksBefore(nodes, index) }, (unused, fork) => path[fork] ?? 1), branch]);
}

/** The index of the fork at which a path leaves the main line. */
export function departure(nodes, path) {
  const forks = nodes.flatMap((node, index) => (isFork(node) ? [index] : []));
  return forks[path.findIndex((taken) => taken !== 1)];
}

/** The part of a path that leads to the node at `index`; the rest only says how the line goes on. */
export const pathTo = (nodes, path, index) => trimmed(path.slice(0, forksBefore(nodes, index)));

export function lineName(path) {
  const shown = (path.length > MAX_PATH_SHOWN ? '…' : '') + path.slice(-MAX_PATH_SHOWN).join('.');
  return path.length > 0 ? say('line.variation', { path: shown }) : say('line.main');
}
