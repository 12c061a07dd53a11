// A game as a problem: where it starts, and what an attempt at it has come to. An attempt has these fields:
//
//   start, node   the ids of the node that sets the problem, and of the one reached
//   own           a move after that node which the file lacks, in SGF letters
//   refused       an illegal move that was just tried
//   isSolution    whether the solution is being shown

import { postJson } from './api.js';
import { answersOf, colorAskedIn, commentOf, movesAfter, opponentOf, setsUp } from './answers.js';
import { gameOf, gameOptions } from './file.js';
import { fromGtp, fromSgf, gtpName, partShown, sgfName } from './points.js';
import { bestMove, groupsAtStake, judge } from './reading.js';
import { endOf, has, lineText, lineTo, moveOf } from './sgf.js';

/** A longer main line is a game that began from a position. */
const MAX_SOLUTION_MOVES = 40;
const MAX_SHORT_SOLUTION_MOVES = 11;

const startsOfGames = new WeakMap();
const problemsAtStarts = new WeakMap();

export const newAttempt = (start) => ({ start, node: start, own: null, refused: null, isSolution: false });

/** The nodes that set a problem: stones of both colours are set up, and the moves begin. One game may hold many. */
export function problemsIn({ clean }) {
  if (!startsOfGames.has(clean)) {
    const isSetUp = (node) => ['AB', 'AW'].every((name) => lineTo(node).some((each) => has(each, name)));
    startsOfGames.set(clean, endsOfSetup(clean.nodes[0]).filter(isSetUp));
  }
  return startsOfGames.get(clean);
}

function endsOfSetup(root) {
  const ends = [];
  const stack = [root];
  while (stack.length > 0) {
    const node = stack.pop();
    // The opponent's last move may be a part of the question.
    const isPosing = (child) => !moveOf(child) || (node.children.length === 1 && colorAskedIn(child) === opponentOf(moveOf(child).color));
    const isNewPosition = (child) => node.children.length === 1 || setsUp(child);
    if (!moveOf(node) && node.children.length > 0 && node.children.every((child) => isPosing(child) && isNewPosition(child))) {
      stack.push(...node.children.toReversed());
    } else {
      ends.push(node);
    }
  }
  return ends;
}

/** A position that fills the board may be the start of a game, or be there to be counted. It needs some sign of a problem. */
export async function isMeantAsProblem(state, game) {
  const [start] = problemsIn(game);
  if (!start || !game.summary.legal) {
    return false;
  }
  const line = lineTo(endOf(start));
  const moves = line.map(moveOf).filter(Boolean);
  const isCounted = line.some((node) => has(node, 'TB') || has(node, 'TW')) || moves.at(-1)?.point === '';
  if (moves.length > MAX_SOLUTION_MOVES || (start.children.length < 2 && (isCounted || game.summary.result))) {
    return false;
  }
  const isShort = moves.length > 0 && moves.length <= MAX_SHORT_SOLUTION_MOVES;
  if (isShort || line.some((node) => colorAskedIn(node) || node.children.length > 1)) {
    return true;
  }
  const { left, top, right, bottom } = await partAround(state, start);
  return (right - left + 1) * (bottom - top + 1) < game.summary.width * game.summary.height;
}

const ask = (route, state, node, moves, options) => postJson(route, { ...gameOptions(state), sgf: lineText(node, moves), ...options });

const partAround = async (state, start) => partShown(await ask('diagram', state, start, [], { show: ['marks', 'labels'], crop: 'auto' }));

/** The problem that is being solved, with the `node` reached. */
export async function problemOf(state) {
  const game = await gameOf(state);
  const { attempt } = state.review;
  const start = game.clean.nodes[attempt.start];
  if (!problemsAtStarts.has(start)) {
    problemsAtStarts.set(start, await pose(state, game, start));
  }
  return { ...problemsAtStarts.get(start), node: game.clean.nodes[attempt.node] };
}

