// What the referee says of the chosen game, and of the position that the review has reached in it.

import { postFile } from './api.js';
import { inBackground } from './background.js';
import { editOf, gameOf, gameOptions, validation } from './file.js';
import { losesMoves } from './remedies.js';
import { COUNT_MARKS } from './score.js';

/** The chosen line with its nodes, or null if it cannot be shown. `file` holds that line alone. */
export async function lineOf(state) {
  const game = await gameOf(state);
  if (!game) {
    return null;
  }
  const { path } = state.review;
  const options = gameOptions(state);
  const reply = await postFile('replay', game.clean.file, { ...options, path: path.length > 0 ? path : null, include: 'nodes' });
  return { file: game.clean.line(path), options, reply, nodes: reply.nodes, isWhole: await isWhole(state, state.review.game, path) };
}

async function isWhole(state, game, path) {
  const isOnLine = (fault) => fault.game === game && fault.path?.every((branch, fork) => branch === (path[fork] ?? 1));
  return !(await validation(state)).diagnostics.some((fault) => losesMoves(fault) && isOnLine(fault));
}

/**
 * The count of a game's main line, or null if that line is not whole. `found` is the reply with the referee's own dead
 * stones, and `reply` the one with the user's, if there are any.
 */
export async function countOf(state, number = state.review.game) {
  const game = await gameOf(state, number);
  if (!game || !(await isWhole(state, number, []))) {
    return null;
  }
  const plain = gameOptions(state, number);
  const found = await postFile('score', game.clean.line([]), plain);
  const { deadStones } = editOf(state, number);
  if (!found.score || !deadStones) {
    return { found, reply: found, options: plain };
  }
  // The first count's teire is kept, so that a click changes nothing but the group.
  const options = { ...plain, deadStones, teire: found.score.teire };
  return { found, reply: await postFile('score', game.clean.line([]), options), options };
}

/** The count is drawn at the end of the main line alone: written into a variation, it would make that the main line. */
export function isAtCount({ review }, line, count) {
  return review.showsCount && review.path.length === 0 && review.node === line.nodes.length - 1 && Boolean(count?.reply.score);
}

/** A game that is won by captures has no points to lead by. */
export const isCountable = (line) => !line.reply.settings.captureTarget;

export function diagramOf(state, line, count) {
  const { node, showsNumbers, showsOwnership, pointed } = state.review;
  const show = ['marks', 'labels', ...(showsNumbers ? ['numbers'] : [])];
  // The move of a diagnostic may lie outside the part of the board that the record shows.
  const crop = pointed ? null : 'view';
  return postFile('diagram', line.file, isAtCount(state, line, count)
    ? { ...count.options, show: [...show, ...COUNT_MARKS], crop }
    : { ...line.options, untilNode: node, show: showsOwnership && isCountable(line) ? [...show, 'ownership'] : show, crop });
}

export async function groupsOf({ review }, line) {
  const untilNode = review.node < line.nodes.length - 1 ? review.node : null;
  return (await postFile('score', line.file, { ...line.options, untilNode, include: 'groups' })).groups ?? [];
}

/** The background job that gives the lead after every move of the line, or null if there is no graph to draw. */
export function leadsOf(line) {
  const ask = async () => (await postFile('score', line.file, { ...line.options, lang: null, include: 'leads' })).leads;
  return isCountable(line) && line.nodes.at(-1).move > 1 ? inBackground(line.reply, ask) : null;
}
