// The chosen game as it stands at one node: the board, the move with its comment and branches, and the count.

import { Board } from './board.js';
import { byId, element, fill, tell, whenChanged } from './dom.js';
import { editOf, gameOf, withEdit } from './file.js';
import { countOf, diagramOf, groupsOf, isAtCount, isCountable, leadsOf, lineOf } from './game.js';
import { drawGraph } from './graph.js';
import { groupAt, groupSigns, showGroup, toggled } from './groups.js';
import { followBranch, showCount } from './navigation.js';
import { isMeantAsProblem, problemsIn } from './problem.js';
import { reasonInWords, resultInWords } from './result.js';
import { showPlayers, showScore } from './score.js';
import { isCurrent, set, update, withFields } from './store.js';
import { branchTaken, hasNotes, isFork, isOfInterest, lineName, pathTo } from './tree.js';
import { listed, pointName, say, variantTitle } from './wording.js';

const board = new Board(byId('review-board'), (point, isStone) => update((state) => touch(state, point, isStone)));

/** A move after setup belongs to another position, and in a problem it is the solution. */
const pointOf = (branch) => (branch.setup ? null : branch.point);

export async function loadReview(state) {
  const [line, count] = await Promise.all([lineOf(state), countOf(state)]);
  if (!line) {
    return {};
  }
  const { asked } = state.review;
  const game = await gameOf(state);
  const [svg, groups, isProblem] = await Promise.all([
    diagramOf(state, line, count),
    asked ? groupsOf(state, line) : [],
    isMeantAsProblem(state, game),
  ]);
  // Who leads on the whole board says nothing about a problem.
  const leads = isProblem ? null : leadsOf(line);
  return { line, count, svg, leads, group: groupAt(groups, asked), isSolvable: problemsIn(game).length > 0 };
}

export function drawReview(scene) {
  const { state, line, count, svg, group, report, wording } = scene;
  const { path, node: index, pointed, asked } = state.review;
  const node = line.nodes[index];
  const taken = branchTaken(line.nodes, path, index);
  const signs = node.branches.map((branch, at) => [pointOf(branch), `branch ${branch.color}-move ${at + 1 === taken ? 'taken' : ''}`]);
  const isPointedTo = ({ code, line: row, column }) => code === pointed.code && row === pointed.line && column === pointed.column;
  const violation = node.point && line.reply.violations.find(({ move }) => move === node.move);
  const fault = (pointed && report.diagnostics.find(isPointedTo)) || violation;
  if (fault) {
    signs.push([node.point, 'pointed']);
  }
  board.draw(svg, line.reply.settings.height, isAtCount(state, line, count) ? 'count' : 'view', [...signs, ...groupSigns(group)]);
  drawFacts(scene, node);
  drawResult(scene);
  drawStepper(state.review, line.nodes);
  drawMove(scene, node);
  tell(byId('move-fault'), fault?.message);
  whenChanged(byId('branches'), [node, wording], () => drawBranches(node));
  [...byId('branches').children].forEach((button, at) => button.setAttribute('aria-pressed', at + 1 === taken));
  showGroup(byId('review-group'), group, asked);
  drawGraph(scene, node);
  drawCount(scene);
}

function drawFacts({ line, isSolvable }, node) {
  const { settings, record, position, captures } = line.reply;
  const prisoners = { ...position.prisoners };
  for (const capture of captures.filter(({ move }) => move > node.move)) {
    prisoners[capture.by] -= capture.stones.length;
  }
  showPlayers(byId('review-players'), record, prisoners);
  Object.assign(byId('game-rules'), { textContent: variantTitle(settings.variant), href: `#rules/${settings.variant}` });
  byId('game-settings').textContent = listed(
    `${settings.width} × ${settings.height}`,
    settings.komi && say('game.komi', { komi: settings.komi }),
    settings.handicap && say('game.handicap', { count: settings.handicap }),
    record.date);
  tell(byId('recorded-result'), record.result && say('score.recorded', { result: record.result }));
  byId('lost-moves').hidden = line.isWhole;
  byId('solve').hidden = !isSolvable;
}

/** The result is that of the main line, so in a variation the variation's name takes its place. */
function drawResult({ state, line, count }) {
  const reached = pathTo(line.nodes, state.review.path, state.review.node);
  const isInVariation = reached.length > 0;
  const reply = count?.reply ?? line.reply;
  byId('game').classList.toggle('in-variation', isInVariation);
  byId('variation').hidden = !isInVariation;
  byId('variation-name').textContent = lineName(reached);
  tell(byId('review-result'), !isInVariation && resultInWords(reply));
  tell(byId('no-result'), !isInVariation && reasonInWords(reply));
}

