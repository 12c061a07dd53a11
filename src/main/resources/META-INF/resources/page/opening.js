// Where a game of the file opens, and where it is when the user comes back to it.

import { gameOf } from './file.js';
import { countOf, lineOf } from './game.js';
import { isMeantAsProblem, newAttempt, problemsIn } from './problem.js';
import { withFields } from './store.js';
import { hasNotes, startOf } from './tree.js';

const AT_ROOT = { path: [], node: 0, showsCount: false, pointed: null, asked: null, attempt: null };

/** Goes to a game, at the place where the user left it. A problem begins anew. */
export function withGame(state, game) {
  const { game: left, path, node, showsCount, attempt } = state.review;
  const places = { ...state.review.places, [left]: { path, node, showsCount, attempt: attempt && newAttempt(attempt.start) } };
  return places[game]
    ? withFields(state, 'review', { ...places[game], game, places, pointed: null, asked: null })
    : atOpening(withFields(state, 'review', { places }), game);
}

/**
 * Goes to a game for the first time. One that was played out opens at its count. A problem or a commentary opens at
 * its start, which gives nothing away. A resigned game opens at its end, without a count that nobody asked for.
 */
export async function atOpening(state, number) {
  const start = withFields(state, 'review', { ...AT_ROOT, game: number });
  const game = await gameOf(start);
  if (!game) {
    return start;
  }
  if (await isMeantAsProblem(start, game)) {
    return withFields(start, 'review', { attempt: newAttempt(problemsIn(game)[0].id) });
  }
  const [line, count] = await Promise.all([lineOf(start), countOf(start)]);
  const reply = count?.reply ?? line.reply;
  if (hasNotes(line.nodes) && !wasCounted(reply)) {
    return withFields(start, 'review', { node: startOf(line.nodes) });
  }
  const showsCount = wasCounted(reply) || Boolean(reply.score?.settled) || (!reply.result && reply.moveCount > 0);
  return withFields(start, 'review', { showsCount, node: line.nodes.length - 1 });
}

/** Whether the players counted the game, or stopped in order to. */
function wasCounted({ score, status }) {
  return Boolean(score) && ((status !== 'playing' && score.settled) || score.matchesRecord !== null || score.removal === 'record');
}
