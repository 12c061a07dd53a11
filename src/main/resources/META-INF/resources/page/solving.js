// A problem on the screen: its board, question and verdict, and the controls of an attempt.

import { commentOf, movesAfter } from './answers.js';
import { Board, pauseBeforeAnswer } from './board.js';
import { byId, onSingleClick, tell } from './dom.js';
import { gameOf } from './file.js';
import { withGame } from './opening.js';
import { fromGtp, sgfName } from './points.js';
import { answerTo, newAttempt, problemOf, problemsIn, refusalOf } from './problem.js';
import { lineTo, moveOf } from './sgf.js';
import { currentState, update, withFields } from './store.js';
import { trimmed } from './tree.js';
import { say } from './wording.js';

const TONES = { right: 'good', 'read-right': 'good', wrong: 'error', 'read-wrong': 'error', solution: 'plain', 'read-solution': 'plain' };

const board = new Board(byId('problem-board'), (point) => {
  // A click that was made before the file's answer was seen is not played.
  const seen = currentState().review.attempt.node;
  change((state, problem) => (problem.node.id === seen ? play(state, problem, point) : state));
});

const withAttempt = (state, fields) => withFields(state, 'review', { attempt: { ...state.review.attempt, refused: null, ...fields } });

const ifSolving = (step) => async (state) => (state.review?.attempt ? step(state, await problemOf(state)) : state);

const change = (step, afterwards) => update(ifSolving(step), afterwards);

function isSolversTurn({ own, isSolution }, problem) {
  return !own && !isSolution && !answerTo(problem) && (problem.node === problem.start || problem.node.children.length > 0);
}

export function drawProblem({ state, games, problem }) {
  const { attempt, game } = state.review;
  const { node, start, solver, answers, verdict, group, refusal } = problem;
  const isOpen = isSolversTurn(attempt, problem);
  const isBegun = node !== start || Boolean(attempt.own) || attempt.isSolution;
  const isSolved = TONES[verdict] === 'good' || attempt.isSolution;
  const hasNext = start !== problemsIn(problem.game).at(-1) || game < games.length;
  board.draw(problem.svg, problem.height, isOpen ? solver : 'view');
  tell(byId('problem-turn'), say(`play.${solver}-to-play`));
  byId('problem-turn').className = `turn ${solver}`;
  tell(byId('question'), problem.question);
  tell(byId('judgement'), refusal ?? say(`problem.${verdict ?? (isBegun ? 'going' : 'begin')}`, { point: problem.best }));
  byId('judgement').className = `notice ${refusal ? 'error' : (verdict ? (TONES[verdict] ?? '') : 'plain')}`;
  tell(byId('problem-comment'), problem.points ? group?.message : (node !== start && lastComment(node, start)));
  byId('try-again').disabled = !isBegun;
  byId('try-again').classList.toggle('primary', Boolean(verdict) && !(isSolved && hasNext));
  byId('next-problem').hidden = !hasNext;
  byId('next-problem').classList.toggle('primary', isSolved);
  byId('show-solution').hidden = attempt.isSolution;
  byId('solution-back').hidden = byId('solution-on').hidden = !(attempt.isSolution && answers.solution);
  byId('solution-back').disabled = node === start;
  byId('solution-on').disabled = node === answers.solution;
}

/** The answer comes too quickly to read a comment on one's own move, so that stays unless the answer has one. */
const lastComment = (node, start) => commentOf(node) || (node.parent !== start && commentOf(node.parent));

export function answerIfDue({ state, problem }) {
  const isDue = (attempt, reached) => !attempt.isSolution && answerTo(reached);
  return problem && isDue(state.review.attempt, problem) && ifSolving(async (now, reached) => {
    const answer = isDue(now.review.attempt, reached);
    await pauseBeforeAnswer();
    return answer ? withAttempt(now, { node: answer.id }) : now;
  });
}

async function play(state, problem, name) {
  if (!isSolversTurn(state.review.attempt, problem)) {
    return state;
  }
  const point = sgfName(fromGtp(name, problem.height));
  const known = movesAfter(problem.node, problem.solver).filter((child) => moveOf(child).point === point);
  if (known.length > 0) {
    return withAttempt(state, { node: (known.find(problem.answers.isRight) ?? known[0]).id });
  }
  return withAttempt(state, (await refusalOf(state, problem, point)) ? { refused: point } : { own: point });
}

function next(state, { game, start }) {
  const starts = problemsIn(game);
  const following = starts[starts.indexOf(start) + 1];
  return following ? withAttempt(state, newAttempt(following.id)) : withGame(state, state.review.game + 1);
}

function stepThroughSolution(state, { node, start, answers }, direction) {
  const line = answers.solution ? lineTo(answers.solution).filter(({ id }) => id >= start.id) : [];
  const reached = state.review.attempt.isSolution && line[line.indexOf(node) + direction];
  return reached ? withAttempt(state, { node: reached.id }) : state;
}

/** The review begins at the node that the attempt had reached. */
function toReview(state, { node }) {
  const line = lineTo(node);
  const path = line.filter(({ parent }) => parent?.children.length > 1).map((each) => each.parent.children.indexOf(each) + 1);
  return withFields(state, 'review', { attempt: null, path: trimmed(path), node: line.length - 1, showsCount: false });
}

const toBoard = (id) => () => {
  scrollTo(0, 0);
  byId(id).focus({ preventScroll: true });
};

byId('try-again').addEventListener('click', () => change((state, { start }) => withAttempt(state, newAttempt(start.id))));
onSingleClick(byId('show-solution'), () =>
  change((state, { start, answers }) => withAttempt(state, { node: (answers.solution ?? start).id, own: null, isSolution: true })));
byId('solution-back').addEventListener('click', () => change((state, problem) => stepThroughSolution(state, problem, -1)));
byId('solution-on').addEventListener('click', () => change((state, problem) => stepThroughSolution(state, problem, +1)));
onSingleClick(byId('next-problem'), () => {
  const seen = currentState().review;
  change((state, problem) => (state.review.game === seen.game && problem.start.id === seen.attempt.start ? next(state, problem) : state));
});
byId('to-review').addEventListener('click', () => change(toReview, toBoard('slider')));
byId('solve').addEventListener('click', () => update(
  async (state) => withFields(state, 'review', { attempt: newAttempt(problemsIn(await gameOf(state))[0].id) }),
  toBoard('problem-turn')));