function drawStepper({ node: index }, nodes) {
  const last = nodes.length - 1;
  byId('slider').max = last;
  if (isCurrent()) {
    byId('slider').value = index;
  }
  whenChanged(byId('ticks'), [nodes], () => {
    fill(byId('ticks'), nodes.map((node, at) => isOfInterest(node) && tick(node, at / Math.max(last, 1))));
    byId('jumps').hidden = !hasNotes(nodes);
  });
}

function tick(node, fraction) {
  const mark = element('span', { className: isFork(node) ? 'fork' : 'noted' });
  mark.style.left = `${100 * fraction}%`;
  return mark;
}

function drawMove({ state, line }, node) {
  const { node: index, showsNumbers, showsOwnership } = state.review;
  const number = node.move === 0 ? say('step.start') : say('step.move', { move: node.move, total: line.nodes.at(-1).move });
  byId('slider').ariaValueText = listed(number, node.point && say(node.color), pointName(node.point));
  tell(byId('move-caption'), byId('slider').ariaValueText);
  whenChanged(byId('comment'), [node], () => {
    fill(byId('comment'), node.name && element('strong', {}, node.name), node.comment?.trim());
    byId('comment').hidden = !byId('comment').hasChildNodes();
    byId('comment').scrollTop = 0;
  });
  byId('fork').hidden = !isFork(node);
  byId('game').classList.toggle('near-fork', line.nodes.slice(Math.max(index - 1, 0), index + 1).some(isFork));
  byId('numbers').checked = showsNumbers;
  byId('ownership').checked = showsOwnership;
  byId('ownership-choice').hidden = byId('group-help').hidden = !isCountable(line);
}

function drawBranches(node) {
  fill(byId('branches'), node.branches.map((branch, at) =>
    element('button', { className: pointOf(branch) ? branch.color : '', onclick: () => followBranch(at + 1) },
      element('bdi', {}, listed(pointName(pointOf(branch)), branch.name) || say('line.variation', { path: at + 1 })))));
}

function drawCount({ state, line, count, wording }) {
  const { showsCount, path } = state.review;
  const { deadStones } = editOf(state);
  const reply = count?.reply;
  byId('count-choice').hidden = !reply?.score || path.length > 0;
  byId('counted').checked = showsCount;
  byId('marks-kept').hidden = !deadStones || !reply?.score || isAtCount(state, line, count);
  byId('review-score').hidden = !showsCount || path.length > 0 || !count;
  whenChanged(byId('review-score'), [reply, wording], () => {
    if (reply?.score) {
      showScore(byId('review-score'), reply, deadStones && resetMarks);
    } else {
      fill(byId('review-score'), element('p', {}, say('score.none')));
    }
  });
}

const resetMarks = () => update((state) => withEdit(state, { deadStones: null }));

/** A click on a stone asks about its group, and on the counted position also marks it. Elsewhere it follows a branch. */
async function touch(state, point, isStone) {
  const [line, count] = await Promise.all([lineOf(state), countOf(state)]);
  if (!line) {
    return state;
  }
  if (isStone && isAtCount(state, line, count)) {
    const deadStones = toggled(editOf(state).deadStones ?? count.found.score.deadStones, await groupsOf(state, line), point);
    return withFields(deadStones ? withEdit(state, { deadStones }) : state, 'review', { asked: point });
  }
  const branch = line.nodes[state.review.node].branches.findIndex((first) => pointOf(first) === point);
  if (branch >= 0) {
    followBranch(branch + 1);
  }
  return withFields(state, 'review', { asked: isStone && isCountable(line) && point !== state.review.asked ? point : null });
}

byId('numbers').addEventListener('change', ({ target }) => set('review', { showsNumbers: target.checked }));
// The count and the estimate would be drawn on the same points, so each takes the other's place.
byId('ownership').addEventListener('change', ({ target: { checked } }) =>
  set('review', checked ? { showsOwnership: true, showsCount: false } : { showsOwnership: false }));
byId('counted').addEventListener('change', ({ target }) => (target.checked ? showCount() : set('review', { showsCount: false })));
byId('show-marks').addEventListener('click', showCount);
