// The referee's own verdict on a move that a problem's file lacks. It is given only where the referee has read the
// group to the end, and agrees with the file about what the problem is.

import { groupAt } from './groups.js';

const keyPoints = (group, solver) => (group.color === solver ? group.defence : group.attack);

/**
 * The groups that hang on the solver's move, the largest first. A group counts only if its key points agree with the
 * file: one of them is among the `right` moves, if there are any, and none is among the `wrong` ones.
 */
export function groupsAtStake(groups, solver, { right, wrong }) {
  const isKey = (group, points) => keyPoints(group, solver).some((point) => points.includes(point));
  const found = groups.filter((group) => group.status === 'critical' && group.readOut && (right.length === 0 || isKey(group, right)));
  return found.some((group) => isKey(group, wrong)) ? [] : found.toSorted((a, b) => b.stones.length - a.stones.length);
}

export const bestMove = ([largest], solver) => (largest && keyPoints(largest, solver)[0]) ?? null;

/**
 * Judges the move on `point` by the groups `after` it. Gives the `verdict`, which is 'read-right', 'read-wrong' or 'uncovered', the
 * `group` that shows why, and the opponent's `reply` if there is a move that refutes it.
 */
export function judge(point, atStake, after, solver) {
  const fates = atStake.map((group) => fateOf(group, after, solver));
  // A move is said to work only if the readings before and after it both say so.
  if (fates.length > 0 && keyPoints(atStake[0], solver).includes(point) && fates.every(({ isWon }) => isWon === true)) {
    return { verdict: 'read-right', group: fates[0].group, reply: null };
  }
  if (fates[0]?.isWon === false) {
    const { group } = fates[0];
    const refutations = group?.status === 'critical' ? (group.color === solver ? group.attack : group.defence) : [];
    return { verdict: 'read-wrong', group, reply: refutations[0] ?? null };
  }
  return { verdict: 'uncovered', group: null, reply: null };
}

/** It is now the opponent's turn, so a group that still hangs on a move is the opponent's to kill or save. `isWon` is null if unknown. */
function fateOf({ color, stones }, after, solver) {
  const parts = stones.map((stone) => groupAt(after, stone)).filter((part) => part?.color === color);
  const [group = null] = parts.toSorted((a, b) => b.stones.length - a.stones.length);
  if (!group) {
    return { group, isWon: color !== solver };
  }
  if (!group.readOut || group.ko || group.status === 'unclear') {
    return { group, isWon: null };
  }
  return { group, isWon: color === solver ? ['alive', 'seki'].includes(group.status) : group.status === 'dead' };
}