async function pose(state, game, start) {
  const { width, height } = game.summary;
  const [{ position, moveCount }, part] = await Promise.all([ask('replay', state, start, [], {}), partAround(state, start)]);
  const firstMove = lineTo(endOf(start)).filter(({ id }) => id > start.id).map(moveOf).find(Boolean);
  const solver = firstMove?.color ?? lineTo(start).map(colorAskedIn).findLast(Boolean) ?? position.toPlay;
  const answers = answersOf(start, solver);
  // The part of the board stays the same throughout, so it has room for every move of the file.
  const points = answers.nodes.map((node) => moveOf(node)?.point).filter(Boolean).map(fromSgf);
  for (const { column, row } of points.filter((point) => point.column < width && point.row < height)) {
    [part.left, part.right] = [Math.min(part.left, column), Math.max(part.right, column)];
    [part.top, part.bottom] = [Math.min(part.top, row), Math.max(part.bottom, row)];
  }
  return {
    game,
    start,
    solver,
    answers,
    height,
    numbersFrom: moveCount + 1,
    crop: `${gtpName({ column: part.left, row: part.top }, height)}:${gtpName({ column: part.right, row: part.bottom }, height)}`,
    question: lineTo(start).map(commentOf).join('\n').trim().replace(/\n\s*\n/g, '\n'),
  };
}

/** The node that the file goes on with by itself: the opponent's answer, or a node without a move. Null on the solver's turn. */
export function answerTo({ node, start, solver }) {
  const [first] = node.children;
  return node !== start && first && movesAfter(node, solver).length === 0 ? first : null;
}

/** The message of the violation, or undefined if the solver may play there. */
export async function refusalOf(state, { node, solver }, point) {
  const [before, after] = await Promise.all([[], [{ color: solver, point }]].map((moves) => ask('replay', state, node, moves, {})));
  return after.violations[before.violations.length]?.message;
}

export async function loadProblem(state) {
  const problem = await problemOf(state);
  const { refused, isSolution } = state.review.attempt;
  const { node, solver, crop, numbersFrom } = problem;
  const [outcome, refusal] = await Promise.all([outcomeOf(state, problem), refused && refusalOf(state, problem, refused)]);
  const moves = (outcome.points ?? []).map((point, index) => ({ color: index === 0 ? solver : opponentOf(solver), point }));
  const numbers = isSolution || moves.length > 1 ? { numbersFrom } : {};
  const svg = await ask('diagram', state, node, moves, { show: ['marks', 'labels'], crop, ...numbers });
  return { ...problem, ...outcome, refusal, svg };
}

/** The `verdict`, and where the referee had to judge, the `group` that it read and the `points` played after the file's line. */
async function outcomeOf(state, problem) {
  const { own, isSolution } = state.review.attempt;
  const { node, start, solver, answers, height } = problem;
  const letters = (name) => sgfName(fromGtp(name, height));
  if (isSolution && answers.solution) {
    return { verdict: answers.isRight(answers.solution) ? 'solution' : 'first-line' };
  }
  if (isSolution) {
    const atStake = await readGroupsAtStake(state, problem);
    const best = bestMove(atStake, solver);
    return best ? { verdict: 'read-solution', group: atStake[0], best, points: [letters(best)] } : { verdict: 'no-solution' };
  }
  if (!own) {
    return { verdict: answerTo(problem) ? null : answers.verdictAt(node) };
  }
  if (answers.verdictAt(node) === 'wrong' || (answers.isRight(start) && !answers.isRight(node))) {
    return { verdict: 'wrong', points: [own] };
  }
  const atStake = await readGroupsAtStake(state, problem);
  const after = atStake.length > 0 ? await readGroups(state, node, [{ color: solver, point: own }]) : [];
  const { verdict, group, reply } = judge(gtpName(fromSgf(own), height), atStake, after, solver);
  return { verdict, group, points: reply ? [own, letters(reply)] : [own] };
}

const readGroups = async (state, node, moves) => (await ask('score', state, node, moves, { include: ['groups'] })).groups ?? [];

async function readGroupsAtStake(state, { node, start, solver, answers, height }) {
  const known = answers.isRight(start) ? movesAfter(node, solver) : [];
  const names = (nodes) => nodes.map(moveOf).map(({ point }) => (point ? gtpName(fromSgf(point), height) : 'pass'));
  const right = names(known.filter(answers.isRight));
  const wrong = names(known).filter((name) => !right.includes(name));
  return groupsAtStake(await readGroups(state, node, []), solver, { right, wrong });
}
