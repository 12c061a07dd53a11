// What the referee says of the open file and of the chosen game in it.

import { postFile } from './api.js';
import { COUNT_MARKS } from './score.js';
import { withFields } from './store.js';
import { hasNotes, startOf } from './tree.js';

const cleanFiles = new WeakMap();

export const editOf = ({ review }, game = review.game) => review.edits[game] ?? {};

export function withEdit(state, fields) {
  const { edits, game } = state.review;
  return withFields(state, 'review', { edits: { ...edits, [game]: { ...edits[game], ...fields } }, isDownloaded: false });
}

export const validation = ({ file, lang }) => postFile('validate', file, { lang });

/** The validation of one game under the rules and komi that the user chose. */
export function editedValidation(state, game) {
  const { variant, komi } = editOf(state, game);
  return postFile('validate', state.file, { lang: state.lang, game, variant, komi });
}

/** Every game with the repairs applied, as `text` and as a file to send. */
export async function cleanFile({ file }) {
  const reply = await postFile('validate', file, { include: 'sgf' });
  if (!cleanFiles.has(reply)) {
    cleanFiles.set(reply, { text: reply.sgf, bytes: new TextEncoder().encode(reply.sgf), charset: null });
  }
  return cleanFiles.get(reply);
}

function gameOptions(state, game) {
  const { variant, komi } = editOf(state, game);
  return { lang: state.lang, game, variant, komi, onIllegal: 'continue' };
}

/** Null where the referee will not play the line: it has no board, or has lost a move. */
async function unlessUnplayable(answer) {
  try {
    return await answer;
  } catch (error) {
    if (error.problem?.code === 'invalid-sgf') {
      return null;
    }
    throw error;
  }
}

/**
 * The chosen line with its nodes, or null if it cannot be shown. A line that has lost a move is taken from the clean
 * file, which holds the moves that could be read.
 */
export async function lineOf(state) {
  const { game, path } = state.review;
  if ((await validation(state)).games.length === 0) {
    return null;
  }
  const options = { ...gameOptions(state, game), path: path.length > 0 ? path : null };
  const replay = async (file) => {
    const reply = await unlessUnplayable(postFile('replay', file, { ...options, include: 'nodes' }));
    return reply && { file, options, reply, nodes: reply.nodes, isWhole: file === state.file };
  };
  return (await replay(state.file)) ?? replay(await cleanFile(state));
}

/**
 * The count of a game's main line, or null if that line is not whole. `found` is the reply with the referee's own dead
 * stones, and `reply` the one with the user's, if there are any.
 */
export async function countOf(state, game = state.review.game) {
  const plain = gameOptions(state, game);
  const found = await unlessUnplayable(postFile('score', state.file, { ...plain, include: 'groups' }));
  const { deadStones } = editOf(state, game);
  if (!found?.score || !deadStones) {
    return found && { found, reply: found, options: plain };
  }
  // The first count's teire is kept, so that a click changes nothing but the group.
  const options = { ...plain, deadStones, teire: found.score.teire };
  return { found, reply: await postFile('score', state.file, options), options };
}

/** The count is drawn at the end of the main line alone: written into a variation, it would make that the main line. */
export function isAtCount({ review }, line, count) {
  return review.showsCount && review.path.length === 0 && review.node === line.nodes.length - 1 && Boolean(count?.reply.score);
}

export function diagramOf(state, line, count) {
  const { node, showsNumbers } = state.review;
  const numbers = showsNumbers ? ['numbers'] : [];
  return postFile('diagram', line.file, isAtCount(state, line, count)
    ? { ...count.options, show: [...COUNT_MARKS, ...numbers] }
    : { ...line.options, untilNode: node, show: ['marks', 'labels', ...numbers], crop: 'view' });
}

/**
 * Goes to a game. One that was played out opens at its count. A problem or a commentary opens at its start, which
 * gives nothing away. A resigned game opens at its end, without an estimate that nobody asked for.
 */
export async function atOpening(state, game) {
  const start = withFields(state, 'review', { game, path: [], node: 0, isPointed: false, showsCount: false });
  const line = await lineOf(start);
  if (!line) {
    return start;
  }
  const reply = line.isWhole ? (await countOf(start)).reply : line.reply;
  if (hasNotes(line.nodes) && !wasCounted(reply)) {
    return withFields(start, 'review', { node: startOf(line.nodes) });
  }
  const showsCount = !reply.result || wasCounted(reply) || Boolean(reply.score?.settled);
  return withFields(start, 'review', { showsCount, node: line.nodes.length - 1 });
}

/** Whether the players counted the game, or stopped in order to. */
function wasCounted({ score, status }) {
  return Boolean(score) && ((status !== 'playing' && score.settled) || score.matchesRecord !== null || score.removal === 'record');
}
